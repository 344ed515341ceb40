import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCourse } from '../../../src/cli/course-folder';
import { checkLesson } from '../../../src/course/check';
import { wantedFor } from '../../../src/grading/download/wanted';
import { readClassZip } from '../../../src/grading/download/read-class';
import { resultsOf } from '../../../src/grading/grade-download';
import { readGradebook } from '../../../src/grading/gradebook/gradebook';
import { judgementOf } from '../../../src/grading/judgement';
import { tools } from '../harness';

const course = await openCourse();
const lessons = {};
const judgements = {};

/** Grades one of the made-up classes, and gives the cells of the gradebook's first open column. */
async function grade(name, lessonId, choices = {}) {
  const file = (path) => readFileSync(`tests/fixtures/classes/${name}/${path}`);
  const lesson = (lessons[lessonId] ??= await course.compile(lessonId, tools, 'grading'));
  const download = await readClassZip(file('download.zip'), wantedFor(lesson, course.id));
  const sources = download.submissions.map(({ work }) => (work.files ? work : null));
  const judged = { lesson, download, sources, judgements: [], similarity: null };
  for (const { work } of download.submissions) {
    const key = JSON.stringify([lessonId, work]);
    if (work.files) judgements[key] ??= judgementOf(lesson, await checkLesson(lesson, work, tools));
    judged.judgements.push(judgements[key] ?? null);
  }
  const sheet = name === 'second-tab' ? undefined : file('sheet.csv');
  const results = resultsOf(judged, { latePenalty: 0, sheet, ...choices });
  const book = sheet && readGradebook(results.files.get('gradebook.csv'));
  return {
    ...results,
    cells: book?.people.map(({ row }) => row.cells[book.columns[0].index]),
    actions: results.notes.flatMap(({ text, needsAction }) => (needsAction ? text : [])).join('\n'),
  };
}

test.each([
  ['moodle-groups', 'find-nemo', {}, ['20', '20', '14', '14'], /^$/],
  ['canvas-groups', 'find-nemo', {}, ['20', '', '', '14'], /group work/],
  ['canvas-text', 'find-nemo', {}, ['20', '20', '18.00'], /^Novak, Di: .*link\.html/],
  ['moodle-text', 'find-nemo', {}, ['20', '20'], /^$/],
  ['blackboard-text', 'find-nemo', {}, ['20', '20'], /^$/],
  ['canvas-uuid', 'breadth-first', {}, ['100', '100'], /^$/],
  ['canvas-anon', 'find-nemo', {}, ['N/A', 'N/A'], /^This work is anonymous/],
  ['moodle-late', 'find-nemo', { latePenalty: 10 }, ['18', '20', ''], /^Cy Okafor: .*Draft/],
  ['moodle-export', 'find-nemo', { outOf: 20 }, ['20', '14'], /^$/],
  ['brightspace', 'find-nemo', {}, ['20', '20'], /^$/],
  ['windows-zip', 'straight-across', {}, ['100', '100', '100', '0'], /^$/],
  ['excel-csv', 'straight-across', {}, ['100', '100', '0'], /^$/],
])('the class %s gets its right grades', async (name, lesson, choices, cells, actions) => {
  expect(await grade(name, lesson, choices)).toMatchObject({
    cells,
    actions: expect.stringMatching(actions),
  });
});

test.each([
  ['moodle-export', 'find-nemo', 'outOf'],
  ['other-column', 'find-nemo', 'column'],
  ['quiz-column', 'variables', 'column'],
])('the class %s gets a question', async (name, lesson, asks) => {
  await expect(grade(name, lesson)).rejects.toMatchObject({ asks });
});

test('a second tab does not take the place of the controller', async () => {
  expect((await grade('second-tab', 'dodge')).rows).toMatchObject([{ score: 100 }]);
});

test("Excel's plain CSV goes back in its own encoding", async () => {
  const { files } = await grade('excel-csv', 'straight-across');
  expect(Buffer.from(files.get('gradebook.csv')).toString('latin1')).toContain('José García;100');
});
