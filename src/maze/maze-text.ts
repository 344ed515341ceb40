import { InputError } from './input-error';
import { describeSquare, indexOf, squareOf, TILE, type Maze } from './maze';

export const MAX_MAZE_SIDE = 2048;
export const MAX_MAZE_BYTES = 20_000_000;

const UNKNOWN_SYMBOL = /[^DNSJ#.*OH\s-]/iu;
const LEGEND =
  'D Dory, N Nemo, S shark, J jellyfish, # wall, . or - water, * pearl, O power pearl, H hunter';

interface Line {
  number: number;
  text: string;
}

export function refuseLargeMazeFile(bytes: number): void {
  if (bytes > MAX_MAZE_BYTES) throw new InputError('A maze file can be at most 20 MB.');
}

function bad(line: Line, cause: string): InputError {
  return new InputError(`line ${line.number}: ${cause}`);
}

function filledLines(text: string): Line[] {
  const lines: Line[] = [];
  let number = 1;
  for (const [part] of text.matchAll(/\r\n?|\n|[^\r\n]+/g)) {
    if (part[0] === '\r' || part[0] === '\n') number++;
    else if (part.trim()) lines.push({ number, text: part });
    // Two lines may give the size.
    if (lines.length > MAX_MAZE_SIDE + 2) break;
  }
  return lines;
}

function readRow(line: Line): string {
  const unknown = UNKNOWN_SYMBOL.exec(line.text);
  if (unknown) {
    const symbol = JSON.stringify(unknown[0]);
    throw bad(line, `${symbol} (character ${unknown.index + 1}) is not a square. Use ${LEGEND}.`);
  }
  const row = line.text.replace(/\s+/g, '');
  if (row.length > MAX_MAZE_SIDE) throw bad(line, 'a maze can be at most 2,048 squares wide.');
  return row.toUpperCase().replaceAll('-', TILE.water);
}

/** Blames the row that differs from most of the others, which may well be the first. */
function commonWidth(rows: string[], lines: Line[]): number {
  const counts = new Map<number, number>();
  for (const { length } of rows) counts.set(length, (counts.get(length) ?? 0) + 1);
  const [width] = [...counts].reduce((best, next) => (next[1] > best[1] ? next : best));
  const odd = rows.findIndex((row) => row.length !== width);
  if (odd < 0) return width;
  const model = lines[rows.findIndex((row) => row.length === width)]!;
  throw bad(
    lines[odd]!,
    `this row has ${rows[odd]!.length} squares, but line ${model.number} has ${width}. ` +
      'Every row must be the same length.',
  );
}

function checkStatedSize(lines: Line[], width: number, height: number): void {
  if (!lines[0]) return;
  const size = lines.flatMap((line) => line.text.match(/\d+/g)!.map(Number));
  if (size.length !== 2) throw bad(lines[0], 'give the size as two numbers, or leave it out.');
  const [a, b] = size;
  if ((a === width && b === height) || (a === height && b === width)) return;
  throw bad(lines[0], `the size says ${a} by ${b}, but the rows are ${width} by ${height}.`);
}

/** Reads a maze file, or throws an InputError that gives the line and the cause. */
export function readMaze(text: string): Maze {
  refuseLargeMazeFile(text.length);
  const all = filledLines(text);
  const firstRow = all.findIndex((line) => !/^\s*\d[\d\s,x×]*$/i.test(line.text));
  if (firstRow < 0) throw new InputError(`line 1: there are no rows of squares. Use ${LEGEND}.`);
  const lines = all.slice(firstRow);
  const tooMany = lines[MAX_MAZE_SIDE];
  if (tooMany) throw bad(tooMany, 'a maze can be at most 2,048 squares high.');

  const rows = lines.map(readRow);
  const size = { width: commonWidth(rows, lines), height: rows.length };
  checkStatedSize(all.slice(0, firstRow), size.width, size.height);

  const squares = rows.join('');
  const findOnly = (symbol: string, name: string): Maze['nemo'] => {
    const first = squares.indexOf(symbol);
    if (first < 0) return null;
    const second = squares.indexOf(symbol, first + 1);
    if (second < 0) return squareOf(size, first);
    const where = describeSquare(squareOf(size, first));
    const cause = `there is a second ${name} (${symbol}). The first is at ${where}; keep only one.`;
    throw bad(lines[squareOf(size, second).row]!, cause);
  };
  const missing = (cause: string): InputError =>
    bad(lines[0]!, `the maze that starts here has no ${cause}`);

  const dory = findOnly('D', 'Dory');
  const nemo = findOnly('N', 'Nemo');
  if (!dory) throw missing('Dory. Put a D on the square where she starts.');
  if (!nemo && !squares.includes(TILE.pearl)) throw missing('Nemo. Put an N on his square.');
  return { ...size, tiles: squares.replace(/[DN]/g, TILE.water), dory, nemo };
}

export function writeMaze(maze: Maze): string {
  const squares = [...maze.tiles];
  squares[indexOf(maze, maze.dory)] = 'D';
  if (maze.nemo) squares[indexOf(maze, maze.nemo)] = 'N';
  let text = '';
  for (let start = 0; start < squares.length; start += maze.width) {
    text += squares.slice(start, start + maze.width).join('') + '\n';
  }
  return text;
}
