// The lines below the rows of our format, which hold what one character a square cannot.
import { readColor } from '../colors';
import { describeSquare, DIRECTIONS, indexOf, isInside, isOpen, squareOf } from '../maze';
import type { Direction, Maze, Square } from '../maze';
import { addTo } from '../tally';
import { sideOf, wallIdOf } from '../thin-walls';
import { bad, isFilled, type TextLine } from './lines';

const EXAMPLES = {
  facing: 'facing: up',
  bag: 'bag: 5',
  nemo: 'nemo: 0,2',
  shells: 'shells 3: 0,2 1,4',
  paint: 'paint red: 0,2 1,4',
  wall: 'wall right: 0,2 1,4',
};
type Keyword = keyof typeof EXAMPLES;

/** So that a line stays within the limit on a line's length. */
const SQUARES_PER_LINE = 2000;

/** No row has a colon, and a title stands above the rows. */
export function splitDetails(lines: TextLine[]): { rows: TextLine[]; details: TextLine[] } {
  const end = lines.findLastIndex((line) => isFilled(line) && !/^\s*\p{L}.*:/u.test(line.text)) + 1;
  const details = lines.slice(end).filter(isFilled);
  return end > 0 && details.length > 0
    ? { rows: lines.slice(0, end), details }
    : { rows: lines, details: [] };
}

/** Tells such a line, even a mistyped one, from a foreign grid's row that has a colon as a symbol. */
export function looksLikeDetail({ text }: TextLine): boolean {
  return /^\s*((facing|bag|nemo|shells?|paint|walls?)\b|\p{L}{3,}( \w+)?: +\w)/iu.test(text);
}

/** One line, as `keyword value: list`. Each method throws for a part that is wrong. */
class Detail {
  readonly keyword: Keyword;
  readonly value: string;
  readonly list: string;

  constructor(
    private readonly line: TextLine,
    private readonly maze: Maze,
  ) {
    const [, word, value, list] = /^\s*(\p{L}+)(.*?):(.*)/u.exec(line.text.toLowerCase())!;
    const keyword = word!.replace(/^walls$/, 'wall').replace(/^shell$/, 'shells');
    if (!Object.hasOwn(EXAMPLES, keyword)) {
      const known = Object.keys(EXAMPLES).join(', ');
      throw bad(line, `a line below the rows starts with one of: ${known}. This has "${word}".`);
    }
    [this.keyword, this.value, this.list] = [keyword as Keyword, value!.trim(), list!.trim()];
  }

  #misread(needs: string): Error {
    return bad(this.line, `this needs ${needs}, as in "${EXAMPLES[this.keyword]}".`);
  }

  count(text: string, needs: string): number {
    if (/^\d{1,15}$/.test(text)) return Number(text);
    throw this.#misread(needs);
  }

  direction(text: string): Direction {
    if (DIRECTIONS.includes(text as Direction)) return text as Direction;
    throw this.#misread('left, right, up or down');
  }

  color(): string {
    const color = readColor(this.value);
    if (color) return color;
    throw this.#misread('a colour before the colon');
  }

  squares(): Square[] {
    const pairs = this.list.replace(/\s*,\s*/g, ',').split(/\s+/);
    return pairs.map((pair) => {
      const [, row, column] = /^(\d+),(\d+)$/.exec(pair) ?? [];
      if (!row) throw this.#misread('squares as row,column');
      const square = { row: Number(row), column: Number(column) };
      if (isInside(this.maze, square)) return square;
      throw bad(this.line, `${describeSquare(square)} is outside the maze. Both count from 0.`);
    });
  }

  /** Of squares that Dory can stand on, and that `taken` does not have yet. */
  freeIndexes(taken: Record<number, unknown>): number[] {
    return this.squares().map((square) => {
      const index = indexOf(this.maze, square);
      if (isOpen(this.maze, square) && !(index in taken)) return index;
      const cause = index in taken ? `has ${this.keyword} already` : 'is not water';
      throw bad(this.line, `${describeSquare(square)} ${cause}.`);
    });
  }
}

export function withDetails(plain: Maze, lines: TextLine[]): Maze {
  const maze = { ...plain };
  for (const line of lines) {
    const detail = new Detail(line, maze);
    const { keyword, value, list } = detail;
    if (keyword === 'facing' || keyword === 'bag' || keyword === 'nemo') {
      if ((maze[keyword] ?? null) !== null) throw bad(line, `${keyword} is given twice.`);
    }
    switch (keyword) {
      case 'facing':
        maze.facing = detail.direction(list);
        break;
      case 'bag':
        maze.bag = list === 'endless' ? Infinity : detail.count(list, 'a number or "endless"');
        break;
      case 'nemo': {
        const [index, second] = detail.freeIndexes({});
        if (second !== undefined) throw bad(line, 'Nemo can be on one square only.');
        maze.nemo = squareOf(maze, index!);
        break;
      }
      case 'shells': {
        const count = detail.count(value || '1', 'the size of each pile before the colon');
        const indexes = detail.freeIndexes(maze.shells ?? {});
        if (count > 0) for (const index of indexes) (maze.shells ??= {})[index] = count;
        break;
      }
      case 'paint': {
        const color = detail.color();
        for (const index of detail.freeIndexes(maze.paint ?? {}))
          (maze.paint ??= {})[index] = color;
        break;
      }
      case 'wall': {
        const side = detail.direction(value);
        for (const square of detail.squares()) {
          const id = wallIdOf(maze, square, side);
          if (id !== null) (maze.walls ??= {})[id] = true;
        }
      }
    }
  }
  return maze;
}

function listed(entries: [label: string, square: Square][]): string[] {
  const groups = new Map<string, string[]>();
  for (const [label, { row, column }] of entries) addTo(groups, label, `${row},${column}`);
  return [...groups].flatMap(([label, squares]) =>
    Array.from({ length: Math.ceil(squares.length / SQUARES_PER_LINE) }, (_, line) => {
      const part = squares.slice(line * SQUARES_PER_LINE, (line + 1) * SQUARES_PER_LINE);
      return `${label}: ${part.join(' ')}`;
    }),
  );
}

/** The same maze always gives the same lines, and one without any of these things gives none. */
export function writeDetails(maze: Maze): string[] {
  const { facing, bag, nemo, dory, shells = {}, paint = {}, walls = {} } = maze;
  const lying = (keyword: Keyword, things: Record<number, unknown>): [string, Square][] =>
    Object.entries(things).map(([at, what]) => [`${keyword} ${what}`, squareOf(maze, Number(at))]);
  const sides = Object.keys(walls).map((id) => sideOf(maze, Number(id)));
  return [
    ...(facing ? [`facing: ${facing}`] : []),
    ...(bag === undefined ? [] : [`bag: ${bag === Infinity ? 'endless' : bag}`]),
    ...listed([
      ...(nemo && indexOf(maze, nemo) === indexOf(maze, dory)
        ? [['nemo', nemo] as [string, Square]]
        : []),
      ...lying('shells', shells),
      ...lying('paint', paint),
      ...sides.map(({ square, side }): [string, Square] => [`wall ${side}`, square]),
    ]),
  ];
}
