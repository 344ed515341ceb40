import { describeSquare, squareOf } from '../maze';
import { checkStatedSize, splitHeading } from './heading';
import { OUR_SYMBOLS } from './legends';
import { bad, isFilled, type TextLine } from './lines';
import { cellRows, characterRows, separatorOf, type CellSplitter, type Row } from './rows';

/** What every format comes down to: a symbol for each square, whose meaning a legend gives. */
export interface Grid {
  width: number;
  height: number;
  /** Row by row. */
  cells: string[];
  /** The line of the file that each row comes from, in the formats that have one. */
  lines?: TextLine[];
  title?: string | null;
}

export function gridOf(rows: Row[]): Grid {
  const cells: string[] = [];
  for (const { symbols } of rows) cells.push(...symbols);
  const lines = rows.map(({ line }) => line);
  return { width: rows[0]!.symbols.length, height: rows.length, cells, lines };
}

/** "line 3: " for a square on that line, to go in front of a cause. */
export function placeOf(grid: Grid, index: number): string {
  const line = grid.lines?.[squareOf(grid, index).row];
  return line ? `line ${line.number}: ` : '';
}

export function describeSecond(grid: Grid, name: string, [first, second]: number[]): string {
  const where = describeSquare(squareOf(grid, first!));
  const cause = `there is a second ${name} (${grid.cells[second!]}). The first is at ${where}`;
  return `${placeOf(grid, second!)}${cause}; keep only one.`;
}

export interface GridOptions {
  /** Symbols beyond our own that tell a row from a title. */
  symbols?: string[];
  /** The plain split is enough unless cells are quoted, and needs no CSV library. */
  splitCells?: CellSplitter;
}

/** Reads rows of characters or of spreadsheet cells, below an optional title and size. */
export function readGrid(lines: TextLine[], options: GridOptions = {}): Grid {
  const { symbols = [], splitCells = (text, separator) => text.split(separator) } = options;
  const { title, sizeLines, body } = splitHeading(lines, [...OUR_SYMBOLS.keys(), ...symbols]);
  if (!body.some(isFilled)) {
    throw bad({ number: 1 }, 'there are no rows of squares. Write a line for each row, as in D..N');
  }
  const separator = separatorOf(body);
  const grid = gridOf(separator ? cellRows(body, separator, splitCells) : characterRows(body));
  checkStatedSize(sizeLines, grid.width, grid.height);
  return { ...grid, title };
}
