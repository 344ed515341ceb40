import { expect, test } from 'vitest';
import { load, rows } from './importing';

test.each([
  ['JSON', '[[1,0,1],[1,0,1],[1,0,1]]'],
  ['JSON in an object', '{"name": "reef", "goal": [2, 1], "grid": [[1,0,1],[1,0,1],[1,0,1]]}'],
  ['rows as strings', '["#.#", "#.#", "#.#"]'],
  ['escaped strings', '["\\u2588 \\u2588", "\\u2588 \\u2588", "\\u2588 \\u2588"]'],
  ['characters', "m = [['#', 'S', '#'], ['#', ' ', '#'], ['#', 'E', '#']]"],
  ['booleans in tuples', '((True, False, True), (True, False, True), (True, False, True))'],
  ['comments', "m = [  # it's [small]\r\n [1, 0, 1],  # top\r\n [1, 0, 1],\r\n [1, 0, 1],\r\n]"],
  [
    'a program',
    'STEPS = [(0, 1), (1, 0)]\nm = [[1,0,1],[1,0,1],[1,0,1]]\nq = deque([(start, [start])])',
  ],
  ['numpy code', 'import numpy as np\nm = np.array([[1,0,1],[1,0,1],[1,0,1]], dtype=np.uint8)'],
  ['what numpy prints', '[[1. 0. 1.]\n [1. 0.\n  1.]\n [1. 0. 1.]]'],
  ['Java', 'int[][] maze = {\n {1, 0, 1}, // top\n {1, 0, 1},\n {1, 0, 1}\n};'],
])('an array: %s', (_, text) => expect(rows(text)).toBe('#D# #.# #N#'));

test.each([
  ['[[1,0,1],\n[1,0],\n[1,0,1]]', 'line 2: this row has 2 squares'],
  ['\n[[1,0,1],\n[1,0,1]', 'line 2: the array that starts here is never closed'],
  ['[[1 0 ... 1]\n [1 0 ... 1]]', 'tolist()'],
  ['[[[0,0,0],[9,9,9]]]', 'a square holds a list'],
  ['a = [[1,0,1],[1,0,1]]\nb = [[1,0,1],[1,0,1]]', 'line 2: here is a second array'],
  [`[[${'0,'.repeat(3000)}]]`, '2,048 squares wide'],
])('a faulty array is refused with its cause: %#', (text, cause) =>
  expect(() => load(text)).toThrow(cause),
);

test('brackets in a title do not make an array', () => {
  expect(rows('Reef ("easy") [1]\nD.N\n...')).toBe('D.N ...');
});

test.each([
  ['XXXXX XSOOX XOOGX XXXXX', { X: 'wall', O: 'water', S: 'dory', G: 'nemo' }],
  ['XOXXX XOOOX XXXOX', { X: 'wall', O: 'water' }],
  ['G..X* .X..* ..X.S', { G: 'nemo', X: 'wall', '*': 'pearl', S: 'dory' }],
  ['S..XX .X.GG ...GG', { S: 'dory', X: 'wall', G: 'nemo' }],
  ['QQQQQQ QZZZZQ QZZZZQ QYZZKQ QQQQQQ', { Q: 'wall', Z: 'water', Y: 'dory', K: 'nemo' }],
  ['C..S. .S..H', { C: 'dory', H: 'nemo', S: 'shark' }],
])('the guess for %s is sensible', (grid, roles) => {
  const { symbols, guess } = load(grid.replaceAll(' ', '\n'));
  const offered = symbols.map(({ symbol, role }) => [symbol, role ?? guess[symbol]]);
  expect(Object.fromEntries(offered)).toMatchObject(roles);
});
