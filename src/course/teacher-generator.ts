import { InputError } from '../maze/input-error';
import type { Maze } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import { tryReading } from '../maze/try-reading';
import { BrokenTeacherCode, callTeacherCode, teacherFile, type TeacherCode } from './teacher-code';
import type { Tools } from './verdict';

/** How many mazes a lesson's own generator makes where the settings do not say. */
export const OWN_MAZES = 10;

/** More than a generator's largest count, so that two of a lesson's seeds share no maze. */
const SEEDS_APART = 1000;

/** Its seeds follow one another, so that `seed % 3` in a generator takes each of its values. */
export async function mazesFromCode(
  generator: TeacherCode,
  lessonSeed: number,
  count: number,
  tools: Tools,
): Promise<Maze[]> {
  const mazes: Maze[] = [];
  for (let variant = 0; variant < count; variant++) {
    const seed = (Math.abs(lessonSeed * SEEDS_APART) % 2 ** 30) + variant;
    const made = await callTeacherCode('generator', generator, { argument: seed, seed }, tools);
    const { value } = made;
    const maze =
      typeof value === 'string'
        ? tryReading(() => readMaze(value))
        : new InputError(`it returned ${made.shown}, and not the text of a maze.`);
    if (maze instanceof InputError) {
      const fault = `${teacherFile('generator', generator)} gives no maze for the seed ${seed}: ${maze.message}`;
      throw new BrokenTeacherCode('generator', fault);
    }
    mazes.push(maze);
  }
  return mazes;
}
