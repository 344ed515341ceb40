import { inFile, InputError } from '../maze/input-error';
import type { Maze } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import { DEFAULT_LANGUAGE, isCodeFile, languageOf, LANGUAGES } from '../languages';
import type { Language } from '../languages/language';
import { withUnixLineEnds } from '../program/program';
import { functionsCalledBy } from './calls';
import { answerFor, languageWithId, taskSetBy, type LanguageId, type Task } from './lesson';
import { splitLessonText } from './lesson-text';
import { hintsIn, settingsIn, textIn, type Reading } from './one-text';
import { picturesFor, type Pictures } from './pictures';
import { goalsIn, readSettings, type Settings } from './settings';
import { worldAspectsIn } from './target';
import { teacherCodeIn, type TeacherCode } from './teacher-code';

/** Text by path. */
export type Files = Record<string, string>;

/** A wrong or right answer that the lesson keeps to prove itself. */
export interface Sample {
  path: string;
  files: Files;
  /** From `expect:` comments: what Check's message or a warning must contain. */
  expect: string[];
  /** From a `score:` comment. */
  score: number | null;
}

/** A lesson's folder, read for one language. Only teachers have this. */
export interface LessonSource {
  id: string;
  folder: string;
  language: Language;
  settings: Settings;
  text: string;
  hints: string[];
  pictures: Pictures;
  walkthroughProgram?: string;
  /** Another of the lesson's languages has a program for the walk-through, and this one has none. */
  lacksWalkthroughProgram: boolean;
  starter: Files;
  solution: Files;
  /** A program's rubric is made when the lesson is compiled. */
  task: { kind: 'program' } | Exclude<Task, { kind: 'program' }>;
  /** By path, such as `hidden/narrow.txt`. */
  mazes: Map<string, Maze>;
  /** The stated targets, by the path of their maze. */
  targets: Map<string, Maze>;
  check?: TeacherCode;
  generator?: TeacherCode;
  mistakes: Sample[];
  answers: Sample[];
}

/** So that 2 comes before 10. */
export const byName = new Intl.Collator('en', { numeric: true }).compare;

export function lessonIdOf(folder: string): string {
  return folder.replace(/^\d+-/, '');
}

/** The files in a folder, by their path from there. */
export function under(files: Files, folder: string): Files {
  const inside = Object.entries(files).filter(([path]) => path.startsWith(`${folder}/`));
  return Object.fromEntries(inside.map(([path, text]) => [path.slice(folder.length + 1), text]));
}

/** Where the target of the maze at this path is stated. */
export function targetPathOf(path: string): string {
  return path.replace(/\.txt$/i, '_end$&');
}

/** Where `settings` match no final world, `dead_end.txt` beside `dead.txt` is a maze like any other. */
export function mazePathsIn(files: Files, settings?: Settings): string[] {
  const all = Object.keys(files).filter((path) =>
    /^(mazes|hidden|private)\/[^/]+\.txt$/i.test(path),
  );
  const hasTargets =
    !settings || goalsIn(settings).some(({ match }) => worldAspectsIn(match).length > 0);
  const targets = new Set(hasTargets ? all.map(targetPathOf) : []);
  return all.filter((path) => !targets.has(path)).sort(byName);
}

function readTarget(text: string, { width, height }: Maze): Maze {
  const target = readMaze(text);
  if (target.width === width && target.height === height) return target;
  throw new InputError(`a target must be the size of its maze: ${width} wide and ${height} high.`);
}

/** The file that makes a lesson offer a language: its solution, or the program to defeat or predict. */
export function fileOffering(language: Language, settings: Settings): string {
  const task = taskSetBy(settings);
  if (task.kind === 'program') return `solution${language.ending}`;
  return languageOf(task.path) === language
    ? task.path
    : task.path.replace(/(\.\w+)?$/, language.ending);
}

export function walkthroughFile({ ending }: Language): string {
  return `walkthrough${ending}`;
}

/** Those that the folder has, in the app's order. */
export function languagesIn(files: Files, settings: Settings): LanguageId[] {
  return LANGUAGES.filter((each) => Object.hasOwn(files, fileOffering(each, settings))).map(
    ({ id }) => id,
  );
}

export function readingOf(files: Files, settings: Settings, language: Language): Reading {
  const isAlone = languagesIn(files, settings).every((id) => id === DEFAULT_LANGUAGE.id);
  const showsEveryFence = isAlone && language === DEFAULT_LANGUAGE;
  return { language, names: goalsIn(settings).flatMap(functionsCalledBy), showsEveryFence };
}

/** lesson.md as it is written, for every language. */
export function readLessonFile(
  folder: string,
  files: Files,
): Pick<LessonSource, 'settings' | 'text' | 'hints'> {
  const markdown = files['lesson.md'];
  if (markdown === undefined) throw new InputError(`${folder}/lesson.md is missing.`);
  return inFile(`${folder}/lesson.md`, () => {
    const { frontMatter, text, hints } = splitLessonText(markdown);
    return { settings: readSettings(frontMatter), text, hints };
  });
}

/** Without a language, in the first that the folder has. */
export function readLessonSource(folder: string, files: Files, id?: LanguageId): LessonSource {
  const need = (path: string): string => {
    if (!Object.hasOwn(files, path)) throw new InputError(`${folder}/${path} is missing.`);
    return files[path]!;
  };
  const written = readLessonFile(folder, files);
  const language = languageWithId(id ?? languagesIn(files, written.settings)[0]);
  const reading = readingOf(files, written.settings, language);
  const lesson = inFile(`${folder}/lesson.md`, () => ({
    settings: settingsIn(written.settings, reading),
    text: textIn(written.text, reading),
    hints: hintsIn(written.hints, reading),
  }));
  const task = taskSetBy(lesson.settings);
  const { ending: extension, mainFile: main } = answerFor(task.kind, language.id);
  /** `starter.ts` is the main file, and whatever is in `starter/` lies beside it. */
  const answer = (stem: string): Files => {
    const helpers = Object.entries(under(files, stem)).filter(
      ([path]) => isCodeFile(path) && languageOf(path) === language,
    );
    const all = [[main, need(stem + extension)] as const, ...helpers];
    return Object.fromEntries(all.map(([path, text]) => [path, withUnixLineEnds(text)]));
  };
  // A prediction starts empty, and the program itself says which one is right.
  const blank = task.kind === 'predict' && { [main]: '' };
  const solution = blank || answer('solution');

  const paths = Object.keys(files).sort(byName);
  const samples = (subfolder: string): Sample[] =>
    paths
      .filter((path) => path.split('/').length === 2 && path.startsWith(`${subfolder}/`))
      .filter((path) => path.endsWith(extension))
      .map((path) => {
        const own = answer(path.slice(0, -extension.length));
        const note = /^(?:\/\/|#) (expect|score): (.*)\r?\n/gm;
        const notes = [...own[main]!.matchAll(note)];
        const score = notes.find(([, key]) => key === 'score');
        return {
          path,
          files: { ...solution, ...own, [main]: own[main]!.replace(note, '') },
          expect: notes.filter(([, key]) => key === 'expect').map((match) => match[2]!.trim()),
          score: score ? Number(score[2]) : null,
        };
      });

  const mazes = new Map(
    mazePathsIn(files, lesson.settings).map(
      (path) => [path, inFile(`${folder}/${path}`, () => readMaze(files[path]!))] as const,
    ),
  );
  const targets = new Map<string, Maze>();
  for (const [path, maze] of mazes) {
    const end = targetPathOf(path);
    if (Object.hasOwn(files, end) && !mazes.has(end))
      targets.set(
        path,
        inFile(`${folder}/${end}`, () => readTarget(files[end]!, maze)),
      );
  }
  const isProgram = task.kind === 'program';
  const program = isProgram ? '' : need(fileOffering(language, lesson.settings));
  const tasks = {
    program: { kind: 'program' },
    defeat: { kind: 'defeat', program },
    predict: { kind: 'predict', program, question: lesson.settings.question },
  } as const;
  const shown = files[walkthroughFile(language)];

  return {
    ...lesson,
    id: lessonIdOf(folder),
    folder,
    language,
    pictures: picturesFor([lesson.text, ...lesson.hints], files),
    walkthroughProgram: shown?.trim() ? withUnixLineEnds(shown) : undefined,
    lacksWalkthroughProgram:
      !shown?.trim() && LANGUAGES.some((each) => files[walkthroughFile(each)]?.trim()),
    starter: blank || answer('starter'),
    solution,
    task: tasks[task.kind],
    mazes,
    targets,
    check: isProgram ? teacherCodeIn(files, 'check', language.id) : undefined,
    generator: isProgram ? teacherCodeIn(files, 'generator', language.id) : undefined,
    mistakes: samples('mistakes'),
    answers: samples('answers'),
  };
}
