import { languagesOf, languageWithId, mainFileOf, NO_MAZE } from '../../course/lesson';
import type { Lesson, Target, WrittenCall } from '../../course/lesson';
import type { SharedWork } from '../../course/parcel';
import { givenSource } from '../../course/given-source';
import type { Question } from '../../course/prediction';
import { compileOptionsFor } from '../../course/verdict';
import { gameOfMaze } from '../../engine/level';
import type { Game } from '../../engine/world';
import { DEFAULT_LANGUAGE } from '../../languages';
import type { Language } from '../../languages/language';
import type { Maze } from '../../maze/maze';
import { readMaze } from '../../maze/maze-text';
import type { AbilityName } from '../../program/abilities';
import type { CompileOptions, Source } from '../../program/program';

export interface MazeChoice {
  name: string;
  /** Large mazes are made only when they are picked. */
  make(): Maze;
  target?: Target;
  /** Made in place of a run of the controller. Its maze is only a stand-in. */
  call?: WrittenCall;
}

/** All that the pages know of a kind of answer. */
interface AnswerSetup {
  mainFile: string;
  /** Whether the answer may have more files than that. */
  takesFiles: boolean;
  /** The program that runs, where the learner does not write it. */
  given?: Source;
  /** The learner's file that is the maze, where they do not pick one. */
  mazeFile?: string;
  /** What is asked, where the answer is a prediction. */
  question?: Question;
  mazes: MazeChoice[];
  canCheck: boolean;
}

/** What a workbench is set up for: a lesson or the playground. */
export interface Activity extends AnswerSetup {
  /** Names its saved work. */
  key: string;
  language: Language;
  /** Those that it is offered in. */
  languages: Language['id'][];
  title: string;
  text: string;
  abilities: AbilityName[];
  moveLimit: number;
  starter: Record<string, string>;
  lesson: Lesson | null;
  seed: number;
  /** Someone else's work, so a pass is nobody's progress. */
  isShared?: boolean;
  /** What a help link held. */
  sent?: SharedWork;
}

/** Names a language's saved work at a place such as `playground`. TypeScript's has no prefix. */
export function keyIn(language: Language, place: string): string {
  return language === DEFAULT_LANGUAGE ? place : `${language.id}/${place}`;
}

/** The same in every language. */
export function placeOf({ key, language }: Activity): string {
  return key.slice(keyIn(language, '').length);
}

export function fromFile({ name, text, target }: Lesson['mazes'][number]): MazeChoice {
  return { name, make: () => readMaze(text), target };
}

export function fromCall({ name, args, text }: WrittenCall): MazeChoice {
  return { name: text, make: () => readMaze(NO_MAZE), call: { name, args, text } };
}

export function compileOptionsOf({ abilities, lesson }: Activity): CompileOptions {
  return compileOptionsFor({ abilities, calls: lesson?.calls });
}

/** A lesson has its own game or none. Elsewhere, a maze with hunters is a chase. */
export function gameIn({ lesson }: Activity, maze: Maze, seed: number): Game | undefined {
  if (!lesson) return gameOfMaze(maze, seed);
  const { game } = lesson;
  // Check runs with the seed 1, so a Run with that seed meets the same hunters.
  return game?.kind === 'chase' ? { ...game, seed: game.seed + seed - 1 } : game;
}

function setupOf({ task, mazes, calls, starter, language }: Lesson): AnswerSetup {
  const mainFile = mainFileOf({ task, language });
  switch (task.kind) {
    case 'program':
      // A lesson that was cut to fit in a help link has nothing to judge by.
      return {
        mainFile,
        takesFiles: true,
        mazes: [...mazes.map(fromFile), ...(calls?.shown ?? []).map(fromCall)],
        canCheck: task.lines.length > 0,
      };
    case 'defeat':
      return {
        mainFile,
        takesFiles: false,
        given: givenSource(task.program, language),
        mazeFile: mainFile,
        mazes: [fromFile({ name: mainFile, text: starter[mainFile]! })],
        canCheck: true,
      };
    case 'predict':
      return {
        mainFile,
        takesFiles: false,
        given: givenSource(task.program, language),
        question: task.question,
        mazes: [fromFile(mazes[0] ?? { name: 'No maze', text: NO_MAZE })],
        canCheck: true,
      };
  }
}

/** `lesson` is a plain one, and `languages` are all that it is offered in. */
export function lessonActivity(lesson: Lesson, languages = languagesOf(lesson)): Activity {
  const { id, title, text, abilities, moveLimit, starter } = lesson;
  const language = languageWithId(lesson.language);
  return {
    key: keyIn(language, `lesson/${id}`),
    language,
    languages,
    title,
    text,
    abilities,
    moveLimit,
    starter,
    lesson,
    seed: 1,
    ...setupOf(lesson),
  };
}
