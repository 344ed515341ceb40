import { describe, expect, test } from 'vitest';
import { checkLesson } from '../../../src/course/check';
import { compileLesson } from '../../../src/course/compile-lesson';
import { readLessonSource } from '../../../src/course/lesson-source';
import { feedbackFor } from '../../../src/grading/feedback';
import { gradescopeResults } from '../../../src/grading/gradescope-results';
import { judgementOf } from '../../../src/grading/judgement';
import { sourceOf, tools } from '../harness';

const SEEN = `let seen = '';
  for (let column = 0; column < maze.getWidth(); column++) seen += maze.squareAt(0, column)[0];`;
const RIGHT = "console.log(prompt('?') + seen); maze.moveRight();";
const programOf = (body) => sourceOf(`${SEEN}\n${body}`);
/** Right on the shown maze, which is two squares wide. */
const onlyInPrivate = (body) => `if (seen.length === 2) { ${RIGHT} return; }\n${body}`;

async function lessonsWith(privateMaze, password = 'sesame') {
  const goal = { reach: false, match: ['moves', 'output', 'ending'] };
  const rubric = [
    { name: 'Private', points: 30, tests: [{ mazes: ['private/*'], input: [[password]] }] },
    { name: 'Shown', points: 30, tests: [{ mazes: ['mazes/*'], input: [['hello']] }] },
  ];
  const source = readLessonSource('01-map', {
    'lesson.md': `---\n${JSON.stringify({ title: 'Map', goal, rubric })}\n---\nText`,
    'starter.ts': 'export default () => {};',
    'solution.ts': programOf(RIGHT).files['controller.ts'],
    'mazes/shown.txt': 'DN',
    'private/p.txt': privateMaze,
  });
  return {
    open: await compileLesson(source, tools),
    secret: await compileLesson(source, tools, { gradingSeed: null }),
  };
}

async function grade(lesson, body, student = 'Ann') {
  const judgement = judgementOf(lesson, await checkLesson(lesson, programOf(body), tools));
  return { student, score: judgement.score, status: 'failed', penalty: 0, note: '', judgement };
}

async function told(lessons, body, student) {
  const open = await grade(lessons.open, body, student);
  const secret = await grade(lessons.secret, body, student);
  return {
    feedback: feedbackFor(lessons.secret, secret),
    gradescope: gradescopeResults(lessons, open, secret),
  };
}

const lessons = await lessonsWith('D.J..S.JS.N');

describe('a student is told the same, whatever the private maze and input are', async () => {
  const others = await lessonsWith('D.SJ.N\n......', 'swordfish');

  test.each([
    ['a thrown message', 'throw new Error(seen);', 'stopped with an error'],
    ["an error's name", 'throw Object.assign(new Error(), { name: seen });', 'with an error'],
    ['a missing method', 'maze[seen]();', 'with an error'],
    ['the line that throws', 'if (seen.length > 8) throw 1;\nthrow 1;', 'with an error'],
    ['printed text', "prompt('?'); console.log(seen);", 'did not do'],
    ['a prompt', 'prompt(seen);', 'did not do'],
    ['the expected text', "prompt('?'); maze.moveRight();", 'did not do'],
    ['the moves', "console.log(prompt('?') + seen); maze.moveDown();", 'did not do'],
    ['a runaway', 'for (;;) maze.moveLeft();', 'until a limit'],
  ])('%s', async (_, body, fact) => {
    const one = await told(lessons, onlyInPrivate(body));
    expect(one).toEqual(await told(others, onlyInPrivate(body)));
    expect(one.feedback).toContain(fact);
    expect(one.gradescope.tests.find(({ name }) => name === 'Private').output).toContain(fact);
  });
});

test('Gradescope says why the score waits, in words that fit mazes and calls', async () => {
  expect((await told(lessons, RIGHT)).gradescope.output).toContain('rests on private tests');
});

test('a student whose program fails is told its first warning', async () => {
  const { feedback, gradescope } = await told(lessons, 'function swim() { maze.moveRight(); }');
  for (const text of [feedback, gradescope.output])
    expect(text).toMatch(/A warning on line \d+ of controller\.ts: .*swim/);
});

test('the teacher keeps the whole message of a private run', async () => {
  const { judgement } = await grade(lessons.secret, onlyInPrivate('throw new Error(seen);'));
  expect(judgement.failure.message).toContain('wwjwwswjswn');
  expect(judgement.failureLine).toBe(0);
});

test('a failure that the student may see is told before a private one', async () => {
  const graded = await grade(lessons.secret, "prompt('?'); maze.moveRight();");
  expect(graded.judgement.failureLine).toBe(1);
  expect(feedbackFor(lessons.secret, graded)).toContain('should have printed "hellown"');
});

test.each([
  ['passes', RIGHT],
  ['does not compile', '('],
])('no line is to blame in a program that %s', async (_, body) => {
  expect((await grade(lessons.secret, body)).judgement.failureLine).toBeNull();
});

test.each([
  ['thrown', String.raw`throw new Error('a\x1b[2J\x07\u202eb');`, 'ab'],
  [
    'printed',
    String.raw`prompt('?'); console.log('a\x07\u202eb'); maze.moveRight();`,
    String.raw`a\u0007\u202eb`,
  ],
])('control characters that are %s, or in a name, reach no student', async (_, body, shown) => {
  const { feedback, gradescope } = await told(lessons, body, 'A\x1b[31m\u202enn');
  for (const text of [feedback, gradescope.tests[0].output]) {
    expect(text).toContain(shown);
    expect(text).not.toMatch(/(?!\n)[\p{Cc}\p{Bidi_Control}]/u);
  }
});
