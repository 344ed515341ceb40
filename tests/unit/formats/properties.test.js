import fc from 'fast-check';
import { encode } from 'fast-png';
import { expect, test } from 'vitest';
import { withMazeText } from '../../../src/maze/export/png';
import { mazeToSvg } from '../../../src/maze/export/svg';
import { InputError } from '../../../src/maze/input-error';
import { readMaze, writeMaze } from '../../../src/maze/maze-text';
import { load } from './importing';

const PNG = encode({
  width: 3,
  height: 3,
  channels: 1,
  data: Uint8Array.of(0, 255, 0, 0, 255, 0, 0, 255, 0),
});

const mazes = fc
  .record({ width: fc.integer({ min: 2, max: 9 }), height: fc.integer({ min: 1, max: 6 }) })
  .chain(({ width, height }) => {
    const count = width * height;
    const squares = fc.array(fc.constantFrom(...'...##SJ*OH'), {
      minLength: count,
      maxLength: count,
    });
    const fish = fc.uniqueArray(fc.nat(count - 1), { minLength: 2, maxLength: 2 });
    return fc.tuple(squares, fish).map(([tiles, [dory, nemo]]) => {
      const text = tiles.with(dory, 'D').with(nemo, 'N').join('');
      return readMaze(text.replace(new RegExp(`.{${width}}`, 'g'), '$&\n'));
    });
  });

const eachRow = (change) => (text) => text.replace(/.+/g, change);
const savings = [
  (text) => `\uFEFF${text.replaceAll('\n', '\r\n')}`,
  (text) => text.toLowerCase(),
  (text) => `The big reef, part 2\n\n${text}\n\n`,
  (text) => text.replaceAll('\n', '\n\n'),
  eachRow((row) => `\t${row}  `),
  eachRow((row) => [...row].join(' ')),
  eachRow((row) => [...row].join('\t')),
  eachRow((row) => [...row].join(';').replaceAll('.', '')),
];

test('what is written reads back the same, as text, SVG and PNG', () => {
  const property = fc.property(mazes, (maze) => {
    for (const file of [writeMaze(maze), mazeToSvg(maze), withMazeText(PNG, maze)]) {
      expect(load(file).maze).toEqual(maze);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});

test('a file as people save it reads like the clean one', () => {
  const property = fc.property(mazes, fc.constantFrom(...savings), (maze, save) => {
    const text = save(writeMaze(maze));
    expect(readMaze(text)).toEqual(maze);
    expect(load(text).maze).toEqual(maze);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a slip in one square never loses a row in silence', () => {
  const slips = fc.constantFrom(...'xQe?7é');
  const property = fc.property(mazes, fc.nat(1), slips, (maze, column, slip) => {
    const text = [...writeMaze(maze)].with(column, slip).join('');
    expect(() => readMaze(text)).toThrow(/^line 1: .* is not a square/);
  });
  fc.assert(property, { seed: 1, numRuns: 2000 });
});

test('a damaged file gives a sound maze, a question or a message', () => {
  const samples = [
    'My maze\n3 2\nD.S\n#JN',
    '####\nA  #\n## B',
    '"1",1,1\nS,,F\n1,0,1',
    '%%%%\n%P.%\n%%%%',
    'type octile\nheight 3\nwidth 3\nmap\n@.@\n@.@\n@.@',
    '+--+--+\n|S    |\n+--+  +\n|E    |\n+--+--+',
    'Dimension: (2, 2)\nWall: (1, 2) south\nBeeper: (1, 1) 1\nKarel: (1, 2) east',
    '{"rows":2,"cols":2,"robots":[{"x":1,"y":2}],"walls":{"1,1":["north"]},"goal":{"position":{"x":1,"y":1}}}',
    '<svg><metadata id="dorys-maze">D.N</metadata></svg>',
  ].map((text) => Buffer.from(text));
  const files = fc.constantFrom(...samples, PNG, withMazeText(PNG, readMaze('D.N')));
  const byte = fc.oneof(fc.constantFrom(...Buffer.from('\n\t ,;"+-|#.09SD')), fc.nat(255));
  const cut = fc.oneof(fc.nat(2), fc.nat(40));
  const edit = fc.tuple(fc.nat(200), cut, fc.array(byte, { maxLength: 3 }));
  const property = fc.property(files, fc.array(edit, { maxLength: 4 }), (file, edits) => {
    const bytes = [...file];
    for (const [at, count, added] of edits) bytes.splice(at % (bytes.length + 1), count, ...added);
    let imported;
    try {
      imported = load(Uint8Array.from(bytes));
    } catch (error) {
      if (error instanceof InputError) return;
      throw error;
    }
    if (imported.kind === 'maze') {
      expect(readMaze(writeMaze(imported.maze))).toEqual(imported.maze);
    } else {
      expect(imported.message).not.toBe('');
      expect(imported.cells).toHaveLength(imported.width * imported.height);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 10_000 });
}, 60_000);
