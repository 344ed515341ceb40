import { basename, resolve } from 'node:path';
import { toFileBytes, zipFiles } from '../../course/archive';
import { COURSE_FILE, newCourseFile } from '../../course/course-source';
import type { Files } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import { ABILITY_NAMES } from '../../program/abilities';
import { typingsFor } from '../../languages/typescript/typings';
import { openCourse } from '../course-folder';
import { courseInputs } from '../output/inputs';
import { visibleFiles } from '../output/on-disk';
import { fileWriter, folderWriter } from '../output/writer';
import { EXIT, plain, printJson, type CommonOptions } from '../report';

/** With maze.d.ts, this lets the teacher's own editor complete and check the lessons' code. */
const TSCONFIG = {
  compilerOptions: { strict: true, noEmit: true, lib: ['es2023'], types: [], module: 'preserve' },
  include: ['maze.d.ts', 'lessons'],
};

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
    'maze.d.ts': typingsFor(ABILITY_NAMES),
    'tsconfig.json': `${JSON.stringify(TSCONFIG, null, 2)}\n`,
  });
  if (options.json) printJson({ path });
  else
    console.log(plain(`Started a course in ${path}. See it with: dory serve --course "${path}"`));
  return EXIT.success;
}
