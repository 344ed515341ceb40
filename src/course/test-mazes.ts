import picomatch from 'picomatch/posix';
import { generateMaze, GENERATORS, readSize } from '../maze/generate';
import { InputError } from '../maze/input-error';
import type { Maze } from '../maze/maze';
import { writeMaze } from '../maze/maze-text';
import type { LessonSource } from './lesson-source';
import type { TestSettings } from './settings';

export interface TestMaze {
  maze: Maze;
  text: string;
  /** Null if it is generated. */
  path: string | null;
}

export const isShown = (path: string): boolean => path.startsWith('mazes/');
export const isPrivate = (path: string): boolean => /^private\//i.test(path);

export function pathsNamedBy(source: LessonSource, test: Pick<TestSettings, 'mazes'>): string[] {
  const paths = [...source.mazes.keys()];
  return test.mazes.flatMap((pattern) => {
    const matches = picomatch(pattern);
    const named = paths.filter((path) => matches(path));
    if (named.length > 0 || pattern.includes('*')) return named;
    throw new InputError(`the rubric names ${pattern}, but the lesson has no such maze.`);
  });
}

/** A test's mazes, from files and generators, each one once. */
export function mazesOf(
  source: LessonSource,
  test: TestSettings,
  withPrivate: boolean,
): TestMaze[] {
  const fromFiles = pathsNamedBy(source, test)
    .filter((path) => withPrivate || !isPrivate(path))
    .sort((a, b) => Number(isShown(b)) - Number(isShown(a)))
    .map((path) => ({ path, maze: source.mazes.get(path)! }));
  const generated = test.generate.flatMap(({ kind, sizes = GENERATORS[kind].sizes, count }) =>
    sizes.flatMap((size) =>
      Array.from({ length: count }, (_, variant) => ({
        path: null,
        maze: generateMaze(kind, readSize(size), source.settings.seed, variant),
      })),
    ),
  );
  const unique = new Map<string, TestMaze>();
  for (const { path, maze } of [...fromFiles, ...generated]) {
    const text = writeMaze(maze);
    if (!unique.has(text)) unique.set(text, { path, maze, text });
  }
  return [...unique.values()];
}
