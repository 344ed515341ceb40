import { directionOfLetter, type Maze, type Square } from '../maze/maze';
import { start, step } from './world';

/** Where Dory is at the start and after each of these moves, given as LRUD in either case. */
export function squaresAlong(maze: Maze, moves: string): Square[] {
  const level = { maze };
  let world = start(level);
  const squares = [world.dory];
  for (const letter of moves) {
    world = step(level, world, { dory: directionOfLetter(letter) });
    squares.push(world.dory);
  }
  return squares;
}
