import type { Language } from '../languages/language';
import type { Source } from '../program/program';

export type Platform = 'canvas' | 'moodle' | 'blackboard' | 'brightspace' | 'plain';

/** Why there is no program to judge. */
export interface Unusable {
  status: 'empty' | 'wrong-file' | 'too-large';
  message: string;
}

/** Why the teacher must look at work before its score counts. */
export interface Review {
  reason: string;
  /** A result that makes the look needless. */
  unless?: 'it passes' | 'it compiles';
}

export interface TeacherNote {
  text: string;
  /** A grade may be wrong or missing until the teacher has seen to it. */
  needsAction: boolean;
}

export const information = (text: string): TeacherNote => ({ text, needsAction: false });
export const action = (text: string): TeacherNote => ({ text, needsAction: true });

/** What one student, or one group, handed in last. */
export interface Submission {
  platform: Platform;
  student: string;
  /** The platform's user id, Moodle's participant id or Blackboard's username. Null in a plain folder. */
  id: string | null;
  /** The download or the gradebook marks it as late. */
  late: boolean;
  /** `YYYY-MM-DDTHH:MM:SS` in the platform's own time zone, where the download gives it. */
  submittedAt: string | null;
  work: Source | Unusable;
  /** Their answer in another language. The better of the two counts. */
  alternative?: Source;
  review?: Review;
  /** What was chosen or skipped among its files. Each follows the student's name. */
  notes: TeacherNote[];
}

export type Status =
  | Unusable['status']
  | 'passed'
  | 'failed'
  | 'compile-error'
  /** It was handed in, and its score is not certain. */
  | 'needs-review'
  /** On the gradebook, with nothing handed in. */
  | 'missing'
  /** On the gradebook with no work that is surely theirs, though some may be. */
  | 'unmatched';

/** Work with any other status has no score until the teacher has looked at it. */
export const CERTAIN: ReadonlySet<Status> = new Set(['passed', 'failed', 'compile-error', 'empty']);

export interface Grade extends Pick<Submission, 'student' | 'id' | 'late'> {
  /** Out of 100, after any late penalty. */
  score: number;
  status: Status;
  /** Of their program. Set only where the class has handed in more than one language. */
  language?: Language;
}

/** One student in the teacher's table, whether or not they handed in. */
export interface Row extends Omit<Grade, 'score'> {
  /** Null where no score is certain. */
  score: number | null;
  /** What the teacher should know of this student, such as why their cell was left. */
  note: string;
  /** The index of their work among the graded submissions. A group's members share one. */
  work: number | null;
}
