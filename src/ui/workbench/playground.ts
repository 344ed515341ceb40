import type { CourseIndex } from '../../course/lesson';
import type { Language } from '../../languages/language';
import { generateMaze, type GeneratorKind } from '../../maze/generate';
import { ABILITY_NAMES } from '../../program/abilities';
import { LIMITS } from '../../program/limits';
import { fromFile, keyIn, type Activity } from './activity';
import pythonHelpers from './playground-python.md?raw';
import typescriptHelpers from './playground-typescript.md?raw';
import text from './playground.md?raw';

const MAZES: [string, GeneratorKind, number, number][] = [
  ['Next door', 'open', 2, 1],
  ['Reef', 'reef', 15, 10],
  ['Labyrinth', 'prim', 15, 11],
  ['Islands', 'loops', 21, 15],
  ['Town with hunters', 'town', 19, 13],
  ['Large labyrinth', 'prim', 61, 61],
  ['Ocean', 'reef', 512, 512],
];

const HELPERS: Record<Language['id'], string> = {
  typescript: typescriptHelpers,
  python: pythonHelpers,
};

export function playgroundActivity(course: CourseIndex, language: Language): Activity {
  const generated = MAZES.map(([name, kind, width, height]) => ({
    name: `${name}, ${width} × ${height}`,
    make: () => generateMaze(kind, { width, height }, 1),
  }));
  return {
    key: keyIn(language, 'playground'),
    language,
    languages: course.languages,
    title: 'Playground',
    text: `${text}\n${HELPERS[language.id]}`,
    abilities: ABILITY_NAMES,
    moveLimit: LIMITS.moves,
    starter: { [language.mainFile]: language.playground },
    mainFile: language.mainFile,
    mazes: [...course.mazes.map(fromFile), ...generated],
    lesson: null,
    seed: 1,
    takesFiles: true,
    canCheck: false,
  };
}
