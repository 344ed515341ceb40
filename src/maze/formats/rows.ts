import { MAX_MAZE_SIDE, TOO_HIGH, TOO_WIDE } from './limits';
import { bad, dedent, isFilled, withoutBlankEnds, type TextLine } from './lines';
import { commonest } from '../tally';

export interface Row {
  line: TextLine;
  /** In upper case. */
  symbols: string[];
}

export type CellSplitter = (text: string, separator: string) => string[];

/** The symbol of a space or an empty cell. */
export const BLANK = ' ';

/** Where a file spells out its water, a blank at the edge is a margin and not a square. */
const WATER_SYMBOL = /^[.\-_0]$/;

const isMark = (symbol: string): boolean => symbol !== BLANK;
const widthsOf = (rows: Row[]): number[] => rows.map(({ symbols }) => symbols.length);
const isRectangle = (rows: Row[]): boolean => new Set(widthsOf(rows)).size === 1;
const spellsWater = (rows: Row[]): boolean =>
  rows.some(({ symbols }) => symbols.some((symbol) => WATER_SYMBOL.test(symbol)));

function reshape(rows: Row[], change: (symbols: string[]) => string[]): Row[] {
  return rows.map(({ line, symbols }) => ({ line, symbols: change(symbols) }));
}

function trimEnds(rows: Row[]): Row[] {
  return reshape(rows, (symbols) => symbols.slice(0, symbols.findLastIndex(isMark) + 1));
}

function padTo(width: number, rows: Row[]): Row[] {
  return reshape(rows, (symbols) => Array.from({ length: width }, (_, at) => symbols[at] ?? BLANK));
}

function rowsOf(lines: TextLine[], split: (text: string) => string[]): Row[] {
  return lines.map((line, index) => {
    if (index === MAX_MAZE_SIDE) throw bad(line, TOO_HIGH);
    const symbols = split(line.text.toUpperCase());
    // One more is allowed for a separator at the end of the line.
    if (symbols.length > MAX_MAZE_SIDE + 1) throw bad(line, TOO_WIDE);
    return { line, symbols };
  });
}

/** Blames the row that differs from most of the others, which may well be the first. */
export function requireRectangle(rows: Row[]): Row[] {
  const width = commonest(widthsOf(rows));
  const model = rows.find(({ symbols }) => symbols.length === width)!.line;
  const odd = rows.find(({ symbols }) => symbols.length !== width);
  if (odd) {
    const { length } = odd.symbols;
    const squares = length === 1 ? '1 square' : `${length} squares`;
    throw bad(
      odd.line,
      `this row has ${squares}, but line ${model.number} has ${width}. ` +
        'Every row must be the same length.',
    );
  }
  if (width > MAX_MAZE_SIDE) throw bad(model, TOO_WIDE);
  return rows;
}

/** Editors drop blanks at the end of a line, so short rows are filled up with water. */
function restoreEnds(rows: Row[]): Row[] {
  const trimmed = trimEnds(rows);
  const widths = widthsOf(trimmed);
  const widest = Math.max(...widths);
  const stickingOut = widths.filter((width) => width === widest).length === 1;
  const othersAgree = rows.length > 2 && new Set(widths).size === 2;
  return stickingOut && othersAgree && !isRectangle(rows) ? trimmed : padTo(widest, trimmed);
}

export function charactersOf(text: string): string[] {
  // U+FE0F only asks for an emoji's coloured form.
  return [...text.replaceAll('\uFE0F', '').replace(/\s/g, BLANK)];
}

export function packedRows(lines: TextLine[]): Row[] {
  return rowsOf(lines.filter(isFilled), (text) => charactersOf(text.replace(/\s+/g, '')));
}

/** A character a square. Spaces are water only where the rows make no sense without them. */
export function characterRows(lines: TextLine[]): Row[] {
  const packed = packedRows(lines);
  const texts = packed.map(({ line }) => line.text.trim());
  const hasInnerSpaces = texts.some((text) => /\s/.test(text));
  const isSpacedOut = !texts.some((text) => /\S\S|\s\s/u.test(text));
  const hasWater = spellsWater(packed);
  if (isRectangle(packed) && (hasWater || isSpacedOut || !hasInnerSpaces)) {
    return requireRectangle(packed);
  }

  const drawn = dedent(withoutBlankEnds(lines));
  const longest = Math.max(...texts.map(({ length }) => length));
  const kept = drawn.filter((line) => isFilled(line) || line.text.length >= longest);
  const usesEveryColumn = kept.some(({ text }) => /^(..)*?.\S/su.test(text));
  const spaced = rowsOf(kept, (text) =>
    charactersOf(text.trimEnd()).filter((_, at) => usesEveryColumn || at % 2 === 0),
  );
  const hasBlanks = spaced.some(({ symbols }) => symbols.includes(BLANK));
  const linesAgree = new Set(kept.map(({ text }) => text.length)).size === 1;
  if (linesAgree) return requireRectangle(padTo(Math.max(...widthsOf(spaced)), spaced));
  if (!hasBlanks || !hasInnerSpaces) return requireRectangle(packed);
  return requireRectangle(hasWater ? spaced : restoreEnds(spaced));
}

function isWalledIn(rows: Row[]): boolean {
  if (rows.length < 3 || rows[0]!.symbols.length < 3) return false;
  const sides = rows.slice(1, -1).flatMap(({ symbols }) => [symbols[0]!, symbols.at(-1)!]);
  const border = [...rows[0]!.symbols, ...sides, ...rows.at(-1)!.symbols];
  const wall = commonest(border);
  return isMark(wall) && border.filter((symbol) => symbol !== wall).length <= 2;
}

function withoutMargins(rows: Row[]): Row[] {
  const filled = rows.filter(({ symbols }) => symbols.some(isMark));
  const left = Math.min(...filled.map(({ symbols }) => symbols.findIndex(isMark)));
  const right = Math.max(...filled.map(({ symbols }) => symbols.findLastIndex(isMark)));
  return reshape(filled, (symbols) => symbols.slice(left, right + 1));
}

function symbolOfCell(cell: string): string {
  const text = cell.trim();
  // A program may save 1 as 1.0 or 1.000E+00.
  return /^\d+(\.\d+|(\.\d+)?E[+-]\d+)$/.test(text) ? String(Number(text)) : text || BLANK;
}

/** A spreadsheet: a cell a square, and an empty cell for water. */
export function cellRows(lines: TextLine[], separator: string, split: CellSplitter): Row[] {
  const rows = rowsOf(
    lines.filter((line) => isFilled(line) || line.text.includes(separator)),
    (text) => split(text, separator).map(symbolOfCell),
  );
  const inner = withoutMargins(rows);
  if (inner.length === 0) throw bad(rows[0]!.line, 'every cell is empty.');
  if (spellsWater(rows) || (isRectangle(inner) && isWalledIn(inner))) {
    return requireRectangle(isRectangle(inner) ? inner : trimEnds(inner));
  }
  // Tabs at the end of a line get lost, as spaces do.
  return requireRectangle(separator === '\t' ? padTo(Math.max(...widthsOf(rows)), rows) : rows);
}

/** The character between a spreadsheet's cells, or null for plain rows of characters. */
export function separatorOf(lines: TextLine[]): string | null {
  const texts = lines.filter(isFilled).map(({ text }) => text);
  const punctuation = [';', ','].find(
    (mark) =>
      texts.at(-1)?.includes(mark) &&
      texts.filter((text) => text.includes(mark)).length * 2 >= texts.length,
  );
  if (punctuation) return punctuation;
  // Tabs also indent, but then they stand beside several squares at once.
  const tabbed = texts.filter((text) => text.includes('\t')).map((text) => text.trim());
  const partsCells = tabbed.some((text) => text.includes('\t'));
  const isSparse =
    tabbed.length > 0 &&
    texts.every((text) => text.trim().length === 1) &&
    new Set(texts.map((text) => text.search(/\S/))).size > 1;
  return partsCells || isSparse ? '\t' : null;
}
