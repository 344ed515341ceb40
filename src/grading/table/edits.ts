// What a teacher can change. Each edit gives a new table, and throws InputError if it makes no sense.
import { byName } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import { markLate } from '../lateness';
import { withAttempt } from './attempts';
import { attemptsAt, own } from './cell';
import { columnOf } from './columns';
import { aliasesOf } from './match-students';
import type { ClassTable, Column, Marks, Student } from './table';

/** A student, or their key. */
export type Who = Pick<Student, 'key'> | string;

export function distinct<T extends object>(items: T[]): T[] {
  const keyOf = (item: T): string => JSON.stringify(Object.entries(item).sort());
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

export function studentOf({ students }: ClassTable, who: Who): Student {
  const student = students.find(({ key }) => key === (typeof who === 'string' ? who : who.key));
  if (student) return student;
  throw new InputError('That student is not in the table.');
}

export function replacing(table: ClassTable, old: Student[], added: Student[]): ClassTable {
  const students = table.students.flatMap((each) =>
    each === old[0] ? added : old.includes(each) ? [] : each,
  );
  return { ...table, students: students.sort((a, b) => byName(a.name, b.name)) };
}

function withColumn(table: ClassTable, lesson: string, change: Partial<Column>): ClassTable {
  const column = columnOf(table, lesson);
  return {
    ...table,
    columns: table.columns.map((it) => (it === column ? { ...it, ...change } : it)),
  };
}

function checkRange(what: string, value: number, most: number): void {
  if (!(value >= 0 && value <= most)) throw new InputError(`${what} can be from 0 to ${most}.`);
}

/** What is left out stays as it is. Null, or undefined, takes a mark away. */
export interface MarksChange {
  score?: number | null;
  lines?: Record<string, number | null | undefined>;
  comment?: string | null;
}

/** Any change, even an empty one, also says that the teacher has seen the work that is there. */
export function withMarks(
  table: ClassTable,
  who: Who,
  lesson: string,
  change: MarksChange,
): ClassTable {
  const [student, column] = [studentOf(table, who), columnOf(table, lesson)];
  const before = own(student.marks, lesson);
  const attempts = attemptsAt(student, lesson);
  const known = [
    ...column.handItems,
    ...column.lines,
    ...attempts.flatMap(({ judged }) => judged?.judgement?.lines ?? []),
  ];
  for (const [name, mark] of Object.entries(change.lines ?? {})) {
    if (mark == null || mark === own(before?.lines, name)) continue;
    const line = known.find((each) => each.name === name);
    if (!line) throw new InputError(`"${column.title}" has no item called "${name}".`);
    checkRange(`The mark for "${name}"`, mark, line.points);
  }
  const { score, comment } = { ...before, ...change };
  if (score != null) checkRange('A score', score, 100);
  const lines = Object.entries({ ...before?.lines, ...change.lines }).flatMap(([name, mark]) =>
    mark == null ? [] : [[name, mark] as const],
  );
  const marks: Marks = {
    ...(score != null && { score }),
    ...(lines.length > 0 && { lines: Object.fromEntries(lines) }),
    ...(comment?.trim() && { comment }),
    attemptsSeen: attempts.length,
  };
  return replacing(
    table,
    [student],
    [{ ...student, marks: { ...student.marks, [lesson]: marks } }],
  );
}

/** For all whose cell has this `mistake`, now or later. An empty comment takes it away. */
export function withSharedComment(
  table: ClassTable,
  lesson: string,
  mistake: string,
  comment: string,
): ClassTable {
  const all = Object.entries({ ...columnOf(table, lesson).sharedComments, [mistake]: comment });
  const sharedComments = Object.fromEntries(all.filter(([, text]) => text.trim()));
  return withColumn(table, lesson, { sharedComments });
}

export const MAX_WEIGHT = 1000;

export function withWeight(table: ClassTable, lesson: string, weight: number): ClassTable {
  checkRange('A weight', weight, MAX_WEIGHT);
  return withColumn(table, lesson, { weight });
}

export function withHandItems(
  table: ClassTable,
  lesson: string,
  lines: Column['handItems'],
): ClassTable {
  const handItems = lines.map(({ name, points }) => ({ name: name.trim(), points }));
  const names = columnOf(table, lesson).lines.map(({ name }) => name);
  for (const { name, points } of handItems) {
    if (!name) throw new InputError('Give the item a name.');
    if (names.includes(name)) throw new InputError(`There is an item called "${name}" already.`);
    if (!(points > 0)) throw new InputError(`"${name}" needs more than 0 points.`);
    names.push(name);
  }
  if (handItems.reduce((sum, { points }) => sum + points, 0) > 100)
    throw new InputError('Items that are marked by hand can have at most 100 points together.');
  return withColumn(table, lesson, { handItems });
}

export function withSettings(
  table: ClassTable,
  change: Partial<Pick<ClassTable, 'title' | 'counts' | 'latePenalty' | 'due'>>,
): ClassTable {
  const changed = { ...table, ...change };
  checkRange('The late penalty', changed.latePenalty, 100);
  // This throws for a due time that cannot be read.
  markLate([], changed);
  return changed;
}

export function renameStudent(table: ClassTable, who: Who, name: string): ClassTable {
  if (!name.trim()) throw new InputError('Give the student a name.');
  const student = studentOf(table, who);
  return replacing(
    table,
    [student],
    [{ ...student, aliases: aliasesOf(student), name: name.trim() }],
  );
}

export function removeStudent(table: ClassTable, who: Who): ClassTable {
  return replacing(table, [studentOf(table, who)], []);
}

/** One row, with the first one's name and key. Where both have a mark, the first one's stands. */
export function mergeStudents(table: ClassTable, into: Who, from: Who): ClassTable {
  const [kept, other] = [studentOf(table, into), studentOf(table, from)];
  if (kept === other) return table;
  const lessonsIn = (part: 'attempts' | 'marks'): string[] =>
    Object.keys({ ...kept[part], ...other[part] });
  const attempts = lessonsIn('attempts').map((lesson) => {
    const all = attemptsAt(other, lesson).reduce(withAttempt, attemptsAt(kept, lesson));
    return [lesson, all] as const;
  });
  const marks = lessonsIn('marks').map((lesson) => {
    const [first, second] = [own(kept.marks, lesson), own(other.marks, lesson)];
    const comment = [...new Set([first?.comment, second?.comment])].filter(Boolean).join('\n\n');
    const lines = { ...second?.lines, ...first?.lines };
    return [lesson, { ...second, ...first, lines, ...(comment && { comment }) } as Marks] as const;
  });
  const { platform, id, uploads, lastDownload } =
    kept.platform === 'plain' && other.platform !== 'plain' ? other : kept;
  const merged: Student = {
    ...{ ...kept, platform, id, uploads, lastDownload },
    attempts: Object.fromEntries(attempts),
    marks: Object.fromEntries(marks),
    learners: distinct([...kept.learners, ...other.learners]),
    notes: distinct([...kept.notes, ...other.notes]),
    aliases: distinct([...aliasesOf(kept), ...aliasesOf(other)]),
    received: [...(kept.received ?? []), ...(other.received ?? [])],
    unplaced: (other.unplaced ?? []).reduce(withAttempt, kept.unplaced ?? []),
  };
  return replacing(table, [kept, other], [merged]);
}

/** Makes `unplaced[index]` an attempt at this lesson, for `regrade` to run. Null discards it. */
export function placeWork(
  table: ClassTable,
  who: Who,
  index: number,
  lesson: string | null,
): ClassTable {
  const student = studentOf(table, who);
  const work = student.unplaced?.[index];
  if (!work) throw new InputError('That work has been placed already.');
  const placed = lesson !== null && { [lesson]: withAttempt(attemptsAt(student, lesson), work) };
  const unplaced = student.unplaced!.toSpliced(index, 1);
  return replacing(
    table,
    [student],
    [{ ...student, unplaced, attempts: { ...student.attempts, ...placed } }],
  );
}

/** The note, from `notesOf`, then needs no action. */
export function settleNote(table: ClassTable, text: string): ClassTable {
  return { ...table, settledNotes: [...(table.settledNotes ?? []), text] };
}
