// One student's answers to any number of lessons.
import { MAX_ARCHIVE_BYTES } from '../../course/archive';
import type { Histories } from '../../course/work-history';
import { groupBy } from '../../maze/tally';
import { answersIn } from '../judge-answers';
import { action, information, type TeacherNote } from '../submission';
import { UnusableWork } from './allowance';
import type { Entry } from './entries';
import type { OwnFile, Wanted } from './file-names';
import { handInsAmong } from './hand-ins';
import { historiesIn, joinHistories } from './histories';
import {
  inLooseFiles,
  lastUploadOf,
  unreadable,
  wantedIn,
  type Answer,
  type Lessons,
} from './loose-files';
import { isUntouched } from './program-files';
import type { Attempt, Student } from './students';
import { readWork, type WorkRead } from './work';

const MAX_SAVED_LESSONS = 1000;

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
    const { course, files, history } = own ?? courses[0]!;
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
      ...{ ...read, lesson, course, savedAt, learner: learner?.id },
      history: history && joinHistories(workspaces.map((it) => histories.get(history)![it])),
    });
  }
  return answers;
}

const textsIn = (answer: Pick<WorkRead, 'work' | 'alternative'>): string[] =>
  answersIn(answer).map(({ files }) => JSON.stringify(Object.values(files).sort()));

/** Whether an answer has nothing but what these have, under any file names. */
export function isCopyOf(
  answer: Pick<WorkRead, 'work' | 'alternative'>,
  others: (typeof answer)[],
): boolean {
  const known = new Set(others.flatMap(textsIn));
  return 'files' in answer.work && textsIn(answer).every((text) => known.has(text));
}

/** The answers of one time, oldest first: those in hand-ins, and those in the files beside them. */
function inOrder(saved: Answer[], loose: Answer[], files: OwnFile[]): Answer[] {
  const handInUpload = lastUploadOf(files.filter(({ handIn }) => handIn));
  const isEarlier = ({ graded }: Answer): boolean => {
    const own = files.filter(({ read }) => graded.some((file) => file.read === read));
    return lastUploadOf(own.length > 0 ? own : files.filter((it) => !it.handIn)) < handInUpload;
  };
  const later = loose
    .filter((answer) => !isEarlier(answer))
    .flatMap((answer): Answer[] => {
      const rivals = saved.filter(({ lesson }) => lesson !== null && lesson === answer.lesson);
      if (rivals.length === 0) return [answer];
      const reason =
        'A file was handed in beside saved work that has another answer to this lesson.';
      return isCopyOf(answer, rivals)
        ? []
        : [{ ...answer, review: { reason, unless: 'it passes' } }];
    });
  return [...loose.filter(isEarlier), ...saved, ...later];
}

/** Oldest first. A lesson that was only opened has no answer. */
export async function readAllLessons(
  { attempts, review }: Student,
  lessons: Lessons,
): Promise<{ answers: Answer[]; notes: TeacherNote[] }> {
  const answers: Answer[] = [];
  const notes: TeacherNote[] = [];
  const hasHandIn = attempts.some(({ files }) => files.some(({ handIn }) => handIn));
  let earlier: Attempt[] = [];
  for (const together of [...groupBy(attempts, (it) => it.submittedAt).values()].reverse()) {
    const files = together.flatMap((attempt) => attempt.files);
    const saved: Answer[] = [];
    for (const file of handInsAmong(files).reverse())
      saved.push(...(await inHandIn(file, together[0]!, lessons)));
    const beside = together.map((it) => ({
      ...it,
      files: it.files.filter(({ handIn }) => !handIn),
    }));
    earlier = [...beside, ...earlier];
    const found = beside[0]!.files.length > 0 ? await inLooseFiles(earlier, lessons) : [];
    const hasWork = hasHandIn || found.some(({ work }) => 'files' in work);
    const begun = found.filter((it) =>
      isBegun(it, (it.lesson && lessons.wantedFor(it.lesson)) || wantedIn([], '', lessons)),
    );
    // A picture or a message to the teacher often comes with the work.
    const loose = begun.filter(({ isNoAnswer }) => !(isNoAnswer && hasWork));
    if (loose.length < begun.length && beside[0]!.files.some(({ wrapper }) => !wrapper))
      notes.push(information('some files hold no answer, and were not graded.'));
    answers.push(...inOrder(saved, loose, files));
  }
  // A file that cannot be read is settled by handing in again.
  const lastRead = answers.findLastIndex(({ work }) => 'files' in work);
  const kept = answers.filter(({ work, lesson }, at) => {
    if (at > lastRead || lesson !== null || 'files' in work) return true;
    notes.push(action(`not all of their files were graded. ${work.message}`));
    return false;
  });
  return { answers: kept.map((it) => ({ ...it, review: review ?? it.review })), notes };
}
