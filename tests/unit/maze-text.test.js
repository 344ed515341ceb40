import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/maze/input-error';
import { readMaze, writeMaze } from '../../src/maze/maze-text';
import { paint } from '../../src/maze/paint';

const CLEAN = 'D.S\n#JN\n';

test('a maze has its size, its tiles, Dory and Nemo', () => {
  expect(readMaze(CLEAN)).toEqual({
    width: 3,
    height: 2,
    tiles: '..S#J.',
    dory: { row: 0, column: 0 },
    nemo: { row: 1, column: 2 },
  });
});

test.each([
  'D-S\r\n#JN',
  'D.S\r#JN\r',
  '\uFEFFd.s\n#jn\n\n\n',
  '\n    D . S  \n\n\t# J N',
  '3\n2\nD.S\n#JN',
  '2\n3\nD.S\n#JN',
  '3 2\nD.S\n#JN',
  'The reef\n\nD.S\n#JN',
  'Lesson 1: sharks\n========\n3 2\nD.S\n#JN',
  '# Maze 1\nD.S\n#JN',
  '迷路\nD.S\n#JN',
  '```\nD.S\n#JN\n```',
  'D S\n#JN',
  'D;;S\r\n#;J;N',
  'My maze,,\n,,\nD,,S\n#,J,N',
  'D\t\tS\n#\tJ\tN',
])('%j reads like the clean file', (text) => {
  expect(writeMaze(readMaze(text))).toBe(CLEAN);
});

test.each([
  ['', /line 1: there are no rows/],
  ['D.N\n.?.', /line 2: "\?" \(character 2\) is not a square/],
  ['D.\n\n..N\n...', /line 1: this row has 2 squares, but line 3 has 3/],
  ['D.N\r\n..D', /line 2: there is a second Dory/],
  ['DN\n.N', /line 2: there is a second Nemo/],
  ['\n..N', /line 2: .* no Dory/],
  ['4\n2\nD.S\n#JN', /line 1: the size says 4 by 2, but the rows are 3 by 2/],
  ['3\nD.N', /line 1: give the size as two numbers/],
])('%j is refused with line and cause', (text, message) => {
  expect(() => readMaze(text)).toThrow(message);
});

test.each(['.x..', 'xxxx', 'SJHx', 'ABCQ', '#abc', '#ab#', '..shark.', 'S J x H', '. shark . .'])(
  'the mistyped first row %j is not taken for a title',
  (row) => {
    expect(() => readMaze(`${row}\nD...\n...N`)).toThrow(/^line 1: /);
  },
);

test.each(['#,wall,#', ',shark,'])('nor is the first row of cells %j', (row) => {
  expect(() => readMaze(`${row}\nD,,\n,,N`)).toThrow(/^line 1: .* is not a square/);
});

test('a short row is not filled up where squares are spaced out', () => {
  expect(() => readMaze('D . S\n# N\n. . .')).toThrow('line 2: this row has 2 squares');
  expect(() => readMaze('D # S\n# N\n# # #')).toThrow('line 2: this row has 2 squares');
});

test('a maze past a limit is refused, and the limit is named', () => {
  expect(() => readMaze(`DN${'.'.repeat(2047)}`)).toThrow('2,048 squares wide');
  expect(() => readMaze(`D\nN\n${'.\n'.repeat(2047)}`)).toThrow('2,048 squares high');
  expect(() => readMaze('.'.repeat(20_000_001))).toThrow('20 MB');
  expect(readMaze(`DN${'.'.repeat(2046)}`).width).toBe(2048);
});

test('a maze of pearls needs no Nemo', () => {
  expect(readMaze('D*OH').nemo).toBeNull();
});

test('any text gives a maze that reads back the same, or a message', () => {
  const text = fc.string({ unit: fc.constantFrom(...'DN..S#*\n\n 2?') });
  const property = fc.property(text, (damaged) => {
    try {
      const maze = readMaze(damaged);
      expect(readMaze(writeMaze(maze))).toEqual(maze);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('painting changes a square, moves a fish, and never covers one', () => {
  const painted = (column, brush) => writeMaze(paint(readMaze('D.SN'), { row: 0, column }, brush));
  expect(painted(1, 'shark')).toBe('DSSN\n');
  expect(painted(2, 'water')).toBe('D..N\n');
  expect(painted(2, 'nemo')).toBe('D.N.\n');
  expect(painted(0, 'wall')).toBe('D.SN\n');
});
