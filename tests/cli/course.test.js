import { spawnSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { strToU8, unzipSync, zipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { canvasZip, madeUpClass } from '../made-up-class.js';

const scratch = mkdtempSync(join(tmpdir(), 'dory course '));
const at = (path) => join(scratch, path);
const dory = (...args) =>
  spawnSync(process.execPath, [resolve('dist/cli/dory.js'), ...args], {
    cwd: scratch,
    encoding: 'utf8',
  });
const seedOf = (folder) =>
  /gradingSeed: "?(\w+)/.exec(readFileSync(at(`${folder}/course.yaml`), 'utf8'))[1];
const PRIVATE_MAZE = 'D.*.*..*...*.N';

beforeAll(() => {
  expect(dory('init', 'mine').status).toBe(0);
  expect(readdirSync(at('mine/lessons'))).toEqual(readdirSync('lessons'));
  for (const lesson of readdirSync('lessons')) {
    if (!lesson.endsWith('dodge')) rmSync(at(`mine/lessons/${lesson}`), { recursive: true });
  }
  mkdirSync(at('mine/lessons/024-dodge/private'));
  writeFileSync(at('mine/lessons/024-dodge/private/p.txt'), PRIVATE_MAZE);
});
afterAll(() => rmSync(scratch, { recursive: true }));

test('each new course has a secret seed of its own, and none is started over other files', () => {
  dory('init', 'other');
  expect(seedOf('mine')).toMatch(/^[\da-f]{32}$/);
  expect(seedOf('other')).not.toBe(seedOf('mine'));
  expect(dory('init', 'mine')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('in use'),
  });
});

test('a copy of a course keeps its dates and hidden pages', () => {
  mkdirSync(at('dated/units'), { recursive: true });
  writeFileSync(at('dated/course.yaml'), 'hide: [games]');
  writeFileSync(at('dated/units/1-loops.md'), '---\nbuiltIn: true\nopens: 2027-01-15\n---\n');
  expect(dory('init', 'copy', '--course', 'dated').stderr).toBe('');
  expect(readFileSync(at('copy/course.yaml'), 'utf8')).toContain('hide: [games]');
  expect(readFileSync(at('copy/units/1-loops.md'), 'utf8')).toContain('opens: 2027-01-15');
});

test('neither a site nor a SCORM package holds a solution, a private maze or the seed', () => {
  expect(dory('build', '--course', 'mine', '--out', 'site').status).toBe(0);
  const { path } = JSON.parse(
    dory('build', '--course', 'mine', '--out', 'lms', '--scorm', '--json').stdout,
  );
  const packed = unzipSync(readFileSync(at(path)));
  const site = readdirSync(at('site'), { recursive: true }).filter((name) => name.includes('.'));
  expect(site.filter((name) => !(name in packed))).toEqual(['.dory-files', 'service-worker.js']);
  expect(site.filter((name) => /^[^/]*\.zip$|^teacher|find-nemo/.test(name))).toEqual([]);

  const all = Buffer.concat([
    ...site.map((name) => readFileSync(at(`site/${name}`))),
    ...Object.values(packed),
  ]);
  expect(all.includes('dodge whenever she is blocked')).toBe(true);
  for (const secret of ['wayWasFree', 'way_was_free', PRIVATE_MAZE, seedOf('mine')])
    expect(all.includes(secret), secret).toBe(false);
});

test('a build replaces an earlier build, and no other folder', () => {
  mkdirSync(at('earlier/lessons/01-while'), { recursive: true });
  writeFileSync(at('earlier/lessons/01-while/built-in.txt'), '');
  dory('build', '--course', 'earlier', '--out', 'again');
  expect(existsSync(at('again/course/lessons/while.json'))).toBe(true);
  expect(dory('build', '--course', 'mine', '--out', 'again').status).toBe(0);
  expect(existsSync(at('again/course/lessons/while.json'))).toBe(false);
  expect(dory('build', '--course', 'mine', '--out', 'mine').status).toBe(2);
});

test('a course whose solution fails is not built', () => {
  dory('init', 'broken', '--course', 'mine');
  writeFileSync(at('broken/lessons/024-dodge/hidden/wall.txt'), 'D#N');
  const result = dory('build', '--course', 'broken', '--out', 'never');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('hidden/wall.txt') });
  expect(existsSync(at('never'))).toBe(false);

  writeFileSync(at('broken/course.yaml'), 'gradingseed: 1');
  expect(dory('verify', '--course', 'broken').stderr).toContain(
    'course.yaml: "gradingseed" is not a setting. Did you mean "gradingSeed"?',
  );
});

test('verify checks the order of lessons, and takes what left-out built-in ones teach as known', () => {
  expect(dory('verify', '--course', 'mine')).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/taken to know them: .*while/),
  });
  dory('init', 'early');
  writeFileSync(at('early/units/00-early.md'), '---\ntitle: Early\ncore: [dodge]\n---\n');
  rmSync(at('early/units/03-loops.md'));
  expect(dory('verify', 'dodge', '--course', 'early')).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('It needs "while", which only the later lesson'),
  });
});

test('every example lesson is sound', () => {
  const { status, stdout } = dory('verify', '--course', resolve('examples'));
  expect([status, stdout.match(/^ok/gm).length]).toEqual([0, 15]);
});

describe('--course', () => {
  const studioZip = resolve('tests/fixtures/v1/studio/reef-club.zip');
  const solution = resolve('lessons/020-straight-across/solution.ts');

  test("takes the studio's zip, in format 1, with its lessons and its mazes", () => {
    expect(dory('verify', '--course', studioZip).stdout).toBe('ok     01-straight-across\n');
    const { stdout } = dory('run', solution, '--course', studioZip, '--maze', 'maze 1', '--json');
    expect(JSON.parse(stdout).moves).toBe('RRRRRRRR');
  });

  test.each([
    ['nowhere', null, 'nowhere: There is no such folder or zip.'],
    ['mine/course.yaml', null, 'Give the folder that holds course.yaml.'],
    ['cut.zip', readFileSync(studioZip).subarray(0, 900), 'cut.zip: '],
    ['class.zip', canvasZip(madeUpClass(1)), 'class.zip: This is not a course'],
  ])('says in one line what is wrong with %s', (name, bytes, message) => {
    if (bytes) writeFileSync(at(name), bytes);
    const { status, stderr } = dory('verify', '--course', name);
    expect([status, stderr.trim().split('\n')]).toEqual([2, [expect.stringContaining(message)]]);
  });
});

test('an included built-in lesson is verified, checked and graded without its source', () => {
  const files = {
    'course.yaml': strToU8('gradingSeed: x'),
    'lessons/02-find-nemo/built-in.txt': strToU8(''),
  };
  writeFileSync(at('included.zip'), zipSync(files));
  const withCourse = (...args) => dory(...args, '--course', 'included.zip');
  expect(withCourse('verify').stdout).toBe('ok     02-find-nemo (built-in)\n');
  expect(
    withCourse('check', 'find-nemo', resolve('lessons/045-find-nemo/solution.ts')).status,
  ).toBe(0);
  expect(withCourse('gradescope', 'find-nemo', '--out', 'autograder.zip').status).toBe(0);

  const students = madeUpClass(8).slice(3);
  writeFileSync(at('students.zip'), canvasZip(students));
  const grades = JSON.parse(withCourse('grade', 'find-nemo', 'students.zip', '--json').stdout);
  expect(grades.map(({ score }) => score)).toEqual(students.map(({ score }) => score));
});
