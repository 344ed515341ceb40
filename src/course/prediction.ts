// A prediction is kept as the text of a file, so that it is saved, shared and graded as code is.
import type { Square } from '../maze/maze';

/** What a learner is asked to foresee: where Dory ends, or what the program prints. */
export const QUESTIONS = ['position', 'output'] as const;
export type Question = (typeof QUESTIONS)[number];

export function writeSquare({ row, column }: Square): string {
  return `row ${row}, column ${column}\n`;
}

/** The words may be left out, as in `2, 3`. */
export function readSquare(text: string): Square | null {
  const [, row, column] = /^\W*(?:row\W*)?(\d+)\W+(?:column\W*)?(\d+)\W*$/i.exec(text) ?? [];
  return row === undefined ? null : { row: Number(row), column: Number(column) };
}

/** Empty lines, and spaces at the ends of a line, cannot be seen, and so do not count. */
export function linesOfPrediction(text: string): string[] {
  return text
    .split('\n')
    .map((line) => line.trim())
    .filter(Boolean);
}
