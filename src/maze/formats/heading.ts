import { bad, isFilled, type TextLine } from './lines';

/** What stands above the rows, and the rows themselves. */
export interface Parts {
  title: string | null;
  sizeLines: TextLine[];
  body: TextLine[];
}

const WORD = /\p{L}+/gu;
const NUMBERS = /^\s*\d[\d\s,;x×]*$/i;

/** What parts a title from the rows: an underline, or a spreadsheet's empty row. */
const BELOW_TITLE = /^\s*(={3,}|[,;])[\s,;]*$/;

/** Enough rows to meet the symbols that a file uses, without reading all of a large one. */
const SAMPLE_ROWS = 20;

function squaresIn(text: string): string {
  return text.replace(/[\s,;"]/g, '');
}

function wordsIn(text: string): string[] {
  const words = text.toUpperCase().match(WORD) ?? [];
  return words.filter((word) => new Set(word).size >= (/^[A-Z]+$/.test(word) ? 3 : 2));
}

/** Whether one cell of a row holds a word, as in `1,wall,1` or `D . shark . .` */
function hasCellsOfSquares(text: string, known: Set<string>): boolean {
  const knownShare = (separator: RegExp): number => {
    const cells = text.toUpperCase().split(separator).filter(Boolean);
    return cells.filter((cell) => known.has(cell.trim())).length / cells.length;
  };
  return knownShare(/[,;\t]/) >= 1 / 2 || knownShare(/\s/) > 1 / 2 || /^[,;]+\w+[,;]*$/.test(text);
}

/**
 * A title has a word that is not made of squares. A line that could as well be a mistyped row
 * counts as a row, so that it gets a message and is never dropped in silence.
 */
function isTitle(text: string, known: Set<string>, rowLength: number): boolean {
  const countKnown = (part: string): number => [...part].filter((each) => known.has(each)).length;
  const words = wordsIn(text).filter((word) => countKnown(word) < word.length);
  if (words.length === 0 || hasCellsOfSquares(text, known)) return false;

  const squares = squaresIn(text).toUpperCase();
  const besideWords = countKnown(squares) - countKnown(words.join(''));
  if (besideWords * 2 >= squares.length) return false;
  const offBy = Math.abs(squares.length - rowLength);
  if (/\S\s+\S/.test(text)) return offBy > 0 || besideWords === 0;

  // A single word is the hardest to tell from a row, and more so at a row's length.
  if (offBy > 1) return besideWords <= 1;
  const isCapitals = offBy === 0 && /^[A-Z]+$/.test(text.trim());
  return besideWords === 0 && countKnown(squares) * 2 < squares.length && !isCapitals;
}

function numbersIn(lines: TextLine[]): number[] {
  return lines.flatMap(({ text }) => text.match(/\d+/g)!.map(Number));
}

/** In a grid of digits, two numbers are its size only if one of them counts the rows. */
function countSizeLines(lines: TextLine[]): number {
  const first = lines.findIndex(({ text }) => !NUMBERS.test(text));
  if (first >= 0 && !lines.slice(first).some(({ text }) => /\d/.test(text))) return first;
  const count = [1, 2].find((count) => {
    const above = lines.slice(0, count);
    if (!above.every(({ text }) => NUMBERS.test(text) && !/\b0/.test(text))) return false;
    const size = numbersIn(above);
    return size.length === 2 && size.includes(lines.length - count) && Math.min(...size) > 1;
  });
  return count ?? 0;
}

/** `usual` are symbols that a row may hold even if no other row does. */
export function splitHeading(lines: TextLine[], usual: Iterable<string>): Parts {
  const filled = lines.filter(isFilled);
  const sample = filled.slice(-SAMPLE_ROWS).map(({ text }) => text);
  const plainRows = sample.filter((text, at) => at === sample.length - 1 || !wordsIn(text)[0]);
  const known = new Set([...usual, ...squaresIn(plainRows.join('')).toUpperCase()]);
  const rowLength = [...squaresIn(sample.at(-1) ?? '')].length;

  const isAbove = ({ text }: TextLine, at: number): boolean =>
    at < filled.length - 1 &&
    (isTitle(text, known, rowLength) || (at > 0 && BELOW_TITLE.test(text)));
  let titles = 0;
  while (filled[titles] && isAbove(filled[titles]!, titles)) titles++;
  const sizes = countSizeLines(filled.slice(titles));
  const lastAbove = filled[titles + sizes - 1]?.number ?? 0;
  const below = lines.filter(({ number }) => number > lastAbove);
  return {
    title: titles > 0 ? filled[0]!.text.replace(/[,;"\s]+/g, ' ').trim() : null,
    sizeLines: filled.slice(titles, titles + sizes),
    body: titles > 0 ? below.slice(below.findIndex(isFilled)) : below,
  };
}

export function checkStatedSize(lines: TextLine[], width: number, height: number): void {
  if (!lines[0]) return;
  const size = numbersIn(lines);
  if (size.length !== 2) throw bad(lines[0], 'give the size as two numbers, or leave it out.');
  const [a, b] = size;
  if ((a === width && b === height) || (a === height && b === width)) return;
  throw bad(lines[0], `the size says ${a} by ${b}, but the rows are ${width} by ${height}.`);
}
