import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { checkLesson } from '../../src/course/check';
import { TooSlow } from '../../src/course/verdict';
import { gradeClass } from '../../src/grading/grade-class';
import { gradescopeResults } from '../../src/grading/gradescope-results';
import { run, sourceOf, tools } from './harness';

const course = await openCourse();
const lesson = await course.compile('calling-methods', tools, 'learners');
const ROUTE = [...'RDDRRUUR']
  .map((letter) => `maze.move${{ R: 'Right', D: 'Down', U: 'Up' }[letter]}();`)
  .join(' ');
const SLOW_CALLS = "while (true) 'ab'.repeat(1e5).split('').reverse();";

/** To the runner, time that passes ten times as fast is a machine that is ten times as slow. */
beforeEach(() => {
  const now = performance.now.bind(performance);
  const start = now();
  vi.spyOn(performance, 'now').mockImplementation(() => start + (now() - start) * 10);
});
afterEach(() => vi.restoreAllMocks());

test('a busy program that is right passes on a machine ten times as slow', async () => {
  const busy =
    'const seen = new Set();\nfor (let i = 0; i < 400_000; i++) seen.add(`${i % 500},${i % 7}`);';
  expect(await checkLesson(lesson, sourceOf(`${busy}\n${ROUTE}`), tools)).toMatchObject({
    score: 100,
  });
});

test('an endless loop is ended there by its steps', async () => {
  const { ending } = await run('while (true) Math.random();', 'DN', { budget: { clockMs: 3000 } });
  expect(ending.limit).toBe('work');
});

test('a loop of slow calls ends by itself, with no verdict', async () => {
  const error = await checkLesson(lesson, sourceOf(`\n${SLOW_CALLS}`), tools).catch((each) => each);
  expect(error).toBeInstanceOf(TooSlow);
  expect(error.message).toMatch(/no verdict and no score.*too long on this computer.*line 2/);
});

test('a maze does not defeat a program by the clock', async () => {
  const defeat = await course.compile('break-the-dodger', tools, 'learners');
  const task = { ...defeat.task, program: `export default () => { ${SLOW_CALLS} }` };
  const answer = { entry: 'maze.txt', files: { 'maze.txt': 'D.N' } };
  await expect(checkLesson({ ...defeat, task }, answer, tools)).rejects.toThrow(TooSlow);
});

test('Gradescope gets no score for a program that took too long', () => {
  const judged = { lesson, judgements: [null], sources: [sourceOf(SLOW_CALLS)], similarity: null };
  const [graded] = gradeClass(judged, [{ work: sourceOf(SLOW_CALLS) }], 0).students;
  const results = gradescopeResults({ open: lesson, secret: null }, graded, null);
  expect(results.output).toContain('took too long');
  expect(JSON.stringify(results)).not.toContain('"score"');
});
