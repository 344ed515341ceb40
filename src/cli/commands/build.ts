import { existsSync, rmSync } from 'node:fs';
import { basename, dirname, join, resolve } from 'node:path';
import { slugOf } from '../../course/course-source';
import { InputError } from '../../maze/input-error';
import { openCourse, SITE } from '../course-folder';
import { EXIT, plain, printJson, type CommonOptions } from '../report';
import { scormPackage } from '../scorm-package';
import {
  appFiles,
  COURSE_INDEX,
  courseFiles,
  isNewOrEmpty,
  publishCourse,
  serviceWorkerFor,
  writeFiles,
} from '../site-files';

export interface BuildOptions extends CommonOptions {
  out: string;
  scorm?: boolean;
}

/** Whatever else lay in the folder would be published too, and it might be the solutions. */
function refuseOtherFiles(folder: string): void {
  if (resolve(folder) === resolve(SITE))
    throw new InputError(`${folder} is the app itself. Choose another folder.`);
  if (isNewOrEmpty(folder) || existsSync(join(folder, COURSE_INDEX))) return;
  throw new InputError(
    `${folder} is in use. Give --out a new or empty folder, or that of an earlier build.`,
  );
}

export async function buildCommand({
  out,
  scorm,
  course: folder,
  json,
}: BuildOptions): Promise<number> {
  if (!scorm) refuseOtherFiles(out);
  const source = await openCourse(folder);
  const course = await publishCourse(source);
  const site = new Map([
    ...appFiles(),
    ...courseFiles(course, source, scorm ? 'scorm' : undefined),
  ]);

  let path = out;
  if (scorm) {
    if (!/\.zip$/i.test(out)) path = join(out, `${slugOf(course.title)}-scorm.zip`);
    writeFiles(dirname(path), new Map([[basename(path), scormPackage(course, site)]]));
  } else {
    for (const old of ['assets', 'course', 'teacher'])
      rmSync(join(out, old), { recursive: true, force: true });
    writeFiles(out, new Map([...site, ...serviceWorkerFor(site)]));
  }
  if (json) printJson({ path, lessons: course.lessons.map(({ id }) => id) });
  else console.log(plain(`Wrote "${course.title}" to ${path}`));
  return EXIT.success;
}
