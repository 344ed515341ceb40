import { expect, test } from 'vitest';
import { openCourse } from '../../../src/cli/course-folder';
import { checkLesson } from '../../../src/course/check';
import { compileLesson } from '../../../src/course/compile-lesson';
import { judgementOf } from '../../../src/grading/judgement';
import { groupsOf } from '../../../src/grading/report/groups';
import { reportOf } from '../../../src/grading/report/report';
import { SOLUTION } from '../../made-up-class';
import { sourceOf, tools } from '../harness';

const lesson = await compileLesson((await openCourse()).lesson('find-nemo'), tools);
const nobody = { lesson, students: [], similarity: null };

async function graded(student, ...changes) {
  const source = sourceOf(changes.reduce((code, change) => code.replace(...change), SOLUTION));
  const judgement = judgementOf(lesson, await checkLesson(lesson, source, tools));
  return { student, status: judgement.passed ? 'passed' : 'failed', note: '', source, judgement };
}

const row = (student, status, score, note = '') => ({ student, status, score, note, late: false });

test('a student is counted under every mistake that they made', async () => {
  const width = ['column < maze.getWidth()', 'column < 10'];
  const forgets = (way) => [`lastMoveWorked = maze.move${way}`, `maze.move${way}`];
  const groups = groupsOf([
    await graded('Ann', width, forgets('Left')),
    await graded('Bo', width, forgets('Up')),
    await graded('Cy', width),
    await graded('Di'),
  ]);
  expect(groups.map(({ lines, students }) => [lines, students.map((one) => one.student)])).toEqual([
    [['s crosses open water of any size'], ['Ann', 'Bo', 'Cy']],
    [['l moves left'], ['Ann']],
    [['u moves up'], ['Bo']],
  ]);
});

test('one mistake that fails several lines is told once', async () => {
  const groups = groupsOf([await graded('Ann', ['let column = 1', 'let column = 2'])]);
  expect(groups[0].headline).toBe('1 student stops one square short');
  expect(groups[0].lines).toHaveLength(3);
});

test('notes that need action come first, and only the others are folded', () => {
  const notes = [
    { text: 'The column is filled in.', needsAction: false },
    { text: 'Look at <Lee, Ann>.', needsAction: true },
  ];
  const [open, folded] = reportOf(nobody, notes, []).split('<details>');
  expect(open).toContain('Look at &#60;Lee, Ann&#62;.');
  expect(folded).toContain('The column is filled in.');
});

test('everyone has a row, and only certain scores of work count in the figures', () => {
  const rows = [
    row('Lee, Ann (1)', 'passed', 100),
    row('Lee, Ann (2)', 'failed', 70),
    row('Away, Al', 'missing', 0),
    row('Lost, Lu', 'unmatched', null, 'Two files may be hers.'),
    row('Slow, Sy', 'needs-review', 10),
    row('Link, Li', 'wrong-file', null),
  ];
  const report = reportOf(nobody, [], rows);
  for (const { student } of rows) expect(report).toContain(`<th scope="row">${student}<td>`);
  expect(report).toContain('Lost, Lu<td>none<td>no work matched<td>Two files may be hers.');
  expect(report).toContain('Mean 85.0, median 85, over the 2 with');
  expect(report).toContain('>0 to 9<td>0 students');
  expect(report).toContain('>10 to 19<td>0 students');
});

test('copies are shown as one group', () => {
  const students = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'].map((student) => ({ student }));
  const pairs = [
    [0, 1],
    [3, 4],
    [1, 2],
  ].map((pair) => {
    const [left, right] = pair.map((index) => ({ index, text: '', shared: [] }));
    return { similarity: 1, left, right };
  });
  const report = reportOf(
    { lesson, students, similarity: { pairs, compared: 5, tooShort: 0 } },
    [],
    [],
  );
  expect(report).toContain('<h3>3 programs</h3><p>Ann; Bo; Cy</p>');
  expect(report).toContain('Di and Ed: 100% alike');
});

test('no control character of a name, a message or a program is in it', async () => {
  const odd = await graded('A\u202enn', ['let last', 'throw new Error("\x07\u202e"); $&']);
  const report = reportOf({ ...nobody, students: [odd] }, [], [row(odd.student, 'failed', 0)]);
  expect(report).toContain('throw new Error');
  expect(report).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
});
