import { plainText } from '../../program/plain-text';
import { plural } from '../../program/problem';
import { canHold, type Edit } from '../gradebook/cells';
import { decideColumn, notesOn, type Decision, type Scored } from '../gradebook/decisions';
import { editsOf } from '../gradebook/fill';
import { readGradebook, type Gradebook } from '../gradebook/gradebook';
import { cellOf as sheetCellOf } from '../gradebook/layouts';
import { addColumns, ruleForNewColumns } from '../gradebook/new-columns';
import { readsStatus } from '../gradebook/roster';
import { asGradebookError, GradebookError, type Target } from '../gradebook/target';
import { notesOnLateness } from '../lateness';
import { action, information, type Review, type TeacherNote } from '../submission';
import { cellOf, own, totalOf } from '../table/cell';
import type { ClassTable, Student } from '../table/table';
import { planPlacements, TOTAL, type Placement, type Plan, type TableChoices } from './placements';
import { feedbackOf } from './student-feedback';
import { rosterOf, withLateness } from './table-roster';
import { withFeedback } from './worksheet-comment';

export interface FilledFromTable {
  /** Null while a placement has a question. */
  sheet: Uint8Array | null;
  fill: Plan['fill'];
  placements: Placement[];
  /** What the teacher can choose with this sheet. */
  offers: { columns: string[]; canAdd: boolean; hasComments: boolean };
  /** How many cells `allowLower` would change. */
  keptHigher: number;
  /** Those that need action come first. */
  notes: TeacherNote[];
  /** With the lateness that Moodle's worksheet tells. Feedback from it agrees with the sheet. */
  table: ClassTable;
}

const NOT_FOR_GROUPS =
  'A new column is not a group assignment, so Canvas gives its grade to one member only. Create the assignment for groups in Canvas, and export the gradebook again.';

function withoutScores(student: Student): Student {
  const marks = Object.entries(student.marks).map(([id, it]) => [id, { ...it, score: undefined }]);
  return { ...student, marks: Object.fromEntries(marks) };
}

/** A draft has only the scores that the teacher has set. */
function scoredOf(table: ClassTable, work: number, key: string, draft?: Review): Scored {
  const student = table.students[work]!;
  const scoreOf = (each: Student): number | null =>
    key === TOTAL ? totalOf(table, each) : cellOf(table, each, key).score;
  const lessons = table.columns
    .filter(({ lesson, weight }) => (key === TOTAL ? weight > 0 : lesson === key))
    .map(({ lesson }) => lesson);
  const isSet = lessons.every((lesson) => own(student.marks, lesson)?.score !== undefined);
  const isMissing = lessons.every((lesson) => {
    const { status, isChanged } = cellOf(table, student, lesson);
    return status === 'missing' && !isChanged;
  });
  return {
    ...{ student: student.name, id: student.id, late: false, note: '', work },
    status: isMissing ? 'missing' : 'failed',
    score: draft && !isSet ? null : scoreOf(student),
    // The teacher may have set a score over their own marks, or have only marked lines.
    unchangedScores: [withoutScores(student), { ...student, marks: {} }].map(scoreOf),
  };
}

type Decided = Decision & { title?: string };

function noteOnUncertain(decisions: Decided[], drafts: (Review | undefined)[]): TeacherNote[] {
  const left = decisions.filter(({ row, outcome }) => row.score === null && !outcome);
  const named = left.map(({ row, title }) => {
    const why = drafts[row.work!]?.reason.replace(/\.$/, '') ?? title;
    return why ? `${row.student} (${why})` : row.student;
  });
  if (named.length === 0) return [];
  return [
    action(
      `These have no certain score, so their cells are left until you set one: ${named.join('; ')}.`,
    ),
  ];
}

function notesOnLateWork(table: ClassTable, marked: ClassTable, book: Gradebook): TeacherNote[] {
  const attempts = marked.students.flatMap((student) =>
    marked.columns.map(({ lesson }) => ({
      platform: student.platform,
      late: cellOf(marked, student, lesson).late,
    })),
  );
  const names = marked.students
    .filter((student, at) => totalOf(marked, student) !== totalOf(table, table.students[at]!))
    .map(({ name }) => name);
  return [
    ...notesOnLateness(attempts, marked, readsStatus(book)),
    ...(names.length > 0
      ? [
          information(
            `The worksheet says that these were late, so they lose points: ${names.join('; ')}.`,
          ),
        ]
      : []),
  ];
}

/** Only where a grade is given, so that no comment tells of a score that the student does not get. */
function commentEdits(
  table: ClassTable,
  book: Gradebook,
  key: string,
  decisions: Decision[],
): Edit[] {
  const columns = table.columns.filter(({ lesson }) => key === TOTAL || lesson === key);
  return decisions.flatMap(({ person, row: { work }, points }) => {
    if (!person || work === null || points === undefined) return [];
    const feedback = feedbackOf({ ...table, columns }, table.students[work]!);
    const before = sheetCellOf(person.row, book.comments);
    const text = withFeedback(before, feedback, (letter) => canHold(book.table, letter));
    return { row: person.row, column: book.comments, text };
  });
}

function fill(given: ClassTable, sheet: Uint8Array, choices: TableChoices): FilledFromTable {
  const book = readGradebook(
    sheet,
    given.students.map(({ name }) => name),
  );
  const roster = rosterOf(given, book);
  const table = withLateness(given, roster);
  const plan = planPlacements(table, book, choices);
  const offers = {
    columns: book.columns.map(({ header }) => header),
    canAdd: ruleForNewColumns(book) !== null,
    hasComments: book.comments >= 0,
  };
  if (plan.fill === 'total' && table.columns.every(({ weight }) => weight === 0))
    throw new GradebookError('No lesson has a weight, so there is no total. Give one a weight.');
  const about = { ...plan, offers, table };
  if (plan.placements.some(({ question }) => question))
    return { ...about, sheet: null, keptHigher: 0, notes: [] };

  const placed = plan.placements.filter(({ column }) => column !== null);
  const fresh = placed.filter(({ isNew }) => isNew);
  const added = addColumns(
    book,
    fresh.map(({ title, outOf }) => ({ title, outOf: outOf! })),
  );
  const drafts = roster.submissions.map(({ review }) => review);
  const filled = placed.map((placement) => {
    const { key, title, outOf } = placement;
    const target: Target = placement.target ?? {
      ...added.columns[fresh.indexOf(placement)]!,
      ...{ outOf: outOf!, notes: [] },
    };
    const scores = drafts.map((draft, work) => scoredOf(table, work, key, draft));
    const decisions = decideColumn(book, target, roster, scores, choices.allowLower).map(
      (decision): Decided => (placed.length > 1 ? { ...decision, title } : decision),
    );
    const hasComments = offers.hasComments && choices.comments !== false;
    const comments = hasComments ? commentEdits(table, book, key, decisions) : [];
    return { target, decisions, grades: editsOf(book, target, decisions), comments };
  });

  const decisions = filled.flatMap((column) => column.decisions);
  const [grades, comments] = [
    filled.flatMap((it) => it.grades),
    filled.flatMap((it) => it.comments),
  ];
  const headers = filled.map(({ target }) => `"${target.header}"`).join(', ');
  const leftOut = plan.placements.filter(({ column }) => column === null).map(({ title }) => title);
  const notes = [
    placed.length > 0
      ? information(`Filled ${plural(grades.length, 'cell')} of the gradebook, in ${headers}.`)
      : action('No column of the gradebook is filled.'),
    ...(comments.length > 0
      ? [information(`Wrote ${plural(comments.length, 'feedback comment')}.`)]
      : []),
    ...(leftOut.length > 0
      ? [information(`These have no column in the gradebook: ${leftOut.join('; ')}.`)]
      : []),
    ...added.notes,
    ...filled.flatMap(({ target }) => target.notes),
    ...roster.notes,
    ...(book.platform === 'canvas' && roster.groups.size > 0 && fresh.length > 0
      ? [action(NOT_FOR_GROUPS)]
      : []),
    ...notesOn(decisions),
    ...noteOnUncertain(decisions, drafts),
    ...notesOnLateWork(given, table, book),
  ].map((note) => ({ ...note, text: plainText(note.text) }));
  return {
    ...about,
    sheet: added.write([...grades, ...comments]),
    keptHigher: decisions.filter(({ outcome }) => outcome === 'higher').length,
    notes: notes.sort((a, b) => Number(b.needsAction) - Number(a.needsAction)),
  };
}

/** Asks where a column or its maximum is not certain. Throws GradebookError for a sheet that cannot be used. */
export function fillFromTable(
  table: ClassTable,
  sheet: Uint8Array,
  choices: TableChoices = {},
): FilledFromTable {
  return asGradebookError(() => fill(table, sheet, choices));
}
