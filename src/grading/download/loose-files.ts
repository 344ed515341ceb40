// Answers in files outside a hand-in, which only a name or the teacher can place in a lesson.
import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import { MAZE_FILE, PREDICTION_FILE } from '../../course/lesson';
import type { WorkHistory } from '../../course/work-history';
import { LANGUAGES } from '../../languages';
import { groupBy } from '../../maze/tally';
import { Allowance, type UnusableWork } from './allowance';
import { isReadable, type Entry } from './entries';
import {
  familyOf,
  folderOf,
  isCode,
  isController,
  isText,
  languageOfCode,
  nameOf,
  newestFirst,
  type OwnFile,
  type Wanted,
} from './file-names';
import { lessonCalled } from './lesson-folders';
import type { Attempt } from './students';
import { openZips, readWork, type WorkRead } from './work';

export interface Lessons {
  courseId: string;
  /** Those of the course. */
  ids: string[];
  /** Null for a lesson that the course lacks, or that cannot be read. */
  wantedFor(id: string): Wanted | null;
  /** The one that files outside a hand-in are for, unless a folder says otherwise. */
  forLesson?: string;
}

export interface Answer extends WorkRead {
  /** Null where nothing says which it is for. */
  lesson: string | null;
  /** The id of the course in which it was saved. */
  course?: string;
  savedAt?: number;
  learner?: string;
  history?: WorkHistory;
}

/** Without a lesson to ask, the files themselves say what kind of answer they are. */
export function wantedIn(files: Entry[], lessonId: string, { courseId }: Lessons): Wanted {
  const has = (name: string): boolean =>
    files.some(({ path }) => familyOf(nameOf(path)) === familyOf(name) && isText(path));
  const isProgram = files.some(({ path }) => isCode(path));
  const answer =
    !isProgram && has(MAZE_FILE)
      ? 'maze'
      : !isProgram && has(PREDICTION_FILE)
        ? 'prediction'
        : 'program';
  const starters = new Map(LANGUAGES.map(({ id }) => [id, {}]));
  return { answer, lessonId, courseId, title: lessonId, starters };
}

export function unreadable(
  { status, message }: UnusableWork,
  { late, submittedAt }: Attempt,
): Answer {
  const work = { status, message };
  return { lesson: null, work, late, submittedAt, notes: [], graded: [], bytes: 0 };
}

export const lastUploadOf = (files: OwnFile[]): number =>
  files.reduce((last, { upload }) => Math.max(last, upload), 0);

/** The newest copy in each language is the main file, and any other code may be its helper. */
function asMainFiles(named: OwnFile[], all: OwnFile[]): OwnFile[] {
  const code = named.filter(({ path }) => isCode(path)).sort(newestFirst);
  const upload = lastUploadOf(all) + 1;
  return [...groupBy(code, ({ path }) => languageOfCode(path))].flatMap(([language, [main]]) => [
    { ...main!, upload, path: folderOf(main!.path) + language.mainFile },
    ...all.filter(
      (file) =>
        isCode(file.path) &&
        languageOfCode(file.path) === language &&
        !named.includes(file) &&
        !isController(file),
    ),
  ]);
}

/** Files such as `dodge.ts`. A helper may have a lesson's name too, as `queue.ts` has. */
async function byFileName(attempt: Attempt, lessons: Lessons): Promise<Answer[]> {
  const { files } = attempt;
  const read = (some: OwnFile[], wanted = wantedIn(some, '', lessons)): Promise<WorkRead> =>
    readWork([{ ...attempt, files: some }], wanted);
  const groups = groupBy(files, ({ path }) =>
    isCode(path) || isText(path) ? lessonCalled(familyOf(nameOf(path)), lessons.ids) : undefined,
  );
  const unnamed = groups.get(undefined) ?? [];
  const found: Answer[] = [];
  for (const [lesson, named] of groups) {
    if (!lesson) continue;
    const mains = asMainFiles(named, files);
    const wanted = lessons.wantedFor(lesson) ?? wantedIn(named, lesson, lessons);
    found.push({ ...(await read(mains.length > 0 ? mains : named, wanted)), lesson });
  }
  const helpersIn = (answers: WorkRead[]): Set<Entry['read']> =>
    new Set(answers.flatMap(({ graded }) => graded.slice(1).map((file) => file.read)));
  const used = helpersIn(found);
  const rest = unnamed.filter((file) => !used.has(file.read));
  const [program] = rest.filter(({ path }) => isCode(path) && found.length > 0).sort(newestFirst);
  const main = rest.find(isController) ?? program;
  if (rest.length > 0)
    found.push({ ...(await read(main ? asMainFiles([main], files) : rest)), lesson: null });
  const helpers = helpersIn(found);
  return found.filter(({ graded }) => !graded[0] || !helpers.has(graded[0].read));
}

/** What was handed in at one time beside any hand-in. `attempts` has that time first. */
export async function inLooseFiles(attempts: Attempt[], lessons: Lessons): Promise<Answer[]> {
  const last = attempts[0]!;
  const faults: UnusableWork[] = [];
  const opening = { allowance: new Allowance(MAX_ARCHIVE_BYTES), note: () => {}, faults };
  const isUpload = (file: OwnFile): boolean => isReadable(file) && !file.wrapper;
  const opened = await openZips(last.files.filter(isUpload), opening);
  const groups = groupBy([...opened, ...last.files.filter((file) => !isUpload(file))], ({ path }) =>
    path
      .split('/')
      .slice(0, -1)
      .map((name) => lessonCalled(name, lessons.ids))
      .find(Boolean),
  );
  const readFor = async (lesson: string, some: Attempt[]): Promise<Answer> => {
    const wanted = lessons.wantedFor(lesson) ?? wantedIn(some[0]!.files, lesson, lessons);
    return { ...(await readWork(some, wanted)), lesson };
  };
  const { forLesson } = lessons;
  if (forLesson && ![...groups.keys()].some(Boolean)) return [await readFor(forLesson, attempts)];
  const answers = faults.map((fault) => unreadable(fault, last));
  for (const [folder, files] of groups) {
    const lesson = folder ?? forLesson;
    if (lesson) answers.push(await readFor(lesson, [{ ...last, files }]));
    else answers.push(...(await byFileName({ ...last, files }, lessons)));
  }
  return answers;
}
