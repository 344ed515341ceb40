import { withTools } from '../../browser/tools';
import { compileLesson, solutionOf } from '../../course/compile-lesson';
import type { LanguageId } from '../../course/lesson';
import type { LessonFault } from '../../course/lesson-fault';
import { readLessonSource, type Files } from '../../course/lesson-source';
import type { Parcel } from '../../course/parcel';
import { finalPicture } from '../../course/target';
import { runToJudge, settingFor, type Tools } from '../../course/verdict';
import type { Maze } from '../../maze/maze';
import { problemOf } from '../../program/trace';
import { sourceOf } from './course-files';

/** What `dory verify` would say of this lesson. */
export async function faultsOf(
  course: Files,
  folder: string,
  signal: AbortSignal,
): Promise<LessonFault[]> {
  try {
    const source = await sourceOf(course);
    return await withTools((tools) => source.verify(folder, tools), signal);
  } catch (error) {
    return [{ kind: 'settings', message: (error as Error).message.replace(`${folder}/`, '') }];
  }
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
export async function parcelOf(course: Files, only?: string[]): Promise<Parcel> {
  const source = await sourceOf(course);
  const published = await withTools((tools) =>
    source.publish((lesson) => compileLesson(lesson, tools), only),
  );
  return { kind: 'course', course: published };
}
