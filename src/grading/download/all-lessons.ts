// One student's answers to any number of lessons.
import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import { MAZE_FILE, PREDICTION_FILE } from '../../course/lesson';
import type { Histories, WorkHistory } from '../../course/work-history';
import { LANGUAGES } from '../../languages';
import { groupBy } from '../../maze/tally';
import { answersIn } from '../judge-answers';
import { information, type TeacherNote } from '../submission';
import { Allowance, UnusableWork } from './allowance';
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
import { joinHistories, historiesIn } from './histories';
import { lessonCalled } from './lesson-folders';
import { isUntouched } from './program-files';
import type { Attempt, Student } from './students';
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
  savedAt?: number;
  learner?: string;
  history?: WorkHistory;
}

const MAX_SAVED_LESSONS = 1000;

/** Without a lesson to ask, the files themselves say what kind of answer they are. */
function wantedIn(files: Entry[], lessonId: string, { courseId }: Lessons): Wanted {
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

function unreadable({ status, message }: UnusableWork, { late, submittedAt }: Attempt): Answer {
  const work = { status, message };
  return { lesson: null, work, late, submittedAt, notes: [], graded: [], bytes: 0 };
}

function isBegun(read: WorkRead, wanted: Wanted): boolean {
  if ('status' in read.work) return read.work.status !== 'empty';
  return answersIn(read).some(({ files }) => !isUntouched(Object.values(files), wanted));
}

async function inHandIn(file: OwnFile, when: Attempt, lessons: Lessons): Promise<Answer[]> {
  const { lessons: saved, learner, savedAt } = file.handIn!;
  const attempt = { ...when, late: file.late, files: [file] };
  if (saved instanceof UnusableWork) return [unreadable(saved, attempt)];
  const histories = new Map<Entry, Histories>();
  const answers: Answer[] = [];
  let total = 0;
  for (const [lesson, courses] of saved) {
    const own = courses.find(({ course }) => course === lessons.courseId);
    // The teacher's copy of the course may not have the lesson yet.
    if (!own && !lessons.ids.includes(lesson)) continue;
    const { files, history } = own ?? courses[0]!;
    const wanted = lessons.wantedFor(lesson) ?? wantedIn(files, lesson, lessons);
    const read = await readWork([attempt], wanted);
    if ((total += read.bytes) > MAX_ARCHIVE_BYTES || saved.size > MAX_SAVED_LESSONS) {
      const message = `${file.path} holds more than 50 MB of work, or more than 1,000 lessons.`;
      return [{ ...unreadable(new UnusableWork('too-large', message), attempt), bytes: total }];
    }
    if (!isBegun(read, wanted)) continue;
    if (history && !histories.has(history)) histories.set(history, await historiesIn(history));
    const workspaces = [`lesson/${lesson}`, `python/lesson/${lesson}`];
    answers.push({
      ...{ ...read, lesson, savedAt, learner: learner?.id },
      history: history && joinHistories(workspaces.map((it) => histories.get(history)![it])),
    });
  }
  return answers;
}

/** The newest copy in each language is the main file, and any other code may be its helper. */
function asMainFiles(named: OwnFile[], all: OwnFile[]): OwnFile[] {
  const code = named.filter(({ path }) => isCode(path)).sort(newestFirst);
  const upload = Math.max(...all.map((file) => file.upload)) + 1;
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
async function inLooseFiles(attempts: Attempt[], lessons: Lessons): Promise<Answer[]> {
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

/** Oldest first. A lesson that was only opened has no answer. */
export async function readAllLessons(
  { attempts, review }: Student,
  lessons: Lessons,
): Promise<{ answers: Answer[]; notes: TeacherNote[] }> {
  const answers: Answer[] = [];
  const notes: TeacherNote[] = [];
  const seen = new Set<Entry['read']>();
  const loose = attempts.map((each) => ({ ...each, files: each.files.filter((it) => !it.handIn) }));
  const hasHandIn = attempts.some(({ files }) => files.some(({ handIn }) => handIn));
  for (const [at, attempt] of [...attempts.entries()].reverse()) {
    for (const file of attempt.files.filter(({ handIn, read }) => handIn && !seen.has(read))) {
      seen.add(file.read);
      answers.push(...(await inHandIn(file, attempt, lessons)));
    }
    if (attempts[at - 1]?.submittedAt === attempt.submittedAt || loose[at]!.files.length === 0)
      continue;
    const found = await inLooseFiles(loose.slice(at), lessons);
    const hasWork = hasHandIn || found.some(({ work }) => 'files' in work);
    for (const answer of found) {
      const { work, lesson, isNoAnswer } = answer;
      // A picture or a message to the teacher often comes with the work.
      if (isNoAnswer && hasWork && 'status' in work) {
        const isOwn = loose[at]!.files.some((file) => isReadable(file) && !file.wrapper);
        if (isOwn && work.status !== 'empty')
          notes.push(information('some files hold no answer, and were not graded.'));
      } else if (
        isBegun(answer, (lesson && lessons.wantedFor(lesson)) || wantedIn([], '', lessons))
      )
        answers.push(answer);
    }
  }
  return { answers: answers.map((it) => ({ ...it, review: review ?? it.review })), notes };
}
