import { expect, test } from 'vitest';
import { letterOf, moveOf, tallyOf } from '../../src/engine/moves';

test.each([
  ['L', 'move', 'left'],
  ['R', 'move', 'right'],
  ['U', 'move', 'up'],
  ['D', 'move', 'down'],
  ['l', 'bump', 'left'],
  ['d', 'bump', 'down'],
  ['w', 'wait', null],
])('%s in a trace is a %s, %s', (letter, kind, direction) => {
  expect(moveOf(letter)).toEqual({ kind, direction });
  expect(letterOf(direction, kind === 'move')).toBe(letter);
});

test('bumps and waits are not counted as moves', () => {
  expect(tallyOf('RRuwDw', tallyOf('l'))).toEqual({ moves: 3, bumps: 2, waits: 2 });
});
