import { basename, resolve } from 'node:path';
import { toFileBytes } from '../../course/archive';
import { COURSE_FILE, newCourseFile } from '../../course/course-source';
import { InputError } from '../../maze/input-error';
import { ABILITY_NAMES } from '../../program/abilities';
import { typingsFor } from '../../program/typings';
import { openCourse } from '../course-folder';
import { EXIT, plain, printJson, type CommonOptions } from '../report';
import { isNewOrEmpty, writeFiles } from '../site-files';

/** With maze.d.ts, this lets the teacher's own editor complete and check the lessons' code. */
const TSCONFIG = {
  compilerOptions: { strict: true, noEmit: true, lib: ['es2023'], types: [], module: 'preserve' },
  include: ['maze.d.ts', 'lessons'],
};

export async function initCommand(folder: string, options: CommonOptions): Promise<number> {
  if (!isNewOrEmpty(folder))
    throw new InputError(`${folder} is in use. Start a course in a new or empty folder.`);
  const files = {
    ...(await openCourse(options.course)).files,
    [COURSE_FILE]: newCourseFile(basename(resolve(folder))),
    'maze.d.ts': typingsFor(ABILITY_NAMES),
    'tsconfig.json': `${JSON.stringify(TSCONFIG, null, 2)}\n`,
  };
  writeFiles(
    folder,
    new Map(Object.entries(files).map(([path, text]) => [path, toFileBytes(path, text)])),
  );
  if (options.json) printJson({ path: folder });
  else
    console.log(
      plain(`Started a course in ${folder}. See it with: dory serve --course "${folder}"`),
    );
  return EXIT.success;
}
