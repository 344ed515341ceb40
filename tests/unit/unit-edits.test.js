import { describe, expect, test } from 'vitest';
import { addLesson, blankLesson } from '../../src/course/course-edits';
import { outlineOf } from '../../src/course/course-outline';
import { CourseSource } from '../../src/course/course-source';
import { withChangeUndone } from '../../src/course/undo-deletion';
import {
  addUnit,
  includeBuiltIn,
  moveUnit,
  placeLesson,
  shiftLesson,
  withoutLessons,
  withUnitChanges,
} from '../../src/course/unit-edits';

const lesson = (settings = '') => `---\ntitle: T\n${settings}---\n`;
const COURSE = {
  ...Object.fromEntries(
    [...'abcde'].map((id, at) => [`lessons/0${at + 1}-${id}/lesson.md`, lesson()]),
  ),
  'units/01-one.md':
    '---\n# Mine\ntitle: One\ncore: [02-b, a]\npractice: [c]\n---\n\nSecret notes\n',
  'units/02-two.md': '---\ntitle: Two\ncore: [d]\n---\n',
};

/** Each lesson as unit/path/id. The studio's order must be the one that learners get. */
function places(files) {
  const { lessons } = outlineOf(files);
  expect(lessons.map(({ folder }) => folder)).toEqual(new CourseSource(files, 'T').lessonFolders);
  return lessons.map(({ id, unit, path }) => (unit ? `${unit.id}/${path}/${id}` : id)).join(' ');
}

describe('editing units', () => {
  test('a lesson moves within its path, to another unit, and out of all', () => {
    expect(places(shiftLesson(COURSE, 'b', 1))).toMatch(/^one\/core\/a one\/core\/b /);
    expect(shiftLesson(COURSE, 'a', 1)).toBe(COURSE);
    const moved = placeLesson(COURSE, 'a', { unit: 'two', path: 'core', before: 'd' });
    expect(places(moved)).toBe('one/core/b one/practice/c two/core/a two/core/d e');
    expect(moved['units/01-one.md']).toMatch(/# Mine[^]*Secret notes/);
    expect(places(shiftLesson(placeLesson(COURSE, 'd', null), 'e', -1))).toMatch(/c e d$/);
  });

  test('a renamed and moved unit keeps its id, and a new one needs the latest format', () => {
    const text = withUnitChanges(COURSE['units/02-two.md'], {
      title: 'Week 2: loops',
      minutes: 40,
    });
    const { files } = addUnit(moveUnit({ ...COURSE, 'units/02-two.md': text }, 1, 0));
    expect(new CourseSource(files, 'T').units).toMatchObject([
      { id: 'two', title: 'Week 2: loops', minutes: 40 },
      { id: 'one' },
      { title: 'New unit' },
    ]);
    expect(files['course.yaml']).toContain('format: 3');
  });

  test('a lesson whose title starts with a number can join a unit', () => {
    const { files, id } = addLesson(COURSE, '3 shells', blankLesson('DN'));
    expect(places(placeLesson(files, id, { unit: 'two', path: 'challenge' }))).toContain(
      'two/challenge/3-shells',
    );
  });

  test.each([
    ['---\ntitle: One\nminutes: soon\ncore: [b, a]\n---\n', 'badce'],
    ['half typed', 'dabce'],
    ['---\ncore: [b\n---\n', 'dabce'],
  ])('a faulty file keeps as much of the order as can be read: %j', (text, order) => {
    const { units, lessons } = outlineOf({ ...COURSE, 'units/01-one.md': text });
    expect(units[0].fault).toContain('units/01-one.md');
    expect(lessons.map(({ id }) => id).join('')).toBe(order);
  });

  test('learners get the units, and not the notes', async () => {
    const published = await new CourseSource(
      Object.fromEntries(
        Object.entries(COURSE).flatMap(([path, text]) =>
          path.startsWith('units/')
            ? [[path, text]]
            : [[path.replace('lesson.md', 'built-in.txt'), '']],
        ),
      ),
      'T',
      [...'abcde'].map((id) => ({ id })),
    ).publish();
    expect(published.units.map(({ title }) => title)).toEqual(['One', 'Two']);
    expect(JSON.stringify(published)).not.toContain('Secret');
  });
});

describe('undoing a deletion in a course with units', () => {
  const noLesson = { before: COURSE, after: withoutLessons(COURSE, ['b']) };
  const noUnit = { before: COURSE, after: { ...COURSE } };
  delete noUnit.after['units/01-one.md'];

  test('with nothing done since, every file is as it was', () => {
    expect(outlineOf(noLesson.after).units[0].core).toEqual(['a']);
    for (const change of [noLesson, noUnit])
      expect(withChangeUndone(change, change.after)).toEqual(COURSE);
  });

  test('a lesson returns to its place in a unit that has changed and moved', () => {
    const now = moveUnit(placeLesson(noLesson.after, 'e', { unit: 'one', path: 'core' }), 0, 1);
    expect(places(withChangeUndone(noLesson, now))).toBe(
      'two/core/d one/core/b one/core/a one/core/e one/practice/c',
    );
  });

  test('a unit returns without the lessons that have joined another', () => {
    const now = placeLesson(noUnit.after, 'a', { unit: 'two', path: 'core' });
    expect(places(withChangeUndone(noUnit, now))).toBe(
      'one/core/b one/practice/c two/core/d two/core/a e',
    );
  });
});

describe('built-in units', () => {
  const unit = { id: 'loops', title: 'Loops', summary: '', notes: 'Aims', challenge: [] };
  const BUILT_IN = [{ ...unit, core: ['x', 'y', 'd'], practice: ['z'] }];
  const include = (files, units, lessons) => includeBuiltIn(files, BUILT_IN, { units, lessons });

  test('a single lesson brings no unit', () => {
    expect(places(include({}, [], ['y']))).toBe('y');
  });

  test('a pruned unit has its notes, and a lesson that comes later finds its place', () => {
    const pruned = include(COURSE, ['loops'], ['y']);
    expect(pruned['units/03-loops.md']).toContain('Aims');
    expect(places(include(pruned, [], ['x', 'z']))).toMatch(
      /two\/core\/d loops\/core\/x loops\/core\/y loops\/practice\/z e$/,
    );
  });

  test('a unit gets another id where a lesson has its own', () => {
    const files = include({ 'lessons/1-loops/lesson.md': lesson() }, ['loops'], ['x']);
    expect(places(files)).toBe('loops-unit/core/x loops');
  });

  test('a lesson is not at fault for the built-in ones that were left out', async () => {
    const course = new CourseSource(include({}, ['loops'], ['y']), 'T', [
      { id: 'y', needs: ['for'] },
    ]);
    expect(await course.verify('y')).toEqual([]);
  });
});
