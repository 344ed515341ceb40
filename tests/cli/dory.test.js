import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

const BIN = resolve('dist/cli/dory.js');
const SOLUTION = resolve('lessons/045-find-nemo/solution.ts');
const scratch = mkdtempSync(join(tmpdir(), 'dory test '));
afterAll(() => rmSync(scratch, { recursive: true }));

function file(name, text) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), text);
  return name;
}
const controller = (body) => file('controller.ts', `export default (maze: Maze) => {\n${body}\n};`);

function dory(args, input = '') {
  const result = spawnSync(process.execPath, [BIN, ...args], {
    cwd: scratch,
    input,
    encoding: 'utf8',
  });
  return {
    ...result,
    json: args.includes('--json') && result.stdout ? JSON.parse(result.stdout) : null,
  };
}

describe('dory run', () => {
  test('feeds standard input to prompt(), and prints one JSON value', () => {
    const { json, status } = dory(['run', SOLUTION, '--maze', 'hardMaze.txt', '--json'], 's\r\n');
    expect(json).toEqual({
      found: true,
      ending: 'needs-input',
      moves: 'RrURRRrURRrURRR',
      output: 'Maze width: 10\nMaze height: 6\nCommand: s\nDory found Nemo!\nFailed\nCommand: ',
      world: expect.objectContaining({ bag: 0, shells: [], paint: [] }),
      problem: null,
      warnings: [],
      lost: [],
    });
    expect(status).toBe(0);
  });

  test('asks for the maze, and can draw it', () => {
    const { stdout, status } = dory(
      ['run', SOLUTION, '--draw'],
      `${file('m.txt', '\uFEFFD.N')}\nr\nq`,
    );
    expect(stdout).toBe(
      'Maze name: m.txt\nMaze width: 3\nMaze height: 1\nD . N\nCommand: r\nSuccessful\no D N\nCommand: q\n',
    );
    expect(status).toBe(1);
  });

  test('answers each line as it comes, and ends without waiting for the end of input', async () => {
    const child = spawn(process.execPath, [BIN, 'run', SOLUTION, '--maze', 'easyMaze']);
    let shown = '';
    child.stdout.on('data', (text) => (shown += text));
    const untilShown = (text) => expect.poll(() => shown, { timeout: 60_000 }).toContain(text);
    await untilShown('Command: ');
    child.stdin.write('s\n');
    await untilShown('Dory found Nemo!');
    child.stdin.write('q\n');
    expect(await once(child, 'exit')).toEqual([0, null]);
  });

  test("imports from the program's folder, and from nowhere else", () => {
    file('own/lib/go.ts', 'export const go = (maze) => maze.moveRight();');
    file('secret.ts', 'export const go = () => console.log("secret");');
    symlinkSync(join(scratch, 'secret.ts'), join(scratch, 'own/link.ts'));
    const importing = (path) => {
      const main = file(
        'own/main.ts',
        `import { go } from ${JSON.stringify(path)};\nexport default go;`,
      );
      return dory(['run', main, '--maze', 'easyMaze.txt', '--json']).json;
    };
    expect(importing('./lib/go.js').moves).toBe('R');
    for (const path of ['../secret', './link', join(scratch, 'secret.ts')]) {
      expect(importing(path)).toMatchObject({ ending: 'error', output: '', problem: { line: 1 } });
    }
  });

  test.each([
    'while (true) {}',
    'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);',
    "while (true) 'ab'.repeat(1e6).split('');",
    'const all = []; while (true) all.push(new Array(1e6).fill(1));',
  ])('ends %s with the trace so far and the line', (runaway) => {
    const { json, status } = dory([
      'run',
      controller(`maze.moveUp();\n${runaway}`),
      '--maze',
      'easyMaze',
      '--json',
    ]);
    expect(json).toMatchObject({ ending: 'limit', moves: 'U', problem: { line: 3 } });
    expect(json.problem.message).toContain('line 3');
    expect(status).toBe(1);
  });

  test('recurses 10,000 calls deep', () => {
    const body = 'const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(10000));';
    expect(dory(['run', controller(body), '--maze', 'easyMaze', '--json']).json.output).toBe(
      '10000\n',
    );
  });

  test('gives warnings and problems in four fields', () => {
    const { json } = dory(['run', controller('maze.moveright();'), '--maze', 'easyMaze', '--json']);
    const expected = {
      file: 'controller.ts',
      line: 2,
      column: 6,
      message: expect.stringContaining('moveRight'),
    };
    expect([json.problem, ...json.warnings]).toEqual([expected, expected]);
  });

  test("keeps a program's escape codes from the terminal", () => {
    const { stdout } = dory([
      'run',
      controller("console.log('a\\x1b[2J\\rb');"),
      '--maze',
      'easyMaze',
    ]);
    expect(stdout).toBe('a\nb\n');
  });
});

describe('dory check', () => {
  test('gives the solution 100', () => {
    const { json, status } = dory(['check', 'find-nemo', SOLUTION, '--json']);
    expect([json, status]).toEqual([{ passed: true, score: 100, failure: null }, 0]);
  });

  test('gives the smallest failing maze, as text', () => {
    const { json, status } = dory(['check', 'straight-across', controller(''), '--json']);
    const failure = { maze: 'DN\n', message: expect.stringContaining('Dory did not move') };
    expect([json, status]).toEqual([{ passed: false, score: 0, failure }, 1]);
  });
});

test.each([
  [['run', 'absent.ts', '--maze', 'easyMaze', '--json'], 'absent.ts: there is no such file'],
  [
    ['run', SOLUTION, '--maze', file('bad.txt', 'D.N\n.?.')],
    'bad.txt: line 2: it is not clear what "?"',
  ],
  [['run', SOLUTION, '--maze', '.'], 'it is a folder'],
  [['run', SOLUTION, '--json'], 'No maze was named'],
  [['run', SOLUTION, '--seed', 'x'], 'whole number'],
  [['check', 'find-memo', SOLUTION], 'Did you mean "find-nemo"?'],
  [['verify', '--course', '.'], 'is not a course'],
  [['swim'], 'unknown command'],
])('a wrong call exits with 2: %j', (args, message) => {
  expect(dory(args)).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(message),
  });
});

test('every lesson of the built-in course proves itself', () => {
  const { json, status } = dory(['verify', '--json']);
  expect(json.filter(({ faults }) => faults.length > 0)).toEqual([]);
  expect([json.length, status]).toEqual([readdirSync('lessons').length, 0]);
}, 300_000);

test('a new lesson is a folder, which check, verify and serve all take', async () => {
  cpSync('lessons/020-straight-across', join(scratch, 'mine/lessons/01-my-own'), {
    recursive: true,
  });
  const answer = 'mine/lessons/01-my-own/solution.ts';
  expect(dory(['check', 'my-own', answer, '--course', 'mine']).stdout).toContain('Score: 100');

  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--course', 'mine'], {
    cwd: scratch,
  });
  try {
    const [address] = /http:\/\/127\.0\.0\.1:\d+/.exec(
      String((await once(server.stdout, 'data'))[0]),
    );
    const index = await (await fetch(`${address}/course/index.json`)).json();
    expect(index.lessons.map(({ id }) => id)).toEqual(['my-own']);
    expect((await fetch(`${address}/lessons/01-my-own/solution.ts`)).status).toBe(404);
    const second = dory(['serve', '--port', new URL(address).port]);
    expect([second.status, second.stderr]).toEqual([2, expect.stringContaining('in use')]);
  } finally {
    server.kill();
  }

  file('mine/lessons/01-my-own/hidden/blocked.txt', 'DSN');
  expect(dory(['verify', '--course', 'mine'])).toMatchObject({
    status: 1,
    stdout: expect.stringContaining('blocked.txt'),
  });
});
