import { moveOf } from '../../engine/moves';
import { pointOf } from '../../engine/place';
import { wallAt } from '../../engine/things';
import { middleOf, neighbour, type Direction, type Square } from '../../maze/maze';
import type { Scene } from './scene';
import type { Pose } from './world-painter';

const FLIP: Record<Direction, number> = { left: -1, right: 1, up: 1, down: 1 };
const PITCH: Record<Direction, number> = { left: 0, right: 0, up: -1.15, down: 1.15 };
/** In radians, clockwise from the right. */
export const BEARINGS: Record<Direction, number> = {
  right: 0,
  down: Math.PI / 2,
  left: Math.PI,
  up: -Math.PI / 2,
};
/** The part of a move that the turn takes. */
const TURN = 0.35;
/** How far into the next square she gets before she bounces back. A thin wall halves it. */
const BUMP = 0.33;

export const mix = (from: number, to: number, part: number): number => from + (to - from) * part;

export const ease = (progress: number): number => (1 - Math.cos(Math.PI * progress)) / 2;

/** A `part` of the way from facing one way to facing another. */
type Attitude = (from: Direction, to: Direction, part: number) => Omit<Pose, 'x' | 'y'>;

const freely: Attitude = (from, to, part) => ({
  flip: mix(FLIP[from], FLIP[to], part),
  pitch: mix(PITCH[from], PITCH[to], part),
});

/** Her pitch is her bearing. She turns the short way, and rolls so as not to lie on her back. */
const byHeading: Attitude = (from, to, part) => {
  const off = BEARINGS[to] - BEARINGS[from];
  const pitch = BEARINGS[from] + Math.atan2(Math.sin(off), Math.cos(off)) * part;
  return { flip: 1, pitch, roll: Math.cbrt(mix(FLIP[from], FLIP[to], part)) };
};

/** Dory's pose. `progress` goes from 0 to 1 during the scene's last move. */
export function poseOf(scene: Scene, progress: number, hasHeading = false): Pose {
  const { before, world, lastMove, recording, deed } = scene;
  const attitude = hasHeading ? byHeading : freely;
  const still = (square: Square, way: Direction): Pose => ({
    ...middleOf(square),
    ...attitude(way, way, 0),
  });
  const eased = ease(progress);
  const caught = world.hunt?.caught;
  if (caught && eased >= caught.moment) {
    // The world already has her back at the start, and facing right.
    const { direction } = moveOf(recording.moves[before.tick]!);
    return still(pointOf(caught.dory), direction ?? before.facing);
  }
  const { dory, facing } = caught ? before : world;
  const pose = still(dory, facing);
  if (progress >= 1) return pose;
  if (deed?.kind === 'turn') return { ...pose, ...attitude(before.facing, facing, eased) };
  // She shakes her head at what cannot be done, and bobs up from her work.
  if (deed?.failed) return { ...pose, x: pose.x + 0.06 * Math.sin(6 * Math.PI * progress) };
  if (deed) return { ...pose, y: pose.y - 0.12 * Math.sin(Math.PI * progress) };
  if (!lastMove?.direction) return pose;
  const { kind, direction } = lastMove;
  const isThin = wallAt(scene.maze, before, before.dory, direction);
  const part = kind === 'bump' ? (isThin ? BUMP / 2 : BUMP) * (1 - Math.abs(2 * eased - 1)) : eased;
  const turned = attitude(before.facing, direction, Math.min(1, progress / TURN));
  return {
    ...middleOf(pointOf({ from: before.dory, to: neighbour(before.dory, direction), part })),
    ...turned,
    pitch: turned.pitch + 0.13 * Math.sin(4 * Math.PI * progress),
  };
}
