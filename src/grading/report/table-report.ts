import { plural } from '../../program/problem';
import type { Similarity } from '../similarity/find-similar';
import type { TeacherNote } from '../submission';
import { cellOf, gradedIn, totalOf } from '../table/cell';
import { overviewOf, type LessonOverview, type Overview } from '../table/overview';
import type { ClassTable, Column, Student } from '../table/table';
import { markup, type Html } from './html';
import { lookAlikes } from './look-alikes';
import { rankingTable } from './ranking-table';
import { notesSection, pageOf } from './report';
import { statusInWords } from './students-table';

const names = (students: Student[]): string => students.map(({ name }) => name).join('; ');
const titles = (columns: Column[]): string => columns.map(({ title }) => title).join('; ');

function cell(table: ClassTable, student: Student, { lesson }: Column): Html {
  const { status, score, late, isChanged, note } = cellOf(table, student, lesson);
  const words =
    status === 'missing' || status === 'waiting'
      ? { missing: 'not begun', waiting: 'not run' }[status]
      : statusInWords({ status, late });
  const look =
    score === null ? 'open' : score === 100 ? 'full' : status === 'missing' ? 'quiet' : 'short';
  const text = status === 'missing' && score === 0 && !isChanged ? '–' : (score ?? '?');
  return markup`<td class="${look}" title="${[words, note].filter(Boolean).join('. ')}">${text}${isChanged && '*'}`;
}

function grid(table: ClassTable, { lessons }: Overview): Html {
  const { columns, students } = table;
  const rows = students.map(
    (student) =>
      markup`<tr><th scope="row" translate="no">${student.name}<td><b>${totalOf(table, student) ?? '?'}</b>${columns.map((column) => cell(table, student, column))}`,
  );
  return markup`<p class="quiet">Scores are out of 100, and each student's ${table.counts} work counts. A dash is not begun, and counts as 0. A question mark has no certain score. A star is changed by hand.</p>
<div class="grid" tabindex="0"><table><tr><th scope="col">Student<th scope="col">Total${columns.map(({ title }) => markup`<th scope="col">${title}`)}
<tr class="quiet"><th scope="row">Weight<td>${columns.map(({ weight }) => markup`<td>${weight}`)}${rows}
<tr class="quiet"><th scope="row">Passed<td>${lessons.map(({ passed, begun }) => markup`<td>${passed} of ${begun}`)}</table></div>`;
}

function needsHelp({ ideas, stuck }: Overview): Html {
  if (stuck.length === 0) return markup`<p>Nobody is stuck.</p>`;
  return markup`<div class="columns">${
    ideas.length > 0 &&
    markup`<section><h2>Ideas to teach again</h2><ul>${ideas.map(({ idea, columns, students }) => markup`<li><b>${idea}</b>: ${plural(students.length, 'student')}, in ${titles(columns)}`)}</ul></section>`
  }
<section><h2>Who is stuck</h2><ul>${stuck.map(({ student, columns }) => markup`<li><b translate="no">${student.name}</b>: ${titles(columns)}`)}</ul></section></div>`;
}

function lessonSection(
  table: ClassTable,
  lesson: LessonOverview,
  similarity: Similarity | null,
): Html {
  const { column, begun, passed, mistakes } = lesson;
  const students = gradedIn(table, column.lesson);
  const items = mistakes.map(
    ({ headline, line, students }) =>
      markup`<li>${headline}${line && `, on the item "${line}"`}: <span class="quiet" translate="no">${names(students)}</span>`,
  );
  return markup`<h2>${column.title}</h2>
<p>${begun} of ${plural(table.students.length, 'student')} began, and ${passed} passed.</p>
${items.length > 0 && markup`<ul>${items}</ul>`}
${rankingTable(students)}
${!!similarity?.pairs.length && markup`<details><summary>Programs that look alike</summary>${lookAlikes({ similarity, students })}</details>`}`;
}

/** `similarities` has one for each column. */
export function tableReport(
  table: ClassTable,
  notes: TeacherNote[],
  similarities: (Similarity | null)[],
): string {
  const overview = overviewOf(table);
  const lessons = overview.lessons.map(
    (lesson, at) => lesson.begun > 0 && lessonSection(table, lesson, similarities[at] ?? null),
  );
  return pageOf(
    table.title,
    markup`${notesSection(notes)}
${grid(table, overview)}
${needsHelp(overview)}
${lessons}`,
  );
}
