import fnv1a from '@sindresorhus/fnv1a';
import picomatch from 'picomatch/posix.js';
import { generateMaze, GENERATORS, readSize } from '../maze/generate';
import { inFile, InputError } from '../maze/input-error';
import type { Maze } from '../maze/maze';
import { writeMaze } from '../maze/maze-text';
import type { LessonSource } from './lesson-source';
import type { GeneratorSettings, TestSettings } from './settings';
import { mazesFromCode } from './teacher-generator';
import type { Tools } from './verdict';

export interface TestMaze {
  maze: Maze;
  text: string;
  /** Null if it is generated. */
  path: string | null;
  secret: boolean;
}

/** Given when a lesson is compiled for its teacher, who also gets the private mazes. */
export interface Grading {
  /** Null where the course has none, as the built-in one does not. */
  gradingSeed: string | null;
}

const MAX_GENERATED_SQUARES = 10_000_000;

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

/** None for the kind `own`, whose mazes come from the sandbox, by `mazesFromCode`. */
export function generatedBy({ kind, sizes, count }: GeneratorSettings, seed: number): Maze[] {
  if (kind === 'own') return [];
  const all = (sizes ?? GENERATORS[kind].sizes).map(readSize);
  if (
    all.reduce((sum, { width, height }) => sum + width * height * count, 0) > MAX_GENERATED_SQUARES
  ) {
    throw new InputError(
      'a generator can make at most 10,000,000 squares. Lower its count or sizes.',
    );
  }
  return all.flatMap((size) =>
    Array.from({ length: count }, (_, variant) => generateMaze(kind, size, seed, variant)),
  );
}

/** A test's mazes, from files and generators, each one once. */
export async function mazesOf(
  source: LessonSource,
  test: TestSettings,
  tools: Tools,
  grading?: Grading,
): Promise<TestMaze[]> {
  const settingsFile = `${source.folder}/lesson.md`;
  const fromFiles = inFile(settingsFile, () => pathsNamedBy(source, test))
    .sort((a, b) => Number(isShown(b)) - Number(isShown(a)))
    .map((path) => ({ path, maze: source.mazes.get(path)!, secret: isPrivate(path) }));
  async function generated(seed: number, secret: boolean): Promise<Omit<TestMaze, 'text'>[]> {
    const mazes: Maze[] = [];
    for (const entry of test.generate) {
      if (entry.kind !== 'own') mazes.push(...inFile(settingsFile, () => generatedBy(entry, seed)));
      else if (!source.generator)
        throw new InputError(`${source.folder}/generate${source.language.ending} is missing.`);
      else mazes.push(...(await mazesFromCode(source.generator, seed, entry.count, tools)));
    }
    return mazes.map((maze) => ({ path: null, maze, secret }));
  }

  const all = [
    ...fromFiles.filter(({ secret }) => !secret),
    ...(await generated(source.settings.seed, false)),
  ];
  if (grading) all.push(...fromFiles.filter(({ secret }) => secret));
  if (grading?.gradingSeed) {
    all.push(
      ...(await generated(
        Number(fnv1a(`${grading.gradingSeed}/${source.id}`, { size: 32 })),
        true,
      )),
    );
  }
  const unique = new Map<string, TestMaze>();
  for (const each of all) {
    const text = writeMaze(each.maze);
    if (!unique.has(text)) unique.set(text, { ...each, text });
  }
  return [...unique.values()];
}
