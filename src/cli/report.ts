import { plainJson, plainText } from '../program/plain-text';
import type { Problem } from '../program/problem';

export const EXIT = { success: 0, failed: 1, wrongCall: 2 } as const;

export interface CommonOptions {
  json?: boolean;
  course?: string;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${plainJson(value)}\n`);
}

/** A program's text must not be able to move the cursor or rewrite what a teacher sees. */
export const plain = plainText;

/** `value` for --json, and otherwise `text`. */
export function printResult({ json }: CommonOptions, value: unknown, text: string): void {
  if (json) printJson(value);
  else console.log(plain(text));
}

export function publicProblem({ file, line, column, message }: Problem): Omit<Problem, 'kind'> {
  return { file, line, column, message };
}

export function printProblem(label: 'error' | 'warning', problem: Problem): void {
  const { file, line, column, message } = problem;
  console.error(plain(`${file}:${line}:${column}: ${label}: ${message}`));
}
