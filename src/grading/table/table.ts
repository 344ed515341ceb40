// A class's work and grades over many lessons. It is plain data, so that it can be stored as it is.
import type { Path } from '../../course/units';
import type { Learner, WorkHistory } from '../../course/work-history';
import type { Judged } from '../judge-answers';
import type { LatePolicy } from '../lateness';
import type { Status, Submission, TeacherNote } from '../submission';

export interface Column {
  lesson: string;
  title: string;
  /** The title of its unit. */
  unit?: string;
  path: Path;
  teaches: string[];
  /** Its share of the total, beside the other columns' weights. */
  weight: number;
  /** Those that running the code decides. Empty until an answer has been run. */
  lines: { name: string; points: number }[];
  /** Such as style. Their points are part of the 100, and what is run is scaled to the rest. */
  handItems: { name: string; points: number }[];
  /** Of all in the course that its scores rest on. Empty until the table has been graded. */
  digest: string;
  /** For all who made one mistake, by `Cell.mistake`. */
  sharedComments: Record<string, string>;
}

/** One answer to one lesson. */
export interface Attempt extends Omit<Submission, 'platform' | 'student' | 'id'> {
  /** The index, in the table's `downloads`, of the first that had it. */
  download: number;
  /** That of the last one that had it again. */
  repeatedIn?: number;
  /** Unset until it has been run. `digest` is the column's at that time. */
  judged?: Judged & { digest: string; /** Why it is no answer to this lesson. */ misfit?: string };
  /** Only what no other attempt at the lesson holds. `historyOf` gives the whole. */
  history?: WorkHistory;
  /** When the last hand-in that holds it was saved, by the learner's clock. */
  savedAt?: number;
  /** The id of the learner in whose hand-in it came. */
  learner?: string;
}

/** What the teacher has decided about one student's lesson. Regrading leaves it alone. */
export interface Marks {
  /** Out of 100. It stands in for all else, a late penalty included. */
  score?: number;
  /** The points earned, by the name of a line of either kind. */
  lines?: Record<string, number>;
  comment?: string;
  /** How many attempts there were when it was last changed. */
  attemptsSeen: number;
}

export interface Alias extends Pick<Student, 'platform' | 'id' | 'name'> {
  /** The ids of the learners whose hand-ins came under it. */
  learners?: string[];
}

export interface Student extends Pick<Submission, 'platform' | 'id'> {
  /** Never changes, and means nothing outside the table. */
  key: string;
  name: string;
  /** As their hand-ins name them. */
  learners: Learner[];
  /** The paths of their files in the last download that had any, by which feedback goes back. */
  uploads: string[];
  /** The index of that download. */
  lastDownload?: number;
  /** That of the last one that had files of theirs again, with nothing new. */
  repeatedIn?: number;
  notes: TeacherNote[];
  /** By lesson, oldest first. */
  attempts: Record<string, Attempt[]>;
  /** By lesson. */
  marks: Record<string, Marks>;
  /** Work that does not say which lesson it is for. It waits for `placeWork`. */
  unplaced?: Attempt[];
  /** Every way in which a download has named them, by which the next one finds them. */
  aliases?: Alias[];
  /** A digest of what they had in each download, so that none is added twice. */
  received?: string[];
}

export interface Download {
  name: string;
  addedAt: number;
  notes: TeacherNote[];
}

export interface ClassTable extends LatePolicy {
  id: string;
  title: string;
  courseId: string;
  columns: Column[];
  /** Those that were taken out, with what the teacher had written for them. */
  hiddenColumns?: Column[];
  students: Student[];
  downloads: Download[];
  /** Which of a student's attempts gives the score. */
  counts: 'best' | 'latest';
  /** The texts of those from `notesOf` that the teacher has dealt with. */
  settledNotes?: string[];
}

/** What a student has for a lesson, worked out from their attempts and the teacher's marks. */
export interface Cell {
  /** `missing` is not begun, and `waiting` has not been run yet. */
  status: Status | 'waiting';
  /** Out of 100, with the teacher's marks. Null where no score is certain. */
  score: number | null;
  /** What running the code gave, after any late penalty. */
  earned: number | null;
  /** By the download, or by the table's due time. */
  late: boolean;
  isChanged: boolean;
  /** Work has come in since the teacher changed it. */
  hasNewerWork: boolean;
  /** The one that counts. */
  attempt: Attempt | null;
  /** The same for all who went wrong in the same way. */
  mistake: string | null;
  /** For the student: the shared one, and then their own. */
  comments: string[];
  /** For the teacher, such as why there is no score. */
  note: string;
}
