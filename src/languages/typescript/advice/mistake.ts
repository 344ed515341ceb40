import { quote, type Place, type Problem } from '../../../program/problem';

/** A stretch of a file's text. Tokens and the parser's nodes both fit. */
export interface Span {
  start?: number | null;
  end?: number | null;
}

/** A mistake, before its offsets are turned into a line and a column. */
export interface Mistake {
  at: Span;
  message: string;
  /** The text that belongs at `at`, if that is sure. It makes the usual fix. */
  meant?: string | false | null;
  fix?: Problem['fix'];
}

export type Fix = NonNullable<Problem['fix']>;

/** The parser counts lines by these, so the same must be done here. */
export const LINE_BREAK = /\r\n?|[\n\u2028\u2029]/g;

export function through(first: Span, last: Span): Span {
  return { start: first.start, end: last.end };
}

export function before({ start }: Span): Span {
  return { start, end: start };
}

export function after({ end }: Span): Span {
  return { start: end, end };
}

export function fixBy(title: string, ...changes: [Span, string][]): Fix {
  const edits = changes.map(([{ start, end }, text]) => ({ start: start!, end: end!, text }));
  return { title, edits };
}

export function changeTo(span: Span, text: string): Fix {
  return fixBy(`Change to ${quote(text.trim())}`, [span, text]);
}

export function placeAt(file: { name: string; text: string }, offset: number): Place {
  const lines = file.text.slice(0, offset).split(LINE_BREAK);
  return { file: file.name, line: lines.length, column: lines.at(-1)!.length + 1 };
}

export function toProblem(
  file: { name: string; text: string },
  { at, message, meant, fix = meant ? changeTo(at, meant) : undefined }: Mistake,
): Problem {
  const [firstLine] = file.text.slice(at.start!, at.end!).split(LINE_BREAK, 1);
  const length = Math.max(1, firstLine!.length);
  return { kind: 'compile', ...placeAt(file, at.start!), length, message, ...(fix && { fix }) };
}
