import { describe, expect, test } from 'vitest';
import { checkLesson } from '../../src/course/check';
import { addLesson } from '../../src/course/course-edits';
import { CourseSource } from '../../src/course/course-source';
import { filesMissingFor, sampleLessons } from '../../src/course/lesson-kinds';
import { withOnlyLanguage } from '../../src/course/only-languages';
import { tools } from './harness';

const BOTH = ['typescript', 'python'];
const samples = Object.values(sampleLessons(BOTH)).flatMap(Object.entries);
const courseOf = (lesson) => new CourseSource(addLesson({}, 'A', lesson).files, 'T');
const [[, position], [, output], [, order]] = samples;

describe.each(samples)('the starting point "%s"', (_, lesson) => {
  test('is sound in both languages, and in a copy with Python alone', async () => {
    expect(courseOf(lesson).languagesOf('a')).toEqual(BOTH);
    expect(await courseOf(lesson).verify('a', tools)).toEqual([]);
    const python = courseOf(withOnlyLanguage('a', lesson, 'python'));
    expect(python.languagesOf('a')).toEqual(['python']);
    expect(await python.verify('a', tools)).toEqual([]);
  });
});

test('a change of kind only adds files, and keeps the program', () => {
  expect(filesMissingFor('predict', order, ['python'])).toEqual({
    'program.py': order['solution.py'],
  });
  expect(filesMissingFor('repair', order, BOTH)).toEqual({});
  expect(filesMissingFor('order', position, BOTH)['solution.ts']).toBe(position['program.ts']);
});

test('a fault of order is no fault of the lesson by itself', async () => {
  const text = position['lesson.md'].replace('kind:', 'needs: [loops]\nkind:');
  const course = courseOf({ ...position, 'lesson.md': text });
  expect(await course.prove('a', tools, 'typescript')).toEqual([]);
  expect((await course.verify('a', tools, 'typescript'))[0].message).toContain('needs "loops"');
});

test('a prediction that is handed in may be about the program in either language', async () => {
  const course = courseOf({ ...output, 'program.py': 'print(10 / 2)\n' });
  const lesson = await course.compile('a', tools, 'grading');
  const passes = async (text) =>
    (await checkLesson(lesson, { entry: 'p.txt', files: { 'p.txt': text } }, tools)).passed;
  expect([await passes('5'), await passes('5.0'), await passes('6')]).toEqual([true, true, false]);
});
