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
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, expect, test } from 'vitest';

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
  mkdirSync(at('mine/lessons/06-dodge/private'));
  writeFileSync(at('mine/lessons/06-dodge/private/p.txt'), PRIVATE_MAZE);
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

test('neither a site nor a SCORM package holds a solution, a private maze or the seed', () => {
  expect(dory('build', '--course', 'mine', '--out', 'site').status).toBe(0);
  const { path } = JSON.parse(
    dory('build', '--course', 'mine', '--out', 'lms', '--scorm', '--json').stdout,
  );
  const packed = unzipSync(readFileSync(at(path)));
  const site = readdirSync(at('site'), { recursive: true }).filter((name) => name.includes('.'));
  expect(site.filter((name) => !(name in packed))).toEqual(['service-worker.js']);
  expect(site.filter((name) => /\.zip$|teacher|find-nemo/.test(name))).toEqual([]);

  const all = Buffer.concat([
    ...site.map((name) => readFileSync(at(`site/${name}`))),
    ...Object.values(packed),
  ]);
  expect(all.includes('dodge whenever she is blocked')).toBe(true);
  for (const secret of ['wayWasFree', PRIVATE_MAZE, seedOf('mine')])
    expect(all.includes(secret), secret).toBe(false);
});

test('a build replaces an earlier build, and no other folder', () => {
  dory('build', '--course', 'mine', '--out', 'again');
  writeFileSync(at('again/course/lessons/gone.json'), '{}');
  expect(dory('build', '--course', 'mine', '--out', 'again').status).toBe(0);
  expect(existsSync(at('again/course/lessons/gone.json'))).toBe(false);
  expect(dory('build', '--course', 'mine', '--out', 'mine').status).toBe(2);
});

test('a course whose solution fails is not built', () => {
  dory('init', 'broken', '--course', 'mine');
  writeFileSync(at('broken/lessons/06-dodge/hidden/wall.txt'), 'D#N');
  const result = dory('build', '--course', 'broken', '--out', 'never');
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining('hidden/wall.txt') });
  expect(existsSync(at('never'))).toBe(false);

  writeFileSync(at('broken/course.yaml'), 'gradingseed: 1');
  expect(dory('verify', '--course', 'broken').stderr).toContain(
    'course.yaml: "gradingseed" is not a setting. Did you mean "gradingSeed"?',
  );
});
