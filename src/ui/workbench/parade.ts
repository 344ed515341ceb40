// Which of the runs of a Check that passed are shown to celebrate it.
import { casesOf, type Lesson } from '../../course/lesson';
import { smallestFirst } from '../../maze/maze';
import { writeMaze } from '../../maze/maze-text';
import type { Size } from '../maze-view/camera';
import type { Shown } from './shown';

export type CheckedRun = Pick<Shown, 'setting' | 'trace'>;

export interface ParadeRun extends CheckedRun {
  /** The maze's name, or the call as it is written. Null for a hidden maze. */
  name: string | null;
}

const MOST_MAZES = 6;
const MOST_CALLS = 8;
/** Of the hidden mazes, this many get a place even where the shown ones could fill all. */
const FEWEST_HIDDEN = 2;
/** In squares. In a small picture, Dory cannot be followed through a wider or higher maze. */
const READABLE_SIZE = 25;
/** For its name and the numbers of its rows and columns. */
const AROUND_MAZE_PX = 50;

const isWaiting = ({ ending }: CheckedRun['trace']): boolean => ending.kind === 'needs-input';

/** A run that was left waiting for a typed line is less worth seeing, and so is a shorter one. */
function plainestFirst({ trace: a }: CheckedRun, { trace: b }: CheckedRun): number {
  return Number(isWaiting(b)) - Number(isWaiting(a)) || a.events.length - b.events.length;
}

/** Evenly from all of them, and always the last. */
function spread<T>(all: T[], count: number): T[] {
  const share = Math.min(1, count / all.length);
  const placesBefore = (index: number): number => Math.floor(index * share + 1e-9);
  return all.filter((_, index) => placesBefore(index + 1) > placesBefore(index));
}

/** The shown mazes, and then hidden ones from small to large. Each comes with its best run. */
export function mazesOnParade(lesson: Lesson, runs: CheckedRun[]): ParadeRun[] {
  const inMazes = runs.filter(({ setting }) => !setting.call).sort(plainestFirst);
  const byMaze = new Map(inMazes.map((run) => [writeMaze(run.setting.maze), run]));
  const shown = lesson.mazes.flatMap(({ name, text }) => {
    const run = byMaze.get(text);
    byMaze.delete(text);
    return run ? { ...run, name } : [];
  });
  const hidden = [...byMaze.values()]
    .filter(({ trace }) => !isWaiting(trace))
    .map((run) => ({ ...run, name: null }))
    .filter(
      ({ setting: { maze } }) => !shown[0] || Math.max(maze.width, maze.height) <= READABLE_SIZE,
    )
    .sort((a, b) => smallestFirst(a.setting.maze, b.setting.maze));
  const first = shown.slice(0, MOST_MAZES - Math.min(FEWEST_HIDDEN, hidden.length));
  return [...first, ...spread(hidden, MOST_MAZES - first.length)];
}

/** The shown calls first. */
export function callsOnParade(lesson: Lesson, runs: CheckedRun[]): ParadeRun[] {
  const written = [
    ...(lesson.calls?.shown ?? []),
    ...casesOf(lesson).flatMap((it) => it.call ?? []),
  ];
  const calls = [...new Map(written.map((call) => [call.text, call])).values()];
  return calls.slice(0, MOST_CALLS).flatMap(({ name, args, text }) => {
    const wanted = JSON.stringify([name, args]);
    const run = runs.find(
      ({ setting: { call } }) => call && JSON.stringify([call.name, call.args]) === wanted,
    );
    return run ? { ...run, name: text } : [];
  });
}

/** The number of columns in which mazes come out largest. `shape` is their width over their height. */
export function bestColumns(count: number, shape: number, room: Size): number {
  const widthIn = (columns: number): number =>
    Math.min(
      room.width / columns - AROUND_MAZE_PX,
      (room.height / Math.ceil(count / columns) - AROUND_MAZE_PX) * shape,
    );
  return [1, 2, 3].reduce((best, columns) => (widthIn(columns) > widthIn(best) ? columns : best));
}
