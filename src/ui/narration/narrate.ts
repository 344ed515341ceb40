import { nearestSquare } from '../../engine/place';
import { paintAt, shellsAt, wallAt } from '../../engine/things';
import { sightAt, sightFrom, type World } from '../../engine/world';
import {
  describeSquare,
  DIRECTIONS,
  indexOf,
  isObstacle,
  sameSquare,
  type Maze,
  type Square,
} from '../../maze/maze';
import { plural } from '../../program/problem';
import { extrasOf } from '../maze-view/extras';
import type { Deed, Scene } from '../maze-view/scene';
import { describeBag } from './summary';

const SIDES = { left: 'on the left', right: 'on the right', up: 'above', down: 'below' };

/** The shells and paint on a square, and the thin walls round it. */
function thingsOn(maze: Maze, world: Pick<World, 'changes'>, square: Square): string[] {
  const index = indexOf(maze, square);
  const [shells, paint] = [shellsAt(maze, world, index), paintAt(maze, world, index)];
  const walls = DIRECTIONS.filter((side) => wallAt(maze, world, square, side));
  return [
    ...(shells > 0 ? [plural(shells, 'shell')] : []),
    ...(paint ? [`painted ${paint}`] : []),
    ...walls.map((side) => `thin wall ${SIDES[side]}`),
  ];
}

function nameOfTile(maze: Maze, square: Square): string {
  const sight = sightAt(maze, square);
  const tile = maze.tiles[indexOf(maze, square)]!;
  return sight === 'nemo' ? 'Nemo' : ({ H: "a hunter's start", O: 'power pearl' }[tile] ?? sight);
}

/** What is on a square of a maze in which nothing has happened yet. */
export function nameOfSquare(maze: Maze, square: Square): string {
  return [nameOfTile(maze, square), ...thingsOn(maze, { changes: {} }, square)].join(', ');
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
export function describeInScene(
  scene: Scene,
  square: Square,
  notes: (string | false)[],
  extras = extrasOf(scene),
): string {
  const { maze, marks, trail, recording, world } = scene;
  const index = indexOf(maze, square);
  const name = scene.tileAt(index) === maze.tiles[index] ? nameOfTile(maze, square) : 'water';
  const hasDory = extras.position && sameSquare(square, world.dory);
  const parts = [
    hasDory && (extras.heading ? `Dory, facing ${world.facing}` : 'Dory'),
    ...othersOn(world, square),
    !(hasDory && name === 'water') && name,
    ...thingsOn(maze, world, square),
    !hasDory && !isObstacle(maze.tiles[index]!) && trail[index]! > 0 && 'on her trail',
    marks[index]! > 0 && `marked ${recording.colors[marks[index]! - 1]}`,
    ...notes,
  ];
  return `${describeSquare(square)}: ${parts.filter(Boolean).join(', ')}`;
}

function describeDeed(deed: Deed, { maze, before, world }: Scene): string {
  const left = shellsAt(maze, world, indexOf(maze, before.dory));
  const stock = `${plural(left, 'shell')} here. ${describeBag(world.bag)}`;
  switch (deed.kind) {
    case 'turn':
      return `turned ${deed.side}, and faces ${world.facing}.`;
    case 'take':
      return deed.failed ? 'there is no shell here to take.' : `took a shell. ${stock}`;
    case 'put':
      return deed.failed ? 'no shell to put down. Her bag is empty.' : `put down a shell. ${stock}`;
    case 'paint':
      return deed.color ? `painted her square ${deed.color}.` : 'wiped her square.';
    case 'build':
      return `${deed.failed ? 'could not build' : 'built'} a thin wall ${SIDES[deed.side]}.`;
  }
}

export function describeLastMove(scene: Scene): string {
  const { maze, lastMove, before, world, tally, deed } = scene;
  if (deed) return `Action ${world.tick}: ${describeDeed(deed, scene)}`;
  const [from, dory] = [before.dory, world.dory];
  // A screen reader says nothing of a text that has not changed, so waits are counted aloud.
  if (!lastMove?.direction)
    return `Dory is at ${describeSquare(dory)}${tally.waits > 0 ? `, after ${plural(tally.waits, 'wait')}` : ''}.`;
  const { kind, direction } = lastMove;
  if (kind === 'bump') {
    const isThin = wallAt(maze, before, from, direction);
    const sight = isThin ? 'thin wall' : sightFrom(maze, from, direction);
    return `Bump ${tally.bumps}: ${sight} ${direction} of ${describeSquare(from)}.`;
  }
  const things = thingsOn(maze, world, dory)
    .map((thing) => `, ${thing}`)
    .join('');
  return `Move ${tally.moves}: ${direction}, to ${describeSquare(dory)}${sameSquare(dory, maze.nemo) ? ', and Nemo' : ''}${things}.`;
}
