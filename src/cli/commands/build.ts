import { join } from 'node:path';
import { slugOf } from '../../course/course-file';
import type { PublishedCourse } from '../../course/lesson';
import { COURSE_INDEX, PAGE_FILE, zipSite } from '../../publishing/site';
import { openCourse } from '../course-folder';
import { courseInputs } from '../output/inputs';
import { refuseOtherFiles } from '../output/site-folder';
import { isScormPackage, siteFilesIn } from '../output/unrecorded';
import { fileWriter, folderWriter } from '../output/writer';
import { plain, printResult, type CommonOptions } from '../report';
import { publishCourse, siteFromDisk } from '../site-files';

interface BuildOptions extends CommonOptions {
  out: string;
  scorm?: boolean;
}

interface Built {
  path: string;
  course: PublishedCourse;
}

async function buildSite({ out, course: folder }: BuildOptions): Promise<Built> {
  const write = folderWriter(out, {
    command: 'build',
    inputs: courseInputs(folder),
    expected: [PAGE_FILE, COURSE_INDEX, 'assets/', 'course/'],
    recognise: siteFilesIn,
    inspect: (real, ours) => refuseOtherFiles(out, real, ours),
  });
  const source = await openCourse(folder);
  const course = await publishCourse(source);
  const site = await siteFromDisk({ kind: 'site', course, services: source.services });
  for (const note of write(site)) console.error(plain(note));
  return { path: out, course };
}

async function buildScorm({ out, course: folder }: BuildOptions): Promise<Built> {
  const source = await openCourse(folder);
  const path = /\.zip$/i.test(out) ? out : join(out, `${slugOf(source.title)}-scorm.zip`);
  const write = fileWriter(path, {
    command: 'build --scorm',
    inputs: courseInputs(folder),
    recognise: isScormPackage,
  });
  const course = await publishCourse(source);
  write(zipSite(await siteFromDisk({ kind: 'scorm', course, services: source.services })));
  return { path, course };
}

export default async function build(options: BuildOptions): Promise<void> {
  const { path, course } = await (options.scorm ? buildScorm : buildSite)(options);
  const lessons = course.lessons.map(({ id }) => id);
  printResult(options, { path, lessons }, `Wrote "${course.title}" to ${path}`);
}
