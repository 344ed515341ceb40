import { moveOf } from '../../engine/moves';
import { pointOf } from '../../engine/place';
import { middleOf, neighbour, type Direction, type Square } from '../../maze/maze';
import type { Scene } from './scene';
import type { Pose } from './world-painter';

const FLIP: Record<Direction, number> = { left: -1, right: 1, up: 1, down: 1 };
const PITCH: Record<Direction, number> = { left: 0, right: 0, up: -1.15, down: 1.15 };
/** The part of a move that the turn takes. */
const TURN = 0.35;
/** How far into the next square she gets before she bounces back. */
const BUMP = 0.33;

const mix = (from: number, to: number, part: number): number => from + (to - from) * part;

export const ease = (progress: number): number => (1 - Math.cos(Math.PI * progress)) / 2;

function stillPose(square: Square, facing: Direction): Pose {
  return { ...middleOf(square), flip: FLIP[facing], pitch: PITCH[facing] };
}

/** Dory's pose. `progress` goes from 0 to 1 during the scene's last move. */
export function poseOf({ before, world, lastMove, recording }: Scene, progress: number): Pose {
  const eased = ease(progress);
  const caught = world.hunt?.caught;
  if (caught && eased >= caught.moment) {
    // The world already has her back at the start, and facing right.
    const { direction } = moveOf(recording.moves[before.tick]!);
    return stillPose(pointOf(caught.dory), direction ?? before.facing);
  }
  const { dory, facing } = caught ? before : world;
  if (!lastMove?.direction || progress >= 1) return stillPose(dory, facing);
  const { kind, direction } = lastMove;
  const part = kind === 'bump' ? BUMP * (1 - Math.abs(2 * eased - 1)) : eased;
  const turned = Math.min(1, progress / TURN);
  const wiggle = 0.13 * Math.sin(4 * Math.PI * progress);
  return {
    ...middleOf(pointOf({ from: before.dory, to: neighbour(before.dory, direction), part })),
    flip: mix(FLIP[before.facing], FLIP[direction], turned),
    pitch: mix(PITCH[before.facing], PITCH[direction], turned) + wiggle,
  };
}
