import { basename, resolve } from 'node:path';
import { toFileBytes, zipFiles } from '../../course/archive';
import { COURSE_FILE, newCourseFile } from '../../course/course-source';
import type { Files } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import { projectFiles } from '../../languages/typescript/editor/typings';
import { openCourse } from '../course-folder';
import { courseInputs } from '../output/inputs';
import { visibleFiles } from '../output/on-disk';
import { fileWriter, folderWriter } from '../output/writer';
import { EXIT, plain, printJson, type CommonOptions } from '../report';

const ZIP = /\.zip$/i;

function courseWriter(path: string, original?: string): (files: Files) => void {
  const job = { command: 'init', inputs: courseInputs(original), isGift: true };
  if (ZIP.test(path)) {
    const write = fileWriter(path, job);
    return (files) => write(zipFiles(files));
  }
  const write = folderWriter(path, {
    ...job,
    expected: [COURSE_FILE],
    inspect(folder) {
      if (!visibleFiles(folder).next().done)
        throw new InputError(`${path} is in use. Start a course in a new or empty folder.`);
    },
  });
  return (files) =>
    write(new Map(Object.entries(files).map(([name, text]) => [name, toFileBytes(name, text)])));
}

export async function initCommand(path: string, options: CommonOptions): Promise<number> {
  const write = courseWriter(path, options.course);
  write({
    ...(await openCourse(options.course)).files,
    [COURSE_FILE]: newCourseFile(basename(resolve(path)).replace(ZIP, '')),
    ...projectFiles(),
  });
  if (options.json) printJson({ path });
  else
    console.log(plain(`Started a course in ${path}. See it with: dory serve --course "${path}"`));
  return EXIT.success;
}
