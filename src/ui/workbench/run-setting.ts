import { settingFor } from '../../course/verdict';
import type { Maze } from '../../maze/maze';
import type { Call, Setting } from '../../program/job';
import { gameIn, type Activity } from './activity';
import { rulesOf } from './rules';

/** A Run is as one of Check's, but for its seed. */
export function settingOfRun(activity: Activity, maze: Maze, seed: number, call?: Call): Setting {
  const { abilities, moveLimit, lesson } = activity;
  const rules = rulesOf(lesson);
  const forbidsEval = rules && (rules.avoids.length > 0 || rules.maxStatements < Infinity);
  return {
    ...settingFor({ abilities, moveLimit, strict: lesson?.strict }, maze, [], call),
    ...(forbidsEval && { forbidsEval }),
    game: call ? undefined : gameIn(activity, maze, seed),
    seed,
  };
}
