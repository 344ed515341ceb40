import { casesOf } from '../../course/lesson';
import { forbidsEval } from '../../course/own-work';
import { settingFor } from '../../course/verdict';
import type { Maze } from '../../maze/maze';
import type { Call, Setting } from '../../program/job';
import { gameIn, type Activity } from './activity';

/** A Run is as one of Check's, but for its seed. */
export function settingOfRun(activity: Activity, maze: Maze, seed: number, call?: Call): Setting {
  const { abilities, moveLimit, lesson } = activity;
  return {
    ...settingFor({ abilities, moveLimit, strict: lesson?.strict }, maze, [], call),
    ...(lesson && casesOf(lesson).some(forbidsEval) && { forbidsEval: true }),
    game: call ? undefined : gameIn(activity, maze, seed),
    seed,
  };
}
