import type { Maze, Square, TILE } from './maze';
import { readMaze } from './maze-text';

export type Role = keyof typeof TILE | 'dory' | 'nemo';

export interface ImportAnswers {
  legend?: Record<string, Role>;
  dory?: Square;
  nemo?: Square;
}

export type Imported =
  | { kind: 'maze'; maze: Maze; format: string }
  | {
      kind: 'question';
      message: string;
      symbols: { symbol: string; count: number; role: Role | null }[];
      width: number;
      height: number;
      cells: string[];
      preview: Omit<Maze, 'dory'> & { dory: Square | null };
      missing: ('dory' | 'nemo')[];
    };

export function importMaze(
  file: { name: string; bytes: Uint8Array },
  answers: ImportAnswers = {},
): Imported {
  const maze = readMaze(new TextDecoder().decode(file.bytes));
  return { kind: 'maze', maze: { ...maze, dory: answers.dory ?? maze.dory }, format: 'text' };
}
