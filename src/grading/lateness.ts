import { InputError } from '../maze/input-error';
import { action, information, type Submission, type TeacherNote } from './submission';

export interface LatePolicy {
  /** Points off, out of 100. */
  latePenalty: number;
  /** `YYYY-MM-DD`, with `THH:MM` if it is not the end of that day, in the platform's time zone. */
  due?: string;
}

/** Their downloads say when work came, and not whether it was late. */
const GIVE_TIMES = [
  { platform: 'blackboard', name: 'Blackboard' },
  { platform: 'brightspace', name: 'Brightspace' },
] as const;

/** The last second that is still in time, in the form of `submittedAt`. */
function deadlineOf(due: string): string {
  const [, day, time = '23:59'] = /^(\d{4}-\d\d-\d\d)(?:[T ](\d\d:\d\d))?$/.exec(due) ?? [];
  if (!day || Number.isNaN(Date.parse(`${day}T${time}`))) {
    throw new InputError(`"${due}" is not a time. Write it as 2026-10-05T23:59.`);
  }
  return `${day}T${time}:59`;
}

export function markLate(submissions: Submission[], { due }: LatePolicy): Submission[] {
  const deadline = due ? deadlineOf(due) : null;
  return submissions.map((each) =>
    deadline && each.submittedAt && each.submittedAt > deadline ? { ...each, late: true } : each,
  );
}

/** `hasStatus` is true where the gradebook says who is late. */
export function notesOnLateness(
  submissions: Pick<Submission, 'platform' | 'late'>[],
  { latePenalty, due }: LatePolicy,
  hasStatus: boolean,
): TeacherNote[] {
  const platforms = new Set(submissions.map(({ platform }) => platform));
  const notes: TeacherNote[] = [];
  const timed = GIVE_TIMES.find(({ platform }) => platforms.has(platform));
  if (due && !timed)
    notes.push(
      action(
        "The due time is not used: only Blackboard's download and Brightspace's say when work came.",
      ),
    );
  if (latePenalty === 0) return notes;

  const nobody = 'The late penalty applies to nobody';
  if (submissions.some(({ late }) => late)) {
    if (platforms.has('canvas'))
      notes.push(
        action(
          'Late work has lost its points here. If the course has a late policy in Canvas, Canvas takes its own penalty as well.',
        ),
      );
  } else if (hasStatus || platforms.has('canvas') || (due && timed))
    notes.push(information(`${nobody}, since no work is late.`));
  else if (timed)
    notes.push(action(`${nobody}: ${timed.name} marks no work as late. Give the due time.`));
  else if (platforms.has('moodle'))
    notes.push(
      action(
        `${nobody}: only Moodle's grading worksheet, in English, says who is late. Give that as the gradebook.`,
      ),
    );
  else notes.push(action(`${nobody}: nothing in this download says who is late.`));
  return notes;
}
