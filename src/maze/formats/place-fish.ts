import {
  describeSquare,
  indexOf,
  isInside,
  isObstacle,
  sameSquare,
  squareOf,
  TILE,
  type Maze,
  type Square,
} from '../maze';
import { reachable } from '../shortest-path';
import { describeSecond, type Grid } from './grid';
import type { Legend } from './legends';

export type Fish = 'dory' | 'nemo';
export type Preview = Omit<Maze, 'dory'> & { dory: Square | null };

export interface Placing {
  preview: Preview;
  /** Why each fish that the maze needs has no square. */
  missing: Map<Fish, string>;
}

export interface PlacingRules {
  /** The user's squares, which come before any mark. */
  chosen: Partial<Record<Fish, Square>>;
  /** Whether Nemo takes the nearest of several marks, or they are a mistake. */
  takesNearest: boolean;
  /** Whether a maze with neither Nemo nor pearls lacks something. */
  needsGoal: boolean;
}

const NAMES = { dory: 'Dory', nemo: 'Nemo' };

/** The tiles, with water for both fish and for unknown symbols, and where the fish are marked. */
export function applyLegend(
  grid: Grid,
  legend: Legend,
): { tiles: string } & Record<Fish, number[]> {
  const marks: Record<Fish, number[]> = { dory: [], nemo: [] };
  const tiles = grid.cells.map((symbol, index) => {
    const role = legend.get(symbol) ?? 'water';
    if (role !== 'dory' && role !== 'nemo') return TILE[role];
    marks[role].push(index);
    return TILE.water;
  });
  return { tiles: tiles.join(''), ...marks };
}

function gapsInBorder({ width, height, tiles }: Preview): Square[] {
  const gaps: Square[] = [];
  for (let row = 0; row < height; row++) {
    const step = row === 0 || row === height - 1 ? 1 : Math.max(1, width - 1);
    for (let column = 0; column < width; column += step) {
      if (!isObstacle(tiles[row * width + column]!)) gaps.push({ row, column });
    }
  }
  return gaps;
}

/** By moves, not as the crow flies. The first mark where none can be reached. */
function nearest({ dory, ...maze }: Preview, marks: number[]): number {
  if (!dory || marks.length === 1) return marks[0]!;
  const goals = new Set(marks);
  for (const [at] of reachable({ ...maze, dory }, [indexOf(maze, dory)]))
    if (goals.has(at)) return at;
  return marks[0]!;
}

function whyNot(maze: Preview, square: Square): string | null {
  if (!isInside(maze, square)) return 'it is outside the maze';
  if (isObstacle(maze.tiles[indexOf(maze, square)]!)) return 'it is not water';
  return sameSquare(square, maze.dory) ? 'Dory is there' : null;
}

/** Why this fish cannot be put there, as a sentence. Null if it can. */
export function refusalOf(maze: Preview, fish: Fish, square: Square): string | null {
  const cause = whyNot(maze, square);
  return cause && `${NAMES[fish]} cannot be at ${describeSquare(square)}: ${cause}.`;
}

export function describeUnmarked(fish: Fish): string {
  return `No ${fish === 'dory' ? 'start' : 'goal'} is marked, so ${NAMES[fish]} needs a square.`;
}

export function placeFish(grid: Grid, legend: Legend, rules: PlacingRules): Placing {
  const { tiles, ...marks } = applyLegend(grid, legend);
  const maze: Preview = { width: grid.width, height: grid.height, tiles, dory: null, nemo: null };
  const missing = new Map<Fish, string>();

  const chosen = { ...rules.chosen };
  const isUnmarked = marks.dory.length + marks.nemo.length === 0;
  const gaps = isUnmarked && grid.cells.every((cell) => legend.has(cell)) ? gapsInBorder(maze) : [];
  if (gaps.length === 2) {
    const otherGap = (taken: Square): Square | undefined =>
      gaps.some((gap) => sameSquare(gap, taken))
        ? gaps.find((gap) => !sameSquare(gap, taken))
        : undefined;
    chosen.dory ??= chosen.nemo ? otherGap(chosen.nemo) : gaps[0];
    chosen.nemo ??= chosen.dory && otherGap(chosen.dory);
  }

  for (const fish of ['dory', 'nemo'] as const) {
    const own = marks[fish];
    if (!chosen[fish] && own.length > 1 && !(fish === 'nemo' && rules.takesNearest)) {
      missing.set(fish, describeSecond(grid, NAMES[fish], own));
      continue;
    }
    const square = chosen[fish] ?? (own.length > 0 ? squareOf(maze, nearest(maze, own)) : null);
    if (!square) {
      const isNeeded = fish === 'dory' || (rules.needsGoal && !tiles.includes(TILE.pearl));
      if (isNeeded) missing.set(fish, describeUnmarked(fish));
      continue;
    }
    const refusal = refusalOf(maze, fish, square);
    if (refusal) {
      missing.set(fish, refusal);
      continue;
    }
    const index = indexOf(maze, square);
    maze.tiles = maze.tiles.slice(0, index) + TILE.water + maze.tiles.slice(index + 1);
    maze[fish] = square;
  }
  return { preview: maze, missing };
}
