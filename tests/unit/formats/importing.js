import { importMaze } from '../../../src/maze/import-maze';
import { writeMaze } from '../../../src/maze/maze-text';

export function load(content, answers, name = 'pasted') {
  const bytes = typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return importMaze({ name, bytes }, answers);
}

/** The maze in our symbols with a space between rows, or else the question's message. */
export function rows(...args) {
  const imported = load(...args);
  if (imported.kind === 'question') return imported.message;
  return writeMaze(imported.maze).trim().replaceAll('\n', ' ');
}

export const at = (row, column) => ({ row, column });
