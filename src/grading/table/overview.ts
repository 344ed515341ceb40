import { addTo, groupBy } from '../../maze/tally';
import { headlineOf } from '../report/headline';
import { cellOf } from './cell';
import type { Cell, ClassTable, Column, Student } from './table';

/** Students who went wrong in one way. */
export interface SharedMistake {
  /** As `Cell.mistake`. */
  mistake: string;
  /** Such as "3 students stop too early". */
  headline: string;
  /** The rubric's line, where the lesson has several. */
  line: string | null;
  students: Student[];
}

export interface LessonOverview {
  column: Column;
  begun: number;
  passed: number;
  /** Of those who have begun, from 0 to 1. Null if nobody has. */
  passRate: number | null;
  /** Those who have begun, and whose work fails. */
  stuck: Student[];
  /** The commonest first. */
  mistakes: SharedMistake[];
}

export interface Overview {
  lessons: LessonOverview[];
  /** Those who are stuck on most lessons come first. */
  stuck: { student: Student; columns: Column[] }[];
  /** What to teach again, with the idea that most students are stuck on first. */
  ideas: { idea: string; columns: Column[]; students: Student[] }[];
}

/** The teacher's full score settles it. */
const hasPassed = ({ status, score }: Cell): boolean => status === 'passed' || score === 100;

function lessonOverview(table: ClassTable, column: Column): LessonOverview {
  const begun = table.students
    .map((student) => ({ student, cell: cellOf(table, student, column.lesson) }))
    .filter(({ cell }) => cell.attempt || hasPassed(cell));
  const passed = begun.filter(({ cell }) => hasPassed(cell)).length;
  const stuck = begun.filter(({ cell }) => cell.mistake && !hasPassed(cell));
  const mistakes = [...groupBy(stuck, ({ cell }) => cell.mistake!)].map(([mistake, alike]) => {
    const { failure, failureLine, lines } = alike[0]!.cell.attempt!.judged!.judgement!;
    return {
      mistake,
      headline: headlineOf(alike.length, failure!.category),
      line: lines.length > 1 && failureLine !== null ? lines[failureLine]!.name : null,
      students: alike.map(({ student }) => student),
    };
  });
  return {
    ...{ column, passed, begun: begun.length },
    passRate: begun.length > 0 ? passed / begun.length : null,
    stuck: stuck.map(({ student }) => student),
    mistakes: mistakes.sort((a, b) => b.students.length - a.students.length),
  };
}

export function overviewOf(table: ClassTable): Overview {
  const lessons = table.columns.map((column) => lessonOverview(table, column));
  const byStudent = new Map<Student, Column[]>();
  const byIdea = new Map<string, LessonOverview[]>();
  for (const lesson of lessons.filter(({ stuck }) => stuck.length > 0)) {
    for (const student of lesson.stuck) addTo(byStudent, student, lesson.column);
    for (const idea of lesson.column.teaches) addTo(byIdea, idea, lesson);
  }
  const stuck = table.students.flatMap((student) => {
    const columns = byStudent.get(student);
    return columns ? { student, columns } : [];
  });
  const ideas = [...byIdea].map(([idea, some]) => ({
    idea,
    columns: some.map(({ column }) => column),
    students: [...new Set(some.flatMap((lesson) => lesson.stuck))],
  }));
  return {
    lessons,
    stuck: stuck.sort((a, b) => b.columns.length - a.columns.length),
    ideas: ideas.sort((a, b) => b.students.length - a.students.length),
  };
}
