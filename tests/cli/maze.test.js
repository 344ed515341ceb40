import { spawnSync } from 'node:child_process';
import { copyFileSync, linkSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';

const BIN = resolve(process.env.DORY_BIN ?? 'dist/cli/dory.js');
const cwd = mkdtempSync(join(tmpdir(), 'dory maze '));
afterAll(() => rmSync(cwd, { recursive: true }));

const FILES = {
  'ours.txt': 'D.S\n#.N\n',
  'foreign.txt': 'S-D\n-DJ\n',
  'unmarked.txt': '...\n.#.\n',
  'drawn.txt': '+-+-+\n|A B|\n+-+-+\n',
  'world.w':
    'Dimension: (3, 2)\nWall: (2, 1); east\nWall: (1, 1); north\nBeeper: (2, 1); 12\nBeeper: (9, 9); 1',
  'work.ts': `export default (maze: Maze) => {
    maze.forward(); maze.takeShell(); maze.paint('Red');
    maze.forward(); maze.turnLeft(); maze.forward();
  };`,
  'swim.ts': 'export default (maze: Maze) => { maze.moveRight(); maze.moveRight(); };',
};
for (const [name, text] of Object.entries(FILES)) writeFileSync(join(cwd, name), text);

const dory = (line) =>
  spawnSync(process.execPath, [BIN, ...line.split(' ')], { cwd, encoding: 'utf8' });
const read = (name) => readFileSync(join(cwd, name), 'utf8');

describe('dory maze', { timeout: 60_000 }, () => {
  test('describes and draws a maze, or prints one JSON value', () => {
    expect(dory('maze ours.txt').stdout).toBe(
      "Format: grid with Dory's Maze symbols\nSize: 3 wide, 2 high\nDory: row 0, column 0\n" +
        'Nemo: row 1, column 2\nShortest path: 3 moves\n\nD.S\n#.N\n',
    );
    expect(JSON.parse(dory('maze unmarked.txt --dory 1,0 --nemo 1,2 --json').stdout)).toEqual({
      width: 3,
      height: 2,
      dory: { row: 1, column: 0 },
      nemo: { row: 1, column: 2 },
      shortestPath: 4,
      world: { dory: { row: 1, column: 0 }, facing: 'right', bag: 0, shells: [], paint: [] },
      lost: [],
    });
  });

  test('names the unclear symbols, and a call that works', () => {
    const { status, stdout, stderr } = dory('maze foreign.txt --json');
    expect([status, stdout]).toEqual([2, '']);
    expect(stderr).toContain('"S", "D" and "J"');
    const [, call] = /dory (maze .*)/.exec(stderr);
    expect(call).toBe('maze foreign.txt --legend S=dory,D=wall,J=nemo');
    expect(dory(call).status).toBe(0);
  });

  test('asks for the size of a picture whose grid is not found, and takes it', () => {
    copyFileSync('tests/fixtures/mazes/uneven.png', join(cwd, 'uneven.png'));
    expect(dory('maze uneven.png').stderr).toContain('dory maze uneven.png --size COLUMNSxROWS');
    expect(dory('maze uneven.png --size 10x7').stdout).toContain('Shortest path: 48 moves');
  });

  test.each([
    ['maze ours.txt --size 3', 'Write COLUMNSxROWS'],
    ['maze ours.txt --size 3x2', 'only a picture'],
    ['maze unmarked.txt --dory 0,0', '--dory 0,0 --nemo ROW,COL'],
    ['maze ours.txt --legend S=whale', 'The roles are dory, nemo'],
    ['maze ours.txt --dory here', 'Write ROW,COL'],
    ['maze ours.txt --out maze.pdf', '.txt, .svg or .png'],
    ['maze ours.txt --out nowhere/maze.txt', 'no such folder'],
    ['maze absent.txt', 'no such file'],
    ['run swim.ts --maze foreign.txt', '--out converted.txt'],
    ['generate spiral', 'prim'],
    ['generate prim --size 9', 'width x height'],
    ['generate prim --size 3000x9', '2048'],
  ])('dory %s says what to do', (line, advice) => {
    expect(dory(line)).toMatchObject({ status: 2, stderr: expect.stringContaining(advice) });
  });

  test('converts through SVG and PNG with nothing lost', () => {
    dory('maze ours.txt --out sheet.svg');
    dory('maze sheet.svg --out sheet.png');
    dory('maze sheet.png --out back.txt');
    expect(read('back.txt')).toBe(FILES['ours.txt']);
  });

  test('never overwrites its input, by any name', () => {
    linkSync(join(cwd, 'drawn.txt'), join(cwd, 'linked.txt'));
    for (const out of ['./drawn.txt', 'linked.txt']) {
      expect(dory(`maze drawn.txt --out ${out}`).status).toBe(2);
    }
    expect(read('drawn.txt')).toBe(FILES['drawn.txt']);
  });

  test('dory run reads the same formats', () => {
    expect(JSON.parse(dory('run swim.ts --maze drawn.txt --json').stdout).found).toBe(true);
  });

  test('dory generate gives the same maze for the same seed', () => {
    const [first, again, other] = [7, 7, 8].map(
      (seed) => dory(`generate prim --size 15x9 --seed ${seed}`).stdout,
    );
    expect(first).toMatch(/^([#.DN]{15}\n){9}$/);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });
});

describe('a world that Dory changes', { timeout: 60_000 }, () => {
  test('dory maze gives the first world, and names what is lost', () => {
    const { world, lost } = JSON.parse(dory('maze world.w --json').stdout);
    expect(world.shells).toEqual([{ row: 1, column: 1, count: 12 }]);
    expect(lost).toEqual([expect.stringContaining('(9, 9)')]);
    expect(dory('maze world.w').stdout).toContain(`Not taken over:\n  ${lost[0]}\n`);
  });

  test('dory run gives the final world, and needs neither Nemo nor pearls', () => {
    const { moves, world } = JSON.parse(dory('run work.ts --maze world.w --json').stdout);
    expect(moves).toBe('RrU');
    expect(world).toEqual({
      dory: { row: 0, column: 1 },
      facing: 'up',
      bag: 1,
      shells: [{ row: 1, column: 1, count: 11 }],
      paint: [{ row: 1, column: 1, color: 'red' }],
    });
    const { status, stdout, stderr } = dory('run work.ts --maze world.w --draw');
    expect([status, stderr]).toEqual([0, expect.stringMatching(/^world.w: .*outside.*\n$/)]);
    expect(stdout).toContain(
      '.   D^  .\n---\no   11a|.\n' +
        'Dory faces up. Shells in her bag: 1. A number is a pile of shells. Paint: a is red.\n',
    );
  });

  test('with --strict, a bump ends the run on its line', () => {
    const { status, stdout } = dory('run work.ts --maze world.w --strict --json');
    expect(status).toBe(1);
    expect(JSON.parse(stdout)).toMatchObject({ problem: { line: 3 }, world: { facing: 'right' } });
  });
});
