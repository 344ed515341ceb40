import { pointOf } from '../../engine/place';
import { neighbour, type Direction, type Square } from '../../maze/maze';
import type { Scene } from './scene';

/** How Dory is drawn. Her row and column are fractions while she swims. */
export interface Pose extends Square {
  /** 1 looks right and -1 left. She passes through 0 as she turns around. */
  flip: number;
  /** In radians, nose down. */
  pitch: number;
}

const FLIP: Record<Direction, number> = { left: -1, right: 1, up: 1, down: 1 };
const PITCH: Record<Direction, number> = { left: 0, right: 0, up: -1.15, down: 1.15 };
/** The part of a move that the turn takes. */
const TURN = 0.35;
/** How far into the next square she gets before she bounces back. */
const BUMP = 0.33;

const mix = (from: number, to: number, part: number): number => from + (to - from) * part;

export const ease = (progress: number): number => (1 - Math.cos(Math.PI * progress)) / 2;

/** `progress` goes from 0 to 1 during the scene's last move. */
export function poseOf({ dory, facing, stroke, play }: Scene, progress: number): Pose {
  const caught = play?.after.hunt?.caught;
  if (caught && ease(progress) >= caught.moment) {
    return { ...pointOf(caught.dory), flip: FLIP[facing], pitch: PITCH[facing] };
  }
  if (!stroke || progress >= 1) return { ...dory, flip: FLIP[facing], pitch: PITCH[facing] };
  const { from, direction, blocked } = stroke;
  const to = neighbour(from, direction);
  const eased = ease(progress);
  const along = blocked ? BUMP * (1 - Math.abs(2 * eased - 1)) : eased;
  const turned = Math.min(1, progress / TURN);
  const wiggle = 0.13 * Math.sin(4 * Math.PI * progress);
  return {
    row: mix(from.row, to.row, along),
    column: mix(from.column, to.column, along),
    flip: mix(FLIP[stroke.facing], FLIP[direction], turned),
    pitch: mix(PITCH[stroke.facing], PITCH[direction], turned) + wiggle,
  };
}
