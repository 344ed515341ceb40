import { nearestSquare } from '../../engine/place';
import { sightAt, type World } from '../../engine/world';
import {
  describeSquare,
  indexOf,
  isObstacle,
  neighbour,
  sameSquare,
  type Maze,
  type Square,
} from '../../maze/maze';
import { plural } from '../../program/problem';
import type { Scene } from '../maze-view/scene';

/** What is on a square of a maze in which nothing has happened yet. */
export function nameOfSquare(maze: Maze, square: Square): string {
  const sight = sightAt(maze, square);
  const tile = maze.tiles[indexOf(maze, square)]!;
  return sight === 'nemo' ? 'Nemo' : ({ H: "a hunter's start", O: 'power pearl' }[tile] ?? sight);
}

/** The turtle or the hunters that are on a square. */
function othersOn({ rival, hunt }: World, square: Square): string[] {
  if (rival) return sameSquare(nearestSquare(rival), square) ? ['the turtle'] : [];
  const fleeing = hunt?.mode === 'flee' ? 'fleeing ' : '';
  return (hunt?.hunters ?? [])
    .filter((hunter) => sameSquare(nearestSquare(hunter), square))
    .map(({ id, rest }) => `the ${rest > 0 ? 'resting ' : fleeing}${id}`);
}

/** All that the picture shows of a square. `notes` are more things to say of it. */
export function describeInScene(scene: Scene, square: Square, notes: (string | false)[]): string {
  const { maze, marks, trail, recording } = scene;
  const index = indexOf(maze, square);
  const name = scene.tileAt(index) === maze.tiles[index] ? nameOfSquare(maze, square) : 'water';
  const hasDory = sameSquare(square, scene.world.dory);
  const parts = [
    hasDory && 'Dory',
    ...othersOn(scene.world, square),
    !(hasDory && name === 'water') && name,
    !hasDory && !isObstacle(maze.tiles[index]!) && trail[index]! > 0 && 'on her trail',
    marks[index]! > 0 && `marked ${recording.colors[marks[index]! - 1]}`,
    ...notes,
  ];
  return `${describeSquare(square)}: ${parts.filter(Boolean).join(', ')}`;
}

export function describeLastMove({ maze, lastMove, before, world, tally }: Scene): string {
  const [from, dory] = [before.dory, world.dory];
  // A screen reader says nothing of a text that has not changed, so waits are counted aloud.
  if (!lastMove?.direction)
    return `Dory is at ${describeSquare(dory)}${tally.waits > 0 ? `, after ${plural(tally.waits, 'wait')}` : ''}.`;
  const { kind, direction } = lastMove;
  if (kind === 'bump')
    return `Bump ${tally.bumps}: ${sightAt(maze, neighbour(from, direction))} ${direction} of ${describeSquare(from)}.`;
  return `Move ${tally.moves}: ${direction}, to ${describeSquare(dory)}${sameSquare(dory, maze.nemo) ? ', and Nemo' : ''}.`;
}
