import { describe, expect, test } from 'vitest';
import { at, load, rows } from './importing';

const unknownIn = (...args) =>
  load(...args)
    .symbols.filter(({ role }) => role === null)
    .map(({ symbol }) => symbol);

test.each([
  ['A and B', '####\nA  #\n## B'],
  ['S and E', '####\nS..#\n##.E'],
  ['lower case and indentation', '  ####\r\n  s  #\r\n\r\n  ## e\r\n'],
  ['spaces both between squares and for water', '# # # #\nS     #\n# #   G'],
  ['blocks', '████\nS  █\n██ F'],
  ['emoji', '⬛\uFE0F⬛⬛⬛\nA⬜⬜⬛\n⬛⬛⬜B'],
  ['digits', '1111\n2001\n1103'],
  ['digits below their size', '3 4\n1 1 1 1\n2 0 0 1\n1 1 0 3'],
  ['CSV with a final comma', '1,1,1,1,\n2,0,0,1,\n1,1,0,3,'],
  ['CSV of decimals', '1.0,1.0,1.0,1.0\n2.0,0.0,0.0e+00,1.0\n1.0,1.0,0.0,3.0'],
  ['quoted cells', '\uFEFF"#";"#";"#";"#"\n"S";"";"";"#"\n"#";"#";"";"E"'],
  ['a sheet with title and margins', '"Maze, easy",,,,\n,,,,\n,1,1,1,1\n,S,0,0,1\n,1,1,0,F\n,,,,'],
  ['pasted cells', '#\t#\t#\t#\nA\t\t\t#\n#\t#\t\tB\n'],
  ['Pac-Man with one dot', '%%%%\nP  %\n%% .'],
])('%s', (_, text) => {
  expect(rows(text)).toBe('#### D..# ##.N');
});

test('water at the end of a line may have been trimmed', () => {
  expect(rows('####\nA # \n#\n##B#')).toBe('#### D.#. #... ##N#');
});

test('one row that sticks out does not widen the others', () => {
  expect(() => load('####\nA  ##\n## B')).toThrow('line 2: this row has 5 squares');
});

test('an empty row or column of a sheet is water, unless it lies outside a border', () => {
  expect(rows('D,,\n,,\n,N,')).toBe('D.. ... .N.');
  expect(rows(',,,,\n,#,#,#,\n,A,,B,\n,#,#,#,')).toBe('### D.N ###');
});

test('Pac-Man has pearls, power pearls and hunters', () => {
  expect(rows('%%%%%%%\n%P..oG%\n%%%%%%%')).toBe('####### #D**OH# #######');
  expect(rows('P.', {}, 'line.lay')).toBe('DN');
});

test('S and G are terrain in a Moving AI map', () => {
  const map = 'type octile\nheight 2\nwidth 4\nmap\n.SG.\n@OTW';
  expect(load(map).missing).toEqual(['dory', 'nemo']);
  expect(rows(map, { dory: at(0, 0), nemo: at(0, 2) })).toBe('D.N. ####');
  expect(() => load(map.replace('height 2', 'height 3'))).toThrow('line 4: 2 rows follow');
  expect(() => load(map.replace('width 4', 'width 90000'))).toThrow('2,048 squares wide');
});

test('the format says what was assumed and what was left out', () => {
  expect(load('First maze\n1,1,1\nS,0,F').format).toBe(
    'grid with S as the start and F as the goal, 1 as a wall, from line 2, below "First maze"',
  );
});

describe('nothing is guessed', () => {
  test.each([
    ['S--D\n-D-J', ['S', 'D', 'J']],
    ['S--D\n---J', ['S']],
    ['S..N', ['S']],
    ['S..#', ['S']],
    ['S.SE', ['S']],
    ['D.S\n.?N', ['S', '?']],
    ['S*E', ['S', '*']],
    ['C-Y\n-YH', ['C', 'Y', 'H']],
    ['A#1B', ['1']],
  ])('%j asks for %j', (text, symbols) => {
    expect(unknownIn(text)).toEqual(symbols);
  });

  test('a question shows the grid as understood so far', () => {
    expect(load('C-Y\n#YH', { legend: { c: 'dory' } })).toMatchObject({
      kind: 'question',
      message: 'line 1: it is not clear what "Y" and "H" stand for.',
      cells: ['C', '-', 'Y', '#', 'Y', 'H'],
      preview: { width: 3, height: 2, tiles: '...#..', dory: at(0, 0), nemo: null },
      missing: ['nemo'],
    });
  });

  test('a legend may be partial, and comes before any convention', () => {
    const legend = { S: 'dory', J: 'nemo', D: 'shark' };
    expect(rows('S-#D\n-D-J', { legend })).toBe('D.#S .S.N');
    expect(rows('S,1,0\n0,1,F', { legend: { 1: 'water', 0: 'wall' } })).toBe('D.# #.N');
    expect(rows('go,,rock\n,,home', { legend: { go: 'dory', rock: 'wall', home: 'nemo' } })).toBe(
      'D.# ..N',
    );
  });

  test('a second fish is asked about, with its line', () => {
    expect(rows('D.N\n..D')).toMatch(/^line 2: there is a second Dory/);
    expect(rows('D.N\n..N')).toMatch(/^line 2: there is a second Nemo/);
    expect(rows('D.N\n..D', { dory: at(1, 2) })).toBe('..N ..D');
  });

  test('a square that will not do is asked for again', () => {
    expect(rows('A.#', { nemo: at(0, 2) })).toMatch(/row 0, column 2: it is not water/);
    expect(rows('A.#', { nemo: at(0, 0) })).toMatch(/Dory is there/);
    expect(load('A.#', { nemo: at(1, 0) }).missing).toEqual(['nemo']);
  });

  test('only two gaps in the border stand for start and goal', () => {
    expect(rows('#.#\n#.#\n#.#')).toBe('#D# #.# #N#');
    expect(rows('#.#\n#.#\n#.#', { dory: at(2, 1) })).toBe('#N# #.# #D#');
    expect(load('#.#\n..#\n#.#').missing).toEqual(['dory', 'nemo']);
  });
});

test('Nemo takes the goal that is fewest moves away', () => {
  expect(rows('G#S..G\n......')).toBe('.#D..N ......');
});

test.each([
  ['D\0.\0N\0', /not a text file/],
  [Array.from({ length: 20 }, (_, row) => `r${row},1`).join('\n'), /not a grid of squares/],
  ['<svg></svg>', /only an SVG from Dory's Maze/],
  [new Uint8Array(20_000_001), /20 MB/],
  ['0,'.repeat(3000), /2,048 squares wide/],
  ['<?xml version="1.0"?><osm version="0.6"></osm>', /street map/],
  ['0,1\n'.repeat(3000), /2,048 squares high/],
])('file %# is refused with its cause', (content, message) => {
  expect(() => load(content)).toThrow(message);
});
