import { TILE } from '../maze';
import { gridOf } from './grid';
import { refuseLargeMaze } from './limits';
import { bad, dedent, isFilled, type TextLine } from './lines';
import type { Reading } from './reading';
import { BLANK, type Row } from './rows';
import { commonest } from '../tally';

const WALL_LINE = /^\s*([+o])(?![a-z]{2})[^|]*(-\1|\1-)/i;
const STROKES = /[-+|=]/;

/** The columns from one corner to the next. */
function pitchOf(top: TextLine, corner: string): number {
  const gaps = top.text.trim().split(corner).slice(1, -1);
  const pitch = gaps.length > 0 ? commonest(gaps.map(({ length }) => length)) + 1 : 0;
  if (pitch < 2) throw bad(top, `put a "${corner}" at each corner, with "-" or spaces between.`);
  return pitch;
}

/** Even squares are what stands on the corners' columns, and odd ones what lies between. */
function readLine(line: TextLine, pitch: number, width: number, corner: string | null): Row {
  const text = line.text.trimEnd().toUpperCase();
  const end = ((width - 1) / 2) * pitch + 1;
  const misplaced = (at: number): Error =>
    bad(line, `"${text[at]}" does not line up with the corners of the top wall.`);
  if (text.length > end) throw misplaced(text.length - 1);

  const symbols = Array.from({ length: width }, (_, column) => {
    const start = Math.floor(column / 2) * pitch + (column % 2);
    const part = text.slice(start, start + (column % 2 ? pitch - 1 : 1));
    if (column % 2 === 0) {
      return STROKES.test(part) || part === corner ? TILE.wall : part.trim() || BLANK;
    }
    const stray = part.search(corner === 'O' ? /[|O]/ : /[|+]/);
    if (stray >= 0) throw misplaced(start + stray);
    if (!corner || !/[-=]/.test(part)) return part.trim() || BLANK;
    if (/^[-=]+$|^ [-=]+ $/.test(part)) return TILE.wall;
    throw bad(line, `"${part}" is only part of a wall. Draw it from corner to corner.`);
  });
  return { line, symbols };
}

/** A cell may be drawn several lines high, with its mark on any of them. */
function mergeInto(above: Row, below: Row): void {
  below.symbols.forEach((symbol, column) => {
    const other = above.symbols[column];
    if (symbol === other) return;
    if ([symbol, other].includes(TILE.wall) || ![symbol, other].includes(BLANK)) {
      throw bad(below.line, 'a line of corners and walls is missing above this one.');
    }
    if (other === BLANK) above.symbols[column] = symbol;
  });
}

/** `+--+` and micromouse `o---o`. Thin walls become squares: w cells give 2w + 1. */
export function readDrawnWalls(all: TextLine[]): Reading | null {
  const topAt = all.findIndex(({ text }) => WALL_LINE.test(text));
  if (topAt < 0 || !all.some(({ text }) => text.includes('|'))) return null;
  const above = all.slice(0, topAt).filter(isFilled);
  const broken = above.find(({ text }) => /^\s*[|+]|[+o]-+[+o]/i.test(text));
  if (broken) throw bad(broken, 'the top wall must come first, drawn like +--+--+.');

  const lines = dedent(all.slice(topAt).filter(isFilled));
  const top = lines[0]!;
  const corner = top.text.trim()[0]!;
  const pitch = pitchOf(top, corner);
  const width = 2 * Math.round((top.text.trimEnd().length - 1) / pitch) + 1;
  refuseLargeMaze(width, 1, `line ${top.number}: `);

  const rows: Row[] = [];
  for (const line of lines) {
    const hasCorners = line.text[0] === corner || /[-+]/.test(line.text);
    const row = readLine(line, pitch, width, hasCorners ? corner.toUpperCase() : null);
    const expectsCorners = rows.length % 2 === 0;
    // Cells with no wall at either end and none between them are drawn as a blank line.
    if (hasCorners && !expectsCorners) {
      if (line.number === rows.at(-1)!.line.number + 1) {
        throw bad(line, 'a line of cells, like |  |  |, is missing above this one.');
      }
      rows.push({ line, symbols: row.symbols.map(() => BLANK) });
    }
    if (!hasCorners && expectsCorners) mergeInto(rows.at(-1)!, row);
    else rows.push(row);
    refuseLargeMaze(width, rows.length, `line ${line.number}: `);
  }
  if (rows.length % 2 === 0 || rows.length === 1) {
    throw bad(lines.at(-1)!, 'the drawing must end with its bottom wall.');
  }
  return { format: 'drawn walls', grid: { ...gridOf(rows), title: above[0]?.text.trim() } };
}
