import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import {
  addLesson,
  blankLesson,
  includeLessons,
  moveLesson,
  newLessonId,
  withoutRubricLine,
  withRubric,
  withShownMaze,
} from '../../src/course/course-edits';
import { CourseSource } from '../../src/course/course-source';
import { under } from '../../src/course/lesson-source';
import { joinLessonText, withSetting } from '../../src/course/lesson-text';
import { readSettings, settingsForForm } from '../../src/course/settings';
import { withChangeUndone } from '../../src/course/undo-deletion';
import { tools } from './harness';

const { lessons: builtIn } = JSON.parse(readFileSync('dist/site/built-in.json', 'utf8'));
const first = await openCourse('tests/fixtures/v1/studio/reef-club.zip');
const courseOf = (files) => new CourseSource(files, 'Test', builtIn);

describe('a course that includes built-in lessons', () => {
  test('is in the latest format, keeps its id and seed, and has them in order among its own', async () => {
    expect(first.files['course.yaml']).toContain('format: 1');
    const course = courseOf(moveLesson(includeLessons(first.files, ['dodge', 'while']), 1, 0));
    expect(course.files['course.yaml']).toContain('format: 3');
    expect([course.id, course.gradingSeed]).toEqual([first.id, first.gradingSeed]);
    const { lessons } = await course.publish(async ({ id }) => ({ id }));
    expect(lessons.map(({ id }) => id)).toEqual(['dodge', 'straight-across', 'while']);
    expect(lessons[0].title).toBe('Dodge');
  });

  test('grades one just as the built-in course does from its source', async () => {
    const stock = await openCourse();
    expect(Object.keys(stock.files).filter((path) => path.includes('/private/'))).toEqual([]);
    const course = courseOf(includeLessons(first.files, ['dodge']));
    expect(await course.compile('dodge', tools, 'grading')).toEqual(
      await stock.compile('dodge', tools, 'grading'),
    );
  });

  test.each([
    [{ 'lessons/1-doge/built-in.txt': '' }, 'no built-in lesson has the id "doge"'],
    [
      { 'lessons/1-dodge/built-in.txt': '', 'lessons/1-dodge/private/a.txt': 'DN' },
      'private/a.txt would not count',
    ],
  ])('is refused with %j', async (files, message) => {
    const course = courseOf(files);
    await expect(course.verify(course.lessonFolders[0], tools)).rejects.toThrow(message);
  });
});

describe('course.yaml', () => {
  test.each(['\r', '\r\n'])('keeps its seed with lines that end in %j', (end) => {
    const yaml = first.files['course.yaml'].replaceAll('\n', end);
    for (const text of [yaml, withSetting(yaml, 'title', 'Other')])
      expect(courseOf({ 'course.yaml': text }).gradingSeed).toMatch(/^[\da-f]{32}$/);
  });

  test.each([
    ['format: 4', 'newer version'],
    [
      'id: a\ntitle: Week 3: dodging',
      'course.yaml: line 2 needs quotes round its text. Write it as: title: "Week 3: dodging"',
    ],
    ['title: A\ntitle: B', 'line 2 gives a setting for the second time'],
  ])('with %j is explained', (yaml, message) => {
    expect(() => courseOf({ 'course.yaml': yaml })).toThrow(message);
  });
});

describe("a lesson's settings", () => {
  const line = (points) => `title: T\nrubric: [{ name: A, points: ${points}, header: [name] }]`;

  test.each([
    [
      'title: Week 3: dodging',
      'line 2 needs quotes round its text. Write it as: title: "Week 3: dodging"',
    ],
    ['title: "Dodge" again', 'Write it as: title: "\\"Dodge\\" again"'],
    ['title: T\nsummary: `while` loops', 'line 3 needs quotes'],
    ['title: *New*', 'Write it as: title: "*New*"'],
    ['title: [draft]', 'title: give text, in quotes'],
    ['title: T\ngoal:\n\treach: true', 'line 4 starts with a tab'],
    ['title: T\ngoal: { reach: yes }', 'goal, reach: give true or false.'],
    ['title: T\ninput: [[a], [b, [c]]]', 'input, entry 2, entry 2: give text'],
    [
      'title: T\ngenerate: [{ kind: open, count: 500 }]',
      'generator 1, count: give at most 200, not 500.',
    ],
    [line(150), 'rubric item 1, points: an item costs from 0 to 100 points'],
    ['title: ""', 'title: it cannot be empty.'],
  ])('%j is explained', (yaml, message) => {
    expect(() => readSettings(yaml)).toThrow(message);
  });

  test('open in the forms as they were typed, if a form can mend them', () => {
    expect(settingsForForm(line(150)).rubric[0].points).toBe(150);
    expect(settingsForForm('title: ""\ngame: { kind: chase, lives: 2.5, level: 0 }')).toMatchObject(
      {
        title: '',
        game: { lives: 2.5, level: 0 },
      },
    );
    expect(settingsForForm('titel: T')).toBeNull();
    expect(settingsForForm('title: T\ngoal: { maxMoves: -1 }')).toBeNull();
  });

  test('keep their generators and typed input when a rubric comes and goes', () => {
    const { generate, input } = readSettings(
      'title: T\ngenerate: [{ kind: open }]\ninput: [[a], [b]]',
    );
    expect(withoutRubricLine(withRubric({ generate, input }), 0)).toEqual({ generate, input });
  });
});

test('lessons of one title get different ids, even in courses that do not know of each other', () => {
  const add = () => addLesson({}, 'New lesson', blankLesson('DN'), newLessonId('New lesson')).id;
  expect(add()).toMatch(/^new-lesson-[\da-f]{6}$/);
  expect(add()).not.toBe(add());
});

test("a lesson made of a maze has it, and loses none of its model's", async () => {
  const maze = { name: 'maze 1.txt', text: 'D#N' };
  expect(withShownMaze(blankLesson('DN'), maze)).toMatchObject({
    'mazes/maze 1.txt': 'DN',
    'mazes/maze 1 2.txt': 'D#N',
  });
  const trap = under((await openCourse('examples')).files, 'lessons/05-trap-the-diver');
  expect(withShownMaze(trap, maze)['starter.txt']).toBe('D#N');
});

describe('undoing a deletion', () => {
  const without = (files, part) =>
    Object.fromEntries(Object.entries(files).filter(([path]) => !path.includes(part)));
  const before = first.files;
  const [noMaze, noLesson] = ['/private/', 'lessons/'].map((part) => ({
    before,
    after: without(before, part),
  }));

  test('keeps later edits, and follows a lesson that has moved', () => {
    const edit = (files) => ({
      ...moveLesson(includeLessons(files, ['dodge']), 1, 0),
      'mazes/new.txt': 'DN',
    });
    expect(withChangeUndone(noMaze, edit(noMaze.after))).toEqual(edit(before));
  });

  test('brings a lesson back beside one that was added since', () => {
    const files = withChangeUndone(noLesson, includeLessons(noLesson.after, ['dodge']));
    expect(courseOf(files).lessonFolders).toEqual(['01-dodge', '01-straight-across']);
  });

  test('puts back a hint or a rubric item, though the text and the others have been edited', () => {
    const lesson = (rubric, text, ...hints) => ({
      'lessons/1-a/lesson.md': joinLessonText({
        frontMatter: withSetting('title: T', 'rubric', rubric),
        text,
        hints,
      }),
    });
    const [a, b, editedB] = [{ name: 'A' }, { name: 'B' }, { name: 'B', points: 5 }];
    const change = {
      before: lesson([a, b], 'Old', 'One', 'Two'),
      after: lesson([b], 'Old', 'Two'),
    };
    const undone = withChangeUndone(change, lesson([editedB], 'New', 'Two!'));
    expect(undone).toEqual(lesson([a, editedB], 'New', 'One', 'Two!'));
    expect(withChangeUndone(change, undone)).toBeNull();
    expect(withChangeUndone(change, { 'lessons/1-a/lesson.md': 'half typed' })).toBeNull();
  });

  test('never overwrites a newer file, or strands one without its lesson', () => {
    const newer = { ...noMaze.after, 'lessons/01-straight-across/private/maze 1.txt': 'DN' };
    expect(withChangeUndone(noMaze, newer)).toBeNull();
    expect(withChangeUndone(noMaze, noLesson.after)).toBeNull();
    expect(
      withChangeUndone(noLesson, includeLessons(noLesson.after, ['straight-across'])),
    ).toBeNull();
  });
});
