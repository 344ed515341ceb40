import { describe, expect, test } from 'vitest';
import { at, load, rows } from './importing';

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

describe('Karel', () => {
  const WORLD = 'Dimension: (2, 2)\nWall: (1, 2) south\nBeeper: (1, 1) 1\nKarel: (1, 2) east\n';

  test('the beeper is the goal, and (1, 1) is at the bottom left', () => {
    expect(rows(WORLD)).toBe(MAZE);
    expect(rows(`${WORLD.replaceAll(') ', '); ').toLowerCase()}Beeper: (2, 2) 0`)).toBe(MAZE);
  });

  test('a world with no beeper asks for Nemo', () => {
    const world = WORLD.replace(/Beeper.*/, 'BeeperBag: INFINITE');
    expect(load(world)).toMatchObject({ symbols: [], missing: ['nemo'] });
    expect(rows(world, { nemo: at(3, 1) })).toBe(MAZE);
  });

  test.each([
    ['(2, 2)', '(99999999, 99999999)', /line 1: .* at most 2,048/],
    ['south', 'down', /line 2: "down" is not north/],
    ['Wall', 'Wal', /line 2: "Wal" is not/],
    ['(1, 1)', '(1)', /line 3: write this like/],
    ['(1, 1)', '(3, 1)', /line 3: \(3, 1\) is outside/],
  ])('%s as %s is refused', (right, wrong, message) => {
    expect(() => load(WORLD.replace(right, wrong))).toThrow(message);
  });
});

describe('Reeborg', () => {
  const world = (changes) =>
    JSON.stringify({
      rows: 2,
      cols: 2,
      robots: [{ x: 1, y: 2 }],
      walls: { '1,1': ['north'] },
      goal: { position: { x: 1, y: 1 } },
      ...changes,
    });

  test('a world has its walls, its robot and its goal', () => {
    expect(rows(world())).toBe(MAZE);
    expect(rows(world({ tiles: { '2,1': ['mud'], '2,2': ['grass'] } }))).toContain('#N.##');
    const { maze } = load(world({ rows: undefined, cols: undefined }));
    expect(maze).toMatchObject({ width: 29, height: 25 });
  });

  test('a script is not run, and the user is told', () => {
    const onload = ['globalThis.ranScript = true'];
    expect(rows(world({ robots: [], onload }))).toMatch(/script, which is never run/);
    expect(load(world({ onload })).format).toContain('script');
    expect(globalThis.ranScript).toBeUndefined();
  });

  test.each([
    [world({ rows: 1e9 }), /2,048 squares high/],
    [world({ robots: [{ x: 'left', y: 1 }] }), /"robots.0.x"/],
    ['{"name": "x"}', /not a Reeborg world/],
    ['{\n"rows": 2,\n}', /line 3: this is not valid JSON/],
  ])('world %# is refused with its cause', (text, message) => {
    expect(() => load(text)).toThrow(message);
  });
});
