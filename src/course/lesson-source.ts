import { inFile, InputError } from '../maze/input-error';
import type { Maze } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import { isCodeFile } from '../languages';
import { withUnixLineEnds } from '../program/program';
import { ANSWERS, taskSetBy, type Task } from './lesson';
import { splitLessonText } from './lesson-text';
import { goalsIn, readSettings, type Settings } from './settings';
import { worldAspectsIn } from './target';
import { TEACHER_FILES, type TeacherCode } from './teacher-code';

/** Text by path. */
export type Files = Record<string, string>;

/** A wrong or right answer that the lesson keeps to prove itself. */
export interface Sample {
  path: string;
  files: Files;
  /** From `// expect:` lines: what Check's message or a warning must contain. */
  expect: string[];
  /** From a `// score:` line. */
  score: number | null;
}

/** A lesson's folder, read. Only teachers have this. */
export interface LessonSource {
  id: string;
  folder: string;
  settings: Settings;
  text: string;
  hints: string[];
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

export function readLessonSource(folder: string, files: Files): LessonSource {
  const need = (path: string): string => {
    if (!Object.hasOwn(files, path)) throw new InputError(`${folder}/${path} is missing.`);
    return files[path]!;
  };
  const markdown = need('lesson.md');
  const lesson = inFile(`${folder}/lesson.md`, () => {
    const { frontMatter, text, hints } = splitLessonText(markdown);
    return { settings: readSettings(frontMatter), text, hints };
  });
  const task = taskSetBy(lesson.settings);
  const { ending: extension, mainFile: main } = ANSWERS[task.kind];
  /** `starter.ts` is the main file, and whatever is in `starter/` lies beside it. */
  const answer = (stem: string): Files => {
    const helpers = Object.entries(under(files, stem)).filter(([path]) => isCodeFile(path));
    const all = [[main, need(stem + extension)] as const, ...helpers];
    return Object.fromEntries(all.map(([path, text]) => [path, withUnixLineEnds(text)]));
  };
  const solution = answer('solution');

  const paths = Object.keys(files).sort(byName);
  const samples = (subfolder: string): Sample[] =>
    paths
      .filter((path) => path.split('/').length === 2 && path.startsWith(`${subfolder}/`))
      .filter((path) => path.endsWith(extension))
      .map((path) => {
        const own = answer(path.slice(0, -extension.length));
        const note = /^\/\/ (expect|score): (.*)\r?\n/gm;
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
  const code = (path: string): TeacherCode | undefined =>
    task.kind === 'program' && Object.hasOwn(files, path)
      ? { text: withUnixLineEnds(files[path]!) }
      : undefined;

  return {
    ...lesson,
    id: lessonIdOf(folder),
    folder,
    starter: answer('starter'),
    solution,
    task: task.kind === 'defeat' ? { kind: task.kind, program: need(task.path) } : task,
    mazes,
    targets,
    check: code(TEACHER_FILES.check),
    generator: code(TEACHER_FILES.generator),
    mistakes: samples('mistakes'),
    answers: samples('answers'),
  };
}
