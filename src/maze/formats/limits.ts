import { InputError } from '../input-error';

export const MAX_MAZE_SIDE = 2048;
export const MAX_MAZE_BYTES = 20_000_000;

export const TOO_WIDE = 'a maze can be at most 2,048 squares wide.';
export const TOO_HIGH = 'a maze can be at most 2,048 squares high.';

export function refuseLargeMazeFile(bytes: number): void {
  if (bytes > MAX_MAZE_BYTES) throw new InputError('A maze file can be at most 20 MB.');
}

export function refuseLargeMaze(width: number, height: number, where = ''): void {
  if (Math.max(width, height) <= MAX_MAZE_SIDE) return;
  const limit = width > MAX_MAZE_SIDE ? TOO_WIDE : TOO_HIGH;
  throw new InputError(`${where}this comes to ${width} by ${height} squares, but ${limit}`);
}
