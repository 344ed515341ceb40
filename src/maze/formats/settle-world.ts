import type { Maze, Square } from '../maze';
import { choicesOf, generatorText } from './generator-text';
import { pythonGeneratorText } from './python-generator-text';
import { describeUnmarked, refusalOf, type Fish, type Placing } from './place-fish';
import type { TargetAspect, WorldReading } from './reading';

interface Settled {
  maze: Maze;
  target?: Maze;
  match?: TargetAspect[];
  generator?: string;
  pythonGenerator?: string;
}

/** A robot's world with the squares that the user has chosen, which come before the file's. */
export function settleWorld(
  { world, goal, chances }: WorldReading,
  chosen: Partial<Record<Fish, Square>>,
): Settled | Placing {
  const preview = { ...world };
  const missing = new Map<Fish, string>();
  for (const fish of ['dory', 'nemo'] as const) {
    const square = chosen[fish];
    // A robot may start on its goal.
    const refusal = square && refusalOf({ ...world, dory: null }, fish, square);
    if (refusal) missing.set(fish, refusal);
    else if (square) preview[fish] = square;
    else if (fish === 'dory' && !world.dory) missing.set(fish, describeUnmarked(fish));
  }
  if (!preview.dory || missing.size > 0) return { preview, missing };

  const maze = { ...preview, dory: preview.dory };
  const settled: Settled = { maze };
  const match = Object.keys(goal ?? {}) as TargetAspect[];
  if (goal && maze.nemo) match.unshift('position');
  if (match.length > 0) {
    settled.target = { ...maze, ...goal, dory: maze.nemo ?? maze.dory };
    settled.match = match;
  }
  if (!chances) return settled;
  const starts = chosen.dory ? [] : chances.starts;
  const goals = chosen.nemo ? [] : chances.goals;
  const choices = choicesOf(maze, { ...chances, starts, goals });
  if (!choices) return settled;
  return {
    ...settled,
    generator: generatorText(choices),
    pythonGenerator: pythonGeneratorText(choices),
  };
}
