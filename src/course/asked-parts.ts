import { countPearls } from '../engine/pearls';
import { InputError } from '../maze/input-error';
import { readMaze } from '../maze/maze-text';
import { tryReading } from '../maze/try-reading';
import { mazePathsIn, type Files } from './lesson-source';
import { partsOf, type Part } from './parts';
import type { Settings } from './settings';
import { teacherCodeIn } from './teacher-code';

const PARTS_OF_A_CALL: Part[] = ['output', 'calls', 'uses', 'avoids', 'maxStatements'];

/** The parts that can be given points, as far as can be told without running anything. */
export function askedParts(files: Files, settings: Settings): Part[] {
  const { goal, game } = settings;
  const mazes = mazePathsIn(files, settings).map((path) =>
    tryReading(() => readMaze(files[path]!)),
  );
  const mustReach = mazes.some(
    (maze) =>
      !(maze instanceof InputError) && maze.nemo && (!goal.win || (!game && countPearls(maze) > 0)),
  );
  const check = goal.check && !!teacherCodeIn(files, 'check');
  const parts = partsOf({ ...goal, reach: goal.reach && mustReach, check });
  return mazes.length > 0 ? parts : parts.filter((part) => PARTS_OF_A_CALL.includes(part));
}
