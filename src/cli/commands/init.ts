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
import { printResult, type CommonOptions } from '../report';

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

export default async function init(path: string, options: CommonOptions): Promise<void> {
  const write = courseWriter(path, options.course);
  write({
    ...(await openCourse(options.course)).files,
    [COURSE_FILE]: newCourseFile(basename(resolve(path)).replace(ZIP, '')),
    ...projectFiles(),
  });
  const next = `See it with: dory serve --course "${path}"`;
  printResult(options, { path }, `Started a course in ${path}. ${next}`);
}
