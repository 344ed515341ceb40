import { withTools } from '../../browser/tools';
import { printedIn, runToPredict } from '../../course/check-prediction';
import { compileLesson, solutionOf } from '../../course/compile-lesson';
import type { CourseSource } from '../../course/course-source';
import { mainFileOf, type LanguageId, type PublishedCourse } from '../../course/lesson';
import type { LessonFault } from '../../course/lesson-fault';
import { lessonIdOf, readLessonSource, type Files } from '../../course/lesson-source';
import type { Parcel } from '../../course/parcel';
import { writeSquare } from '../../course/prediction';
import { splitAtFrame } from '../../course/shuffled-lines';
import { finalPicture } from '../../course/target';
import { faultsOfOrder, newThingsIn } from '../../course/teaching-order';
import { runToJudge, settingFor, type Tools } from '../../course/verdict';
import type { Maze } from '../../maze/maze';
import { problemOf } from '../../program/trace';
import { lessonTitle, sourceOf } from './course-files';

/** What `dory verify` would say of this lesson, apart from its place in the course. */
export async function faultsOf(
  course: Files,
  folder: string,
  signal: AbortSignal,
): Promise<LessonFault[]> {
  try {
    const source = await sourceOf(course);
    return await withTools((tools) => source.prove(folder, tools), signal);
  } catch (error) {
    return [{ kind: 'settings', message: (error as Error).message.replace(`${folder}/`, '') }];
  }
}

export interface OrderAdvice {
  /** What `dory verify` would say of the lesson's place, with titles in place of ids. */
  messages: string[];
  /** What it needs that has not been taught. */
  untaught: string[];
}

/** A course that cannot be read gets none, and `faultsOf` says why. */
export async function adviceOnOrder(course: Files, folder: string): Promise<OrderAdvice> {
  const source = await sourceOf(course, true).catch(() => null);
  if (!source) return { messages: [], untaught: [] };
  const { teachings, assumed, builtIn } = source;
  const id = lessonIdOf(folder);
  const titleOf = (other: string): string => lessonTitle(course, source.folderOf(other), builtIn);
  return {
    messages: faultsOfOrder(id, teachings, assumed, titleOf).map(({ message }) => message),
    untaught: newThingsIn(id, teachings, assumed).untaught,
  };
}

interface ShownLine {
  text: string;
  /** The learner moves it. */
  isLoose?: boolean;
}

/** The program of an `order` lesson, as a learner first sees it. */
export async function shuffledLines(
  folder: string,
  files: Files,
  language: LanguageId,
  tools: Tools,
): Promise<ShownLine[]> {
  const lesson = await compileLesson(readLessonSource(folder, files, language), tools);
  const parts = splitAtFrame(lesson.starter[mainFileOf(lesson)]!, lesson.frame!);
  return (['top', 'loose', 'bottom'] as const).flatMap((part) =>
    parts[part].map((text) => ({ text, isLoose: part === 'loose' })),
  );
}

/** The answer to a `predict` lesson. */
export async function rightPrediction(
  folder: string,
  files: Files,
  language: LanguageId,
  tools: Tools,
): Promise<ShownLine[]> {
  const lesson = await compileLesson(readLessonSource(folder, files, language), tools);
  if (lesson.task.kind !== 'predict') return [];
  const { setting, trace } = await runToPredict(lesson, lesson.task, tools);
  if (lesson.task.question === 'output') return printedIn(trace).map((text) => ({ text }));
  return [{ text: writeSquare(finalPicture(setting.maze, trace).dory).trim() }];
}

/** On the maze at `path`, with the first list of typed lines. Null if the solution has an error. */
export async function worldLeftBySolution(
  folder: string,
  lesson: Files,
  path: string,
  language: LanguageId,
  tools: Tools,
): Promise<Maze | null> {
  const source = readLessonSource(folder, lesson, language);
  const { settings, mazes } = source;
  const compiled = await tools.compile(solutionOf(source), { abilities: settings.abilities });
  if (compiled.kind !== 'program') return null;
  const maze = mazes.get(path)!;
  const setting = settingFor(settings, maze, settings.input[0]!);
  const trace = await runToJudge(tools.run, compiled.program, setting);
  return problemOf(trace.ending) ? null : finalPicture(maze, trace);
}

/** What learners get of the course, or of just these lessons of it. */
export function publishedOf(
  source: CourseSource,
  signal?: AbortSignal,
  only?: string[],
): Promise<PublishedCourse> {
  return withTools(
    (tools) => source.publish((lesson) => compileLesson(lesson, tools), only),
    signal,
  );
}

export async function parcelOf(course: Files, only?: string[]): Promise<Parcel> {
  return { kind: 'course', course: await publishedOf(await sourceOf(course), undefined, only) };
}
