// The world that a run must leave, and how a run's own differs from it.
import { pictureOf } from '../engine/picture';
import { worldAfter, worldsAlong } from '../engine/route';
import { paintAt, shellsAt, wallAt } from '../engine/things';
import { start, type World } from '../engine/world';
import { hexOf } from '../maze/colors';
import { indexOf, neighbour, sameSquare, squareOf } from '../maze/maze';
import type { Direction, Maze, Square } from '../maze/maze';
import { sideOf } from '../maze/thin-walls';
import { EVENT, eventAt, eventCount, type Trace } from '../program/trace';
import type { Difference } from './difference';

export const WORLD_ASPECTS = ['shells', 'paint', 'walls', 'position', 'facing'] as const;
export type WorldAspect = (typeof WORLD_ASPECTS)[number];

export type Mismatch = { at: Square } & (
  | { aspect: 'shells'; got: number; wanted: number }
  | { aspect: 'paint'; got: string; wanted: string }
  | { aspect: 'walls'; side: Direction; isWanted: boolean }
  | { aspect: 'position'; wanted: Square }
  | { aspect: 'facing'; got: Direction; wanted: Direction }
);

export function worldAspectsIn(match: readonly string[]): WorldAspect[] {
  return WORLD_ASPECTS.filter((aspect) => match.includes(aspect));
}

export function finalPicture(maze: Maze, { game, moves, paints }: Trace): Maze {
  return pictureOf(maze, worldAfter({ maze, game }, moves, paints));
}

/** What does not count stays as it starts, so that a target shows only what is asked for. */
export function targetFrom(maze: Maze, end: Maze, aspects: WorldAspect[]): Maze {
  const from = (aspect: WorldAspect): Maze => (aspects.includes(aspect) ? end : maze);
  return {
    ...maze,
    bag: undefined,
    shells: from('shells').shells,
    paint: from('paint').paint,
    walls: from('walls').walls,
    dory: from('position').dory,
    facing: from('facing').facing,
  };
}

const shadeOf = (color: string): string => hexOf(color) ?? color;

function keysOf(a: object | undefined, b: object | undefined): number[] {
  return Object.keys({ ...a, ...b }).map(Number);
}

function mismatchesIn(aspect: WorldAspect, end: Maze, target: Maze): Mismatch[] {
  switch (aspect) {
    case 'shells':
      return keysOf(end.shells, target.shells).flatMap((index) => {
        const [got, wanted] = [end.shells?.[index] ?? 0, target.shells?.[index] ?? 0];
        return got === wanted ? [] : { aspect, at: squareOf(end, index), got, wanted };
      });
    case 'paint':
      return keysOf(end.paint, target.paint).flatMap((index) => {
        const [got, wanted] = [end.paint?.[index] ?? '', target.paint?.[index] ?? ''];
        const at = squareOf(end, index);
        return shadeOf(got) === shadeOf(wanted) ? [] : { aspect, at, got, wanted };
      });
    case 'walls':
      return keysOf(end.walls, target.walls).flatMap((id) => {
        const { square: at, side } = sideOf(end, id);
        const isWanted = target.walls?.[id] === true;
        return end.walls?.[id] === target.walls?.[id] ? [] : { aspect, at, side, isWanted };
      });
    case 'position':
      return sameSquare(end.dory, target.dory)
        ? []
        : [{ aspect, at: end.dory, wanted: target.dory }];
    case 'facing': {
      const [got, wanted] = [end.facing ?? 'right', target.facing ?? 'right'];
      return got === wanted ? [] : [{ aspect, at: end.dory, got, wanted }];
    }
  }
}

/** The thing that is wrong in the end, as it is in this world. */
function stateOf(mismatch: Mismatch, maze: Maze, world: World): unknown {
  switch (mismatch.aspect) {
    case 'shells':
      return shellsAt(maze, world, indexOf(maze, mismatch.at));
    case 'paint':
      return paintAt(maze, world, indexOf(maze, mismatch.at));
    case 'walls':
      return wallAt(maze, world, mismatch.at, mismatch.side);
    case 'position':
      return indexOf(maze, world.dory);
    case 'facing':
      return world.facing;
  }
}

/** The event that last changed it, if any did. */
function lastChange(mismatch: Mismatch, maze: Maze, trace: Trace): number | undefined {
  const level = { maze, game: trace.game };
  let state = stateOf(mismatch, maze, start(level));
  let move = -1;
  for (const world of worldsAlong(level, trace.moves.slice(0, trace.endedAt), trace.paints)) {
    const next = stateOf(mismatch, maze, world);
    if (next !== state) [state, move] = [next, world.tick - 1];
  }
  for (let index = eventCount(trace) - 1; index >= 0; index--) {
    const { kind, value } = eventAt(trace, index);
    if (kind === EVENT.move && value === move) return index;
  }
  return undefined;
}

/** A wall belongs to the squares on both of its sides. */
function squaresToMark(it: Mismatch): Square[] {
  if (it.aspect === 'walls') return [it.at, neighbour(it.at, it.side)];
  return it.aspect === 'position' ? [it.at, it.wanted] : [it.at];
}

export function compareWorld(
  maze: Maze,
  trace: Trace,
  target: Maze,
  aspects: WorldAspect[],
): Difference | null {
  if (aspects.length === 0) return null;
  const end = finalPicture(maze, trace);
  const all = aspects.flatMap((aspect) => mismatchesIn(aspect, end, target));
  const [first] = all;
  if (!first) return null;
  const marked = all.flatMap(squaresToMark);
  const squares = [...new Map(marked.map((square) => [indexOf(maze, square), square])).values()];
  const others = new Set(all.map(({ at }) => indexOf(maze, at))).size - 1;
  return {
    mistake: { kind: 'wrong-world', first, others, squares },
    events: eventCount(trace),
    lastChange: lastChange(first, maze, trace),
  };
}
