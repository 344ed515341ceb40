import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { strToU8, zipSync, type Zippable } from 'fflate';
import { mainFileOf, plainLessonsOf, type LanguageId, type Lesson } from '../../course/lesson';
import { entriesRunFor } from '../../grading/files-run';
import type { AutograderLessons } from '../../grading/gradescope-results';
import { PUBLIC_SEED_NOTE } from '../../grading/outputs';
import { languageOf } from '../../languages';
import { filesBelow, openCourse } from '../course-folder';
import { PACKAGE_ROOT } from '../files';
import runAutograder from '../gradescope/run_autograder?raw';
import setup from '../gradescope/setup.sh?raw';
import { courseInputs } from '../output/inputs';
import { isAutograder } from '../output/unrecorded';
import { fileWriter } from '../output/writer';
import { printResult, type CommonOptions } from '../report';
import { withTools } from '../tools';
import { pathOf, QUICKJS_WASM } from '../wasm';

/** Marks an entry as made on Unix, with the mode rwxr-xr-x. */
const EXECUTABLE = { os: 3, attrs: 0o100755 << 16 };

/** esbuild-wasm has the interface of esbuild and runs on any processor, so it goes by that name. */
const ESBUILD_FILES = [
  'package.json',
  'lib/main.js',
  'esbuild.wasm',
  'wasm_exec.js',
  'wasm_exec_node.js',
];

/** Optimising esbuild's WebAssembly takes far more time and memory than one submission wins back. */
const UNOPTIMISED =
  "require('node:v8').setFlagsFromString('--no-wasm-dynamic-tiering --no-wasm-tier-up');";

type Packed = [path: string, bytes: Uint8Array];

/** What each language loads from outside the built command. */
const ENGINES: Record<LanguageId, () => Packed[]> = {
  typescript() {
    const launcher = readFileSync(pathOf('esbuild-wasm/bin/esbuild'), 'utf8');
    return [
      [`node_modules/${QUICKJS_WASM}`, readFileSync(pathOf(QUICKJS_WASM))],
      ['node_modules/esbuild/bin/esbuild', strToU8(launcher.replace(/^#!.*/, UNOPTIMISED))],
      ...ESBUILD_FILES.map((file): Packed => [
        `node_modules/esbuild/${file}`,
        readFileSync(pathOf(`esbuild-wasm/${file}`)),
      ]),
    ];
  },
  python: () => ['python/python.wasm', 'python/python-library.zip'].map(built),
};

function built(path: string): Packed {
  return [`dist/${path}`, readFileSync(join(PACKAGE_ROOT, 'dist', path))];
}

/** The built command, and the languages that this lesson's answers and its check are in. */
function productFor(lesson: Lesson): Zippable {
  const entries = plainLessonsOf(lesson).flatMap((each) => entriesRunFor(each, mainFileOf(each)));
  const languages = new Set(entries.map((entry) => languageOf(entry).id));
  return Object.fromEntries([
    ['package.json', strToU8('{ "type": "module" }\n')],
    ...filesBelow(join(PACKAGE_ROOT, 'dist', 'cli')).map((path) => built(`cli/${path}`)),
    ...[...languages].flatMap((id) => ENGINES[id]()),
  ]) as Zippable;
}

export default async function gradescope(
  name: string,
  options: CommonOptions & { out: string },
): Promise<void> {
  const path = options.out;
  const write = fileWriter(path, {
    command: 'gradescope',
    inputs: courseInputs(options.course),
    recognise: isAutograder,
  });
  const course = await openCourse(options.course);
  const lessons = await withTools(async (tools): Promise<AutograderLessons> => {
    const open = await course.compile(name, tools, 'learners');
    const full = await course.compile(name, tools, 'grading');
    const secret = JSON.stringify(full) === JSON.stringify(open) ? null : full;
    return { course: course.id, open, secret };
  });
  const zip = zipSync({
    'setup.sh': [strToU8(setup), EXECUTABLE],
    run_autograder: [strToU8(runAutograder), EXECUTABLE],
    'lessons.json': strToU8(JSON.stringify(lessons)),
    ...productFor(lessons.open),
  });
  write(zip);
  if (!course.hasSecretSeedFor(name)) console.error(PUBLIC_SEED_NOTE);
  const next = 'Upload it to an assignment of 100 points, under Configure Autograder.';
  printResult(options, { path }, `Wrote ${path}. ${next}`);
}
