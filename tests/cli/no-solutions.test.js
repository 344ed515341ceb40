import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { filesBelow, openCourse } from '../../src/cli/course-folder';

const BIN = 'dist/cli/dory.js';
const scratch = mkdtempSync(join(tmpdir(), 'dory-'));
const mine = join(scratch, 'mine');

/** The same for a program as a file, in JSON and in a bundled string. */
const squeezed = (text) => text.replace(/\\+[nrt]|[\s\\]/g, '').replace(/['`]/g, '"');

/** A zip is known by its first bytes, whatever its name. */
function textsIn(bytes) {
  const buffer = Buffer.from(bytes);
  if (buffer.toString('latin1', 0, 4) !== 'PK\x03\x04') return [squeezed(buffer.toString())];
  return Object.values(unzipSync(buffer)).flatMap(textsIn);
}

/** The right answers of a course that are in these files. A helper that learners are given is none. */
async function leaksIn(files, folder) {
  const texts = files.flatMap(textsIn);
  const course = await openCourse(folder);
  const own = course.lessonFolders.filter((each) => !course.isIncluded(each));
  const sources = own.flatMap((each) =>
    course.languagesOf(each).map((id) => course.lesson(each, id)),
  );
  // A prediction is a few numbers, which turn up anywhere by chance.
  return sources
    .filter(({ task }) => task.kind !== 'predict')
    .flatMap(({ folder: each, solution, answers, starter }) => {
      return [solution, ...answers.map((answer) => answer.files)]
        .flatMap(Object.entries)
        .filter(([name, text]) => text !== starter[name])
        .map(([name, text]) => [`${each}/${name}`, squeezed(text)])
        .filter(([, secret]) => texts.some((text) => text.includes(secret)))
        .map(([path]) => path);
    });
}

/** All that `dory serve` gives for the paths of the stock site and for these others. */
async function served(args, morePaths = []) {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', ...args]);
  try {
    const [address] = /http:\S+/.exec(String((await once(server.stdout, 'data'))[0]));
    const files = [];
    for (const path of [...filesBelow('dist/site'), ...morePaths])
      files.push(new Uint8Array(await (await fetch(address + path)).arrayBuffer()));
    return files;
  } finally {
    server.kill();
  }
}

beforeAll(() => {
  cpSync('examples', mine, { recursive: true });
  mkdirSync(join(mine, 'lessons/024-dodge'));
  writeFileSync(join(mine, 'lessons/024-dodge/built-in.txt'), '');
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('the search finds a solution in JSON, in a zip, in a zip', async () => {
  const json = JSON.stringify([readFileSync('lessons/024-dodge/solution.ts', 'utf8')]);
  const zip = zipSync({ inner: zipSync({ 'a.json': strToU8(json) }) });
  expect(await leaksIn([zip])).toContain('024-dodge/controller.ts');
});

test('the stock site, which npm start serves and the Pages workflow uploads, has no solution', async () => {
  expect(readFileSync('.github/workflows/pages.yml', 'utf8')).toMatch(/path: dist\/site\n/);
  const files = await served([]);
  const examples = await leaksIn(files, 'examples');
  expect(examples.filter((path) => path.endsWith('.ts')).length).toBeGreaterThan(14);
  expect(examples.filter((path) => path.endsWith('.py')).length).toBeGreaterThan(14);
  expect(await leaksIn(files)).toEqual([]);
});

test('no site of a course that was made from the examples has its solutions', async () => {
  const [site, scorm] = ['site', 'scorm.zip'].map((name) => join(scratch, name));
  execFileSync(process.execPath, [BIN, 'build', '--course', mine, '--out', site]);
  execFileSync(process.execPath, [BIN, 'build', '--course', mine, '--scorm', '--out', scorm]);
  const paths = filesBelow(site);
  expect(paths).toContain('course/lessons/dodge.json');
  const files = [
    readFileSync(scorm),
    ...paths.map((path) => readFileSync(join(site, path))),
    ...(await served(
      ['--course', mine],
      [...paths.filter((path) => path.startsWith('course/')), '%74eacher/examples.json'],
    )),
  ];
  expect(await leaksIn(files, mine)).toEqual([]);
});
