import { action, type Submission, type TeacherNote } from '../submission';
import type { Gradebook, Person } from './gradebook';
import { matchWork, type Handed, type Matching } from './match';

/** What matching needs of some work, and what a row can say of it. */
type Placed = Handed & Pick<Submission, 'late' | 'review'>;

export interface Roster<Work = Submission> extends Matching {
  /** As the gradebook names them, and late or a draft if it says so. */
  submissions: Work[];
}

/** Moodle's status in English: one of these, and then such parts as `- 2 days late`. */
const KNOWN_STATUS = /^(submitted|draft|no submission|no attempt|reopened)/i;
const NOT_SUBMITTED = /^(draft|no submission|no attempt|reopened)/i;
const LATE = /\blate\b/i;

export const readsStatus = ({ people }: Gradebook): boolean =>
  people.some(({ status }) => KNOWN_STATUS.test(status));

export const hasSubmitted = ({ status }: Person): boolean => /^submitted/i.test(status);

function noteOnStatus(book: Gradebook): TeacherNote[] {
  if (book.platform !== 'moodle' || readsStatus(book)) return [];
  return [
    action(
      "Drafts are graded as if they were handed in: the worksheet's Status is understood only in English.",
    ),
  ];
}

function noteOnNames({ platform, people }: Gradebook, { owners }: Matching): TeacherNote[] {
  if (platform !== 'brightspace' || owners.every((rows) => rows.length > 0)) return [];
  return [
    action(
      people.every(({ name, id }) => name === id)
        ? "This gradebook has no names, and Brightspace's download has none of its ids. Export it again with Last Name and First Name."
        : "Brightspace's download and gradebook share only names. Where two students have one name, or a name differs, enter the grade in Brightspace.",
    ),
  ];
}

/** Finds each submission's rows, and takes what those say of it. */
export function placeOnRoster<Work extends Placed>(
  book: Gradebook,
  submissions: Work[],
): Roster<Work> {
  const matching = matchWork(book, submissions);
  const placed = submissions.map((submission, index): Work => {
    const owners = matching.owners[index]!;
    if (owners.length === 0) return submission;
    const draft = owners.find(({ status }) => NOT_SUBMITTED.test(status));
    return {
      ...submission,
      student: matching.groups.has(index) ? submission.student : owners[0]!.shownAs,
      id: submission.id ?? owners[0]!.id,
      late: submission.late || owners.every(({ status }) => LATE.test(status)),
      review: draft ? { reason: `Moodle's status is "${draft.status}".` } : submission.review,
    };
  });
  return {
    ...matching,
    submissions: placed,
    notes: [...matching.notes, ...noteOnStatus(book), ...noteOnNames(book, matching)],
  };
}
