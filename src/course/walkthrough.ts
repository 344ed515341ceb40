import { actionOf } from '../engine/moves';
import type { Game } from '../engine/world';
import type { Maze } from '../maze/maze';
import { budgetFor } from '../program/limits';
import { Recorder } from '../program/recorder';
import type { Recording } from '../program/trace';
import type { Lesson } from './lesson';
import type { WalkthroughStep } from './settings';
import { actionsOfStep } from './step-actions';

export type Walkthrough = NonNullable<Lesson['walkthrough']>;

/** What these steps of a walk-through do, played by the same rules as a program's moves. */
export function recordSteps(maze: Maze, steps: WalkthroughStep[], game?: Game): Recording {
  const recorder = new Recorder({ maze, game, input: [], budget: budgetFor(maze) });
  for (const step of steps) {
    for (const [row, column] of step.marks) recorder.mark({ row, column }, step.color);
    for (const action of actionsOfStep(step, recorder.world.facing)) recorder.act(action);
  }
  return recorder.take();
}

/** The action of a tick, as a step's `do` writes it. */
export function actionWordsAt({ moves, paints }: Recording, tick: number): string {
  const action = actionOf(moves[tick]!, paints);
  const capital = (word: string): string => word[0]!.toUpperCase() + word.slice(1);
  if (action === null) return 'wait';
  if (typeof action === 'string') return `move${capital(action)}`;
  if (action.kind === 'turn') return `turn${capital(action.side)}`;
  if (action.kind === 'paint') return `paint ${action.color}`.trim();
  return action.kind === 'build' ? `buildWall ${action.side}` : `${action.kind}Shell`;
}

/**
 * The game that a walk-through is played in. One with neither a program nor a plan may have been
 * written for a still maze, so it has the lesson's game only if that lets Dory swim as written.
 */
export function gameOfWalkthrough(
  { steps, program, plan }: Walkthrough,
  maze: Maze,
  game: Game | undefined,
): Game | undefined {
  if (!game || (program ?? plan) !== undefined) return game;
  const { moves, outcome, news } = recordSteps(maze, steps, game);
  const isHarmed = outcome === 'lost' || news.some(({ kind }) => kind === 'caught');
  return isHarmed || moves !== recordSteps(maze, steps).moves ? undefined : game;
}

/** The first line with this text, counted from 1. It is 0 if there is none. */
export function lineWith(listing: string, text: string): number {
  return listing.split('\n').findIndex((line) => line.includes(text)) + 1;
}
