import { stripVTControlCharacters } from 'node:util';
import type { Problem } from '../program/problem';

export const EXIT = { success: 0, failed: 1, wrongCall: 2 } as const;

export interface CommonOptions {
  json?: boolean;
  course?: string;
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** A program's text must not be able to move the cursor or rewrite what a teacher sees. */
export function plain(text: string): string {
  return stripVTControlCharacters(text).replace(/[^\P{Cc}\n\t]/gu, '');
}

export function publicProblem({ file, line, column, message }: Problem): Problem {
  return { file, line, column, message };
}

export function printProblem(label: 'error' | 'warning', problem: Problem): void {
  const { file, line, column, message } = problem;
  console.error(plain(`${file}:${line}:${column}: ${label}: ${message}`));
}
