import type { Source } from '../program/program';

/** Why there is no program to judge. */
export interface Unusable {
  status: 'empty' | 'wrong-file' | 'too-large';
  message: string;
}

/** What one student handed in last. */
export interface Submission {
  /** As the download spells it. */
  student: string;
  /** Canvas's user id, Moodle's participant id or Blackboard's username. Null in a plain folder. */
  id: string | null;
  /** The download marks it as late. */
  late: boolean;
  /** `YYYY-MM-DDTHH:MM:SS` in the platform's own time zone, where the download gives it. */
  submittedAt: string | null;
  work: Source | Unusable;
}

export type Status =
  | Unusable['status']
  | 'passed'
  | 'failed'
  | 'compile-error'
  /** The wall clock or a crash ended a run twice, so the score may be too low. */
  | 'needs-review'
  /** On the gradebook, with nothing handed in. */
  | 'missing'
  /** On the gradebook with no work that is surely theirs, though some may be. */
  | 'unmatched';

/** A row of grades.csv. */
export interface Grade extends Pick<Submission, 'student' | 'id' | 'late'> {
  /** Out of 100, after any late penalty. */
  score: number;
  status: Status;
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

export interface TeacherNote {
  text: string;
  /** A grade may be wrong or missing until the teacher has seen to it. */
  needsAction: boolean;
}
