import { plainText } from '../../program/plain-text';
import { describeJudgement } from '../feedback';
import { cellOf, countingAttempt, own, totalOf } from '../table/cell';
import type { ClassTable, Column, Marks, Student } from '../table/table';

function describeMarks({ lines, handItems }: Column, marks?: Marks): string {
  const marked = [...lines, ...handItems].flatMap(({ name, points }) => {
    const mark = own(marks?.lines, name);
    return mark === undefined ? [] : `  ${name}: ${Math.min(mark, points)} out of ${points}`;
  });
  if (marked.length === 0) return '';
  const byHand = handItems.reduce((sum, { points }) => sum + points, 0);
  const rest = byHand > 0 ? [`Running your answer decides ${100 - byHand} of the 100 points.`] : [];
  return ['Marked by your teacher:', ...marked, ...rest].join('\n');
}

/** A cell's `note` is left out, since it is the teacher's and can quote a private maze. */
function describeLesson(table: ClassTable, student: Student, column: Column): string[] {
  const { lesson, title, weight } = column;
  const { status, score, comments } = cellOf(table, student, lesson);
  const marks = own(student.marks, lesson);
  if (weight === 0 && status === 'missing' && !marks) return [];
  const graded = countingAttempt(table, student, column)?.graded;
  const isSet = marks?.score !== undefined;
  const heading = [
    `== ${title}: ${score === null ? 'no score yet' : `${score} out of 100`}`,
    status === 'missing' && 'Not begun.',
    score === null && 'Your teacher has to look at this.',
    isSet && 'Your teacher set this score.',
    weight === 0 && 'It does not count in the total.',
  ];
  const penalty = isSet ? 0 : (graded?.penalty ?? 0);
  const judgement = graded?.judgement;
  const isPlainPass = judgement?.passed && judgement.score === 100 && penalty === 0;
  return [
    heading.filter(Boolean).join('\n'),
    ...comments.map((comment) => `From your teacher: ${comment.trim()}`),
    isSet ? '' : (graded?.note ?? ''),
    ...(judgement && !isPlainPass ? describeJudgement(judgement, penalty) : []),
    isSet ? '' : describeMarks(column, marks),
  ];
}

function describeTotal(table: ClassTable, student: Student): string {
  const weights = table.columns.map(({ weight }) => weight).filter((weight) => weight > 0);
  if (table.columns.length === 1 || weights.length === 0) return '';
  const total = totalOf(table, student);
  if (total === null) return 'No total yet.';
  const uneven = new Set(weights).size > 1 ? ' (some lessons count more than others)' : '';
  return `Total: ${total} out of 100${uneven}`;
}

/** What one student is told of all the table's lessons. */
export function feedbackOf(table: ClassTable, student: Student): string {
  const parts = [
    [student.name, describeTotal(table, student)].filter(Boolean).join('\n'),
    ...table.columns.flatMap((column) => describeLesson(table, student, column)),
  ];
  return plainText(`${parts.filter(Boolean).join('\n\n')}\n`);
}
