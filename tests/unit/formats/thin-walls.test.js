import { describe, expect, test } from 'vitest';
import { load, rows } from './importing';

const MAZE = '##### #D..# ###.# #N..# #####';

describe('drawn walls', () => {
  const DRAWING = '+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+';

  test.each([
    DRAWING,
    `Old two-way maze\r\n\r\n${DRAWING.replace(/^/gm, '  ').replaceAll('\n', '\r\n')}`,
    '+-+-+\n|A  |\n+-+ +\n|B  |\n+-+-+',
    'o---o---o\n| S     |\no---o   o\n| G     |\no---o---o',
    '+---+---+\n|       |\n| d     |\n+---+   +\n| n     |\n|       |\n+---+---+',
  ])('%j', (text) => {
    expect(rows(text)).toBe(MAZE);
  });

  test('with no marks, the fish stand in the two gaps', () => {
    expect(rows('+ +-+\n|\n+-+-+')).toBe('#D### #...N #####');
  });

  test('a lone S is asked about', () => {
    expect(rows(DRAWING.replace('E', ' '))).toMatch(/S is a shark in some files/);
  });

  test.each([
    [DRAWING.replace('|E    |', '|E   |'), /line 4: "\|" does not line up/],
    [DRAWING.replace('+--+  +', '+- +  +'), /line 3: .* only part of a wall/],
    [DRAWING.slice(0, -8), /line 4: .* bottom wall/],
    [DRAWING.slice(8), /line 1: the top wall/],
    [`${'+-'.repeat(1024)}+\n|`, /2,048 squares wide/],
  ])('drawing %# is refused with line and cause', (text, message) => {
    expect(() => load(text)).toThrow(message);
  });
});
