import { describeSquare, sameSquare, squareOf, type Maze, type Square } from '../../maze/maze';
import { sideOf } from '../../maze/thin-walls';
import { formatCount, plural } from '../../program/problem';
import type { Extras } from '../maze-view/extras';
import type { Scene } from '../maze-view/scene';

/** A longer list is too much to hear. */
const MOST_LISTED = 6;

const sentences = (parts: (string | false | null | undefined)[]): string =>
  parts.filter(Boolean).join(' ');

function list<T>(items: T[], describe: (item: T) => string): string {
  const more = items.length - MOST_LISTED;
  const listed = items.slice(0, MOST_LISTED).map(describe).join('; ') || 'none';
  return more > 0 ? `${listed}; and ${formatCount(more)} more` : listed;
}

export function describeBag(bag: number): string {
  if (bag === Infinity) return 'Her bag is endless.';
  return bag === 0 ? 'Her bag is empty.' : `Her bag holds ${plural(bag, 'shell')}.`;
}

/** Where everyone is at this moment. */
export function describeCast({ maze, world, status }: Scene, { heading, bag }: Extras): string {
  const isWithNemo = sameSquare(world.dory, maze.nemo);
  const facing = heading ? `, facing ${world.facing}` : '';
  return sentences([
    `Dory is at ${describeSquare(world.dory)}${facing}${isWithNemo ? ', with Nemo' : ''}.`,
    maze.nemo && !isWithNemo && `Nemo is at ${describeSquare(maze.nemo)}.`,
    bag && describeBag(world.bag),
    status,
  ]);
}

/** How much the maze starts with. Empty if it has no shells, paint or thin walls. */
export function describeThings({ shells = {}, paint = {}, walls = {} }: Maze): string {
  const piles = Object.values(shells);
  const total = piles.reduce((sum, count) => sum + count, 0);
  const [painted, thin] = [Object.keys(paint).length, Object.keys(walls).length];
  const parts = [
    total > 0 && `${plural(total, 'shell')} in ${plural(piles.length, 'pile')}`,
    painted > 0 && plural(painted, 'painted square'),
    thin > 0 && plural(thin, 'thin wall'),
  ].filter(Boolean);
  return parts.length > 0 ? `The maze starts with ${parts.join(', ')}.` : '';
}

/** Only the aspects in `match`. */
export function describeTarget(maze: Maze, match: readonly string[]): string {
  const { dory, facing = 'right', shells = {}, paint = {}, walls = {} } = maze;
  const lying = (things: Record<number, number | string>): string =>
    list(
      Object.entries(things),
      ([at, what]) => `${what} at ${describeSquare(squareOf(maze, +at))}`,
    );
  const wall = (id: string): string => {
    const { square, side } = sideOf(maze, +id);
    return `${side === 'down' ? 'below' : 'right of'} ${describeSquare(square)}`;
  };
  return sentences([
    match.includes('position') && `Dory ends at ${describeSquare(dory)}.`,
    match.includes('facing') && `Dory ends facing ${facing}.`,
    match.includes('shells') && `Shells: ${lying(shells)}.`,
    match.includes('paint') && `Paint: ${lying(paint)}.`,
    match.includes('walls') && `Thin walls: ${list(Object.keys(walls), wall)}.`,
  ]);
}

export function describeDiffering(squares: Square[]): string {
  return squares.length > 0 ? `Squares that differ: ${list(squares, describeSquare)}.` : '';
}
