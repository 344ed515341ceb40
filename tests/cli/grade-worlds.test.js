import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, beforeAll, expect, test } from 'vitest';

const scratch = fs.mkdtempSync(join(tmpdir(), 'dory worlds '));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

const read = (path) => fs.readFileSync(join(scratch, path), 'utf8');
const dory = (...args) =>
  spawnSync(process.execPath, [resolve('dist/cli/dory.js'), ...args, '--course', 'course'], {
    cwd: scratch,
    encoding: 'utf8',
  });
const program = (body) => `export default function controller(maze: Maze) {\n${body}\n}`;
const TAKE_ALL = 'while (maze.takeShell());';

const FILES = {
  'course/course.yaml': 'gradingSeed: hush\n',
  'course/lessons/01-pile/lesson.md': '---\ntitle: Pile\ngoal: { match: [shells] }\n---\nTake all.',
  'course/lessons/01-pile/mazes/a.txt': 'D.\nshells 2: 0,0',
  'course/lessons/01-pile/starter.ts': program(''),
  'course/lessons/01-pile/solution.ts': program(TAKE_ALL),
  // The lesson's public seed gives seeds below 2000, so only the grader meets a pile of 77.
  'course/lessons/01-pile/generate.ts':
    'export default (seed: number) => `D.\\nshells ${seed < 2000 ? 2 + (seed % 3) : 77}: 0,0`;',
  'course/lessons/01-pile/check.ts':
    'export default function check({ end }: CheckedRun) {\nif (end.dory.column > 0) throw new Error(`bag of ${end.bag}`);\n}',
  'class/right.ts': program(TAKE_ALL),
  'class/one.ts': program("maze.takeShell(); maze.paint('Light Blue');"),
  'class/fitted.ts': program('for (let i = 0; i < 4; i++) maze.takeShell();'),
  'class/wanders.ts': program(`${TAKE_ALL} if (maze.shellsInBag() > 4) maze.moveRight();`),
};

beforeAll(() => {
  for (const [path, text] of Object.entries(FILES)) {
    fs.mkdirSync(dirname(join(scratch, path)), { recursive: true });
    fs.writeFileSync(join(scratch, path), text);
  }
  expect(dory('grade', 'pile', 'class', '--out', 'out').stdout).toContain('Graded 4');
});

test('a student sees the world that their program left, and what counts in the target', () => {
  const pictures =
    /How it ended:\nD>1a \.\n.*a is light blue\.\n\nHow the shells should end:\nD ?\.\n/;
  expect(read('out/feedback/one.txt')).toMatch(pictures);
  expect(dory('check', 'pile', 'class/one.ts').stdout).toMatch(pictures);
  expect(read('out/report.html')).toContain('2 students leave the wrong shells');
  expect(read('out/report.html')).toContain('alt="How it ended"');
});

test("the lesson's own generator makes private mazes from the grading seed", () => {
  expect(read('out/feedback/right.txt')).toContain('Score: 100');
  expect(dory('check', 'pile', 'class/fitted.ts').status).toBe(0);
  expect(read('out/feedback/fitted.txt')).toMatch(/Score: 0[^]*On a private maze/);
  expect(read('out/feedback/fitted.txt')).not.toMatch(/shells/);
});

test('only the teacher is told how the check broke', () => {
  expect(read('out/report.html')).toMatch(/check\.ts did not finish.*line 2.*bag of 77/);
  expect(read('out/feedback/wanders.txt')).toContain('No score yet');
  expect(read('out/feedback/wanders.txt')).not.toContain('77');
});
