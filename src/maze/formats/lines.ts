import { InputError } from '../input-error';
import { MAX_MAZE_SIDE, TOO_HIGH, TOO_WIDE } from './limits';

export interface TextLine {
  /** Counted from 1. */
  number: number;
  text: string;
}

/** Room for separators, padding and titles; the exact limits are checked on the squares. */
const LONGEST_LINE = 16 * MAX_MAZE_SIDE;
const MOST_LINES = 4 * MAX_MAZE_SIDE;

export function bad(line: Pick<TextLine, 'number'>, cause: string): InputError {
  return new InputError(`line ${line.number}: ${cause}`);
}

export function isFilled(line: TextLine): boolean {
  return /\S/.test(line.text);
}

/** Skips empty lines and Markdown's code fences. A line of spaces may be a row of water. */
export function* linesOf(text: string): Generator<TextLine> {
  let number = 1;
  for (const [part] of text.replace(/^\uFEFF/, '').matchAll(/\r\n?|\n|[^\r\n]+/g)) {
    if (part[0] === '\r' || part[0] === '\n') number++;
    else if (!part.startsWith('```')) yield { number, text: part };
  }
}

/** The lines of a format that draws its maze, stopping as soon as it cannot fit the limits. */
export function drawnLinesOf(text: string): TextLine[] {
  const lines: TextLine[] = [];
  for (const line of linesOf(text)) {
    if (line.text.length > LONGEST_LINE) throw bad(line, TOO_WIDE);
    if (lines.length === MOST_LINES) throw bad(line, TOO_HIGH);
    lines.push(line);
  }
  return lines;
}

/** Takes away the indentation that all the filled lines share. */
export function dedent(lines: TextLine[]): TextLine[] {
  const indent = Math.min(...lines.filter(isFilled).map(({ text }) => text.search(/\S/)));
  return lines.map(({ number, text }) => ({ number, text: text.slice(indent) }));
}

export function withoutBlankEnds(lines: TextLine[]): TextLine[] {
  return lines.slice(Math.max(0, lines.findIndex(isFilled)), lines.findLastIndex(isFilled) + 1);
}
