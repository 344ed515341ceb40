import { strFromU8, strToU8, zipSync } from 'fflate';
import { expect, test } from 'vitest';
import { openCourse } from '../../../src/cli/course-folder';
import { entriesInZip } from '../../../src/grading/download/entries';
import { feedbackFormOf, feedbackZip, fillFromTable } from '../../../src/grading/returns';
import { addDownload, emptyTable, lessonsNamed } from '../../../src/grading/table';
import { mergeStudents, withMarks } from '../../../src/grading/table';
import { madeUpClass } from '../../made-up-class';
import * as lms from './lms-stand-ins';
import { jobFor } from './table-job';

const course = await openCourse();
const programs = madeUpClass(9);
const scoring = (wanted) => strToU8(programs.find(({ score }) => score === wanted).code);

async function graded(files) {
  const table = emptyTable(course, lessonsNamed(course, 'find-nemo'));
  return addDownload(table, await entriesInZip(zipSync({ Week: files })), jobFor(course));
}

test("a Brightspace class gets its grades and feedback, with a resubmission and a teacher's change", async () => {
  const run = await graded({
    '11-77 - Ann Lee - Oct 5, 2026 903 AM/controller.ts': scoring(0),
    '11-77 - Ann Lee - Oct 5, 2026 103 PM/controller.ts': scoring(70),
    '12-77 - Bo Diaz - Oct 5, 2026 203 PM/controller.ts': scoring(0),
    'index.html': strToU8('<html></html>'),
  });
  const table = withMarks(run, run.students[1], 'find-nemo', { score: 50, comment: 'One typo.' });
  const { sheet } = fillFromTable(
    table,
    strToU8('Username,Last Name,First Name,End-of-Line Indicator\n#al,Lee,Ann,#\n#bd,Diaz,Bo,#\n'),
  );
  expect(Object.values(lms.brightspaceGrades(sheet))).toEqual([{ al: '70', bd: '50' }]);
  expect(lms.brightspaceFeedback(feedbackZip(table, feedbackFormOf(table)).zip, '77')).toEqual({
    11: expect.stringMatching(/^Ann Lee[^]*70 out of 100[^]*The first thing that went wrong/),
    12: expect.stringMatching(/^Bo Diaz[^]*50 out of 100[^]*One typo\./),
  });
});

test("the names in Canvas's and Moodle's downloads lead the feedback back", async () => {
  const canvas = await graded({ 'leeann_LATE_11_901_controller.ts': scoring(0) });
  const attachments = { 901: ['11', 'controller.ts'] };
  expect(lms.canvasComments(feedbackZip(canvas, 'canvas').zip, attachments)[11]).toContain(
    '0 out of 100',
  );

  const table = await graded({ 'Ann Lee_39_assignsubmission_file_/controller.ts': scoring(0) });
  const moodle = new lms.MoodleAssignment([{ id: 39, name: 'Ann Lee' }]);
  moodle.uploadFeedback(feedbackZip(table, 'moodle').zip);
  expect(moodle.person(39).files['dory-feedback.txt']).toMatch(/^Ann Lee/);
});

const ANN = { 'leeann_11_901_controller.ts': scoring(70) };
const BO = { 'diazbo_12_902_controller.ts': scoring(0) };

test('the teacher is told only of those who are not in the last download', async () => {
  const first = await graded({ ...ANN, ...BO });
  const later = zipSync({ ...ANN, 'itocy_13_903_notes.pdf': strToU8('%PDF-1.4') });
  const table = await addDownload(first, await entriesInZip(later), jobFor(course));
  const texts = feedbackZip(table, 'canvas').notes.map(({ text }) => text);
  expect(texts).toContainEqual(expect.stringContaining('not in the last download: diazbo.'));
});

test('a merged row fills the place of the student whom it was merged into', async () => {
  const two = await graded({ ...ANN, ...BO });
  const [bo, ann] = two.students;
  const book = strToU8(
    'Student,ID,SIS Login ID,Section,Nemo (5)\nPoints Possible,,,,100\n"Lee, Ann",11,al,A,\n"Diaz, Bo",12,bd,A,\n',
  );
  const { sheet } = fillFromTable({ ...mergeStudents(two, ann, bo), counts: 'best' }, book);
  expect(strFromU8(sheet)).toMatch(/"Lee, Ann",.*,70/);
});
