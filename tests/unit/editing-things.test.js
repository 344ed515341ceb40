import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mazeToSvg } from '../../src/maze/export/svg';
import { readMaze, writeMaze } from '../../src/maze/maze-text';
import { resize } from '../../src/maze/resize';
import { townOfMaze } from '../../src/maze/town-of-maze';
import { DrawingKeys } from '../../src/ui/maze-editor/drawing-keys';
import { BrushStroke } from '../../src/ui/maze-editor/stroke';
import { SquareStroke, WallStroke } from '../../src/ui/maze-editor/thing-strokes';
import { at, load, rows } from './formats/importing';

const LOAD = { count: 5, color: 'red' };
const flat = (maze) => writeMaze(maze).trim().replaceAll('\n', ' ');

function typed(text, square, ...keys) {
  const drawing = new DrawingKeys([{ key: '#', name: 'wall' }]);
  const press = (maze, key) => drawing.press(maze, { key, square }, null, LOAD) ?? maze;
  return flat(keys.reduce(press, readMaze(text)));
}

test.each([
  [['+', '+', '+', '-'], 'D.N shells 2: 0,1'],
  [['1', 'Shift', '2'], 'D.N shells 12: 0,1'],
  [['1', 'Escape', '2'], 'D.N shells 2: 0,1'],
  [['p'], 'D.N paint red: 0,1'],
  [['p', 'p'], 'D.N'],
  [['w', 'ArrowLeft', 'ArrowRight'], 'D.N wall right: 0,0'],
  [['t'], 'D.N facing: down'],
  [['3', 'p', '#', '+'], 'D#N'],
  [['3', 'p', 'Delete'], 'D.N'],
])('the keys %j draw %s', (keys, maze) => {
  expect(typed('D.N', at(0, 1), ...keys)).toBe(maze);
});

test('Delete removes Nemo', () => {
  expect(typed('D.N', at(0, 2), 'Delete')).toBe('D..');
});

test('a stroke adds one shell to each square, however often it passes', () => {
  const stroke = new SquareStroke(readMaze('D#.'), at(0, 0), 'addShell', LOAD);
  stroke.moveTo(at(0, 5));
  expect(flat(stroke.moveTo(at(0, 0)))).toBe('D#. shells 1: 0,0 0,2');
});

test('a drag lays thin walls along its way, and one that starts on a wall rubs out', () => {
  const stroke = new WallStroke(readMaze('D...\n....'), { x: 0.5, y: 0.9 });
  for (let x = 0.5; x < 3.1; x += 0.05) stroke.moveTo({ x, y: 1 + Math.sin(9 * x) / 12 });
  expect(flat(stroke.maze)).toBe('D... .... wall down: 0,0 0,1 0,2');
  const back = new WallStroke(stroke.maze, { x: 2.5, y: 1.1 });
  expect(flat(back.moveTo({ x: 1.4, y: 1.1 }))).toBe('D... .... wall down: 0,0');
});

test('things keep their squares in a maze of another size', () => {
  const maze = readMaze('D..\n...\nbag: 2\nnemo: 0,0\nshells 4: 1,1 1,2\nwall right: 1,0 1,1');
  expect(flat(resize(maze, 2, 3))).toBe('D. .. .. bag: 2 nemo: 0,0 shells 4: 1,1 wall right: 1,0');
});

test('whatever is drawn reads back the same, as text and as a worksheet', () => {
  const whole = (min, max) => fc.integer({ min, max });
  const square = fc.record({ row: whole(-1, 4), column: whole(-1, 4) });
  const tenths = whole(-10, 50).map((value) => value / 10);
  const point = fc.record({ x: tenths, y: tenths });
  const clamp = ({ width, height }, { row, column }) =>
    at(Math.abs(row) % height, Math.abs(column) % width);
  const edit = (parts, apply) => fc.tuple(...parts).map((args) => (maze) => apply(maze, ...args));
  const tiles = 'wall shark jellyfish water pearl powerPearl hunter dory nemo'.split(' ');
  const edits = fc.oneof(
    edit([fc.constantFrom(...tiles), square, square], (maze, brush, from, to) =>
      new BrushStroke(maze, clamp(maze, from), brush).moveTo(to),
    ),
    edit(
      [fc.constantFrom('addShell', 'takeShell', 'pile', 'color'), square, square],
      (maze, brush, from, to) => new SquareStroke(maze, clamp(maze, from), brush, LOAD).moveTo(to),
    ),
    edit([point, point], (maze, from, to) => new WallStroke(maze, from).moveTo(to)),
    edit([whole(1, 5), whole(1, 5)], (maze, width, height) =>
      width * height > 1 ? resize(maze, width, height) : maze,
    ),
    edit([fc.constantFrom('Delete', 't', '7', '0'), square], (maze, key, where) =>
      new DrawingKeys([]).press(maze, { key, square: clamp(maze, where) }, null, LOAD),
    ),
  );
  const starts = fc.constantFrom(
    'D...\n....\n...N',
    'D..\n.#.\nbag: endless\nnemo: 0,0',
    'D..\n...',
  );
  const property = fc.property(starts, fc.array(edits, { minLength: 4 }), (text, steps) => {
    let maze = readMaze(text);
    for (const step of steps) expect(readMaze(writeMaze((maze = step(maze))))).toEqual(maze);
    expect(load(mazeToSvg(maze)).maze).toEqual(maze);
    expect(load(writeMaze(maze), { legend: { S: 'shark' } }).maze).toEqual(maze);
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});

test('thin walls become squares in a town', () => {
  const { maze } = townOfMaze(readMaze('D.\n..\nwall down: 0,0\nshells: 1,1'), 'Thin');
  expect(flat(maze).replace(/[*OH]/g, '.')).toBe('##### #D..# ###.# #...# #####');
});

test('a lone S among pearls of either kind is a shark', () => {
  for (const thing of '*O') expect(rows(`D.S\n.${thing}.`)).toBe(`D.S .${thing}.`);
  expect(rows('SOO\nO#D')).toMatch(/S is a shark in some files/);
});

test('our own format needs no Nemo, but other grids do', () => {
  expect(rows('D.#\nSS.')).toBe('D.# SS.');
  expect(rows('Tidy up\r\nD,S\r\n.,.\r\n\r\nBag: 3\r\n')).toBe('DS .. bag: 3');
  expect(rows('S..\n..D')).toMatch(/S is a shark in some files/);
  for (const text of ['D.%', 'A.#', '+-+-+\n|D  |\n+-+-+'])
    expect(load(text).missing).toEqual(['nemo']);
  expect(() => load('D..\nfacng: up')).toThrow(/line 2: a line below the rows/);
});
