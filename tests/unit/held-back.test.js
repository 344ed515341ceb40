import { readFileSync } from 'node:fs';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { withHiddenPages } from '../../src/course/course-edits';
import { needsBuiltIn, sourceWithBuiltIn } from '../../src/course/included-units';
import { indexOfCourse } from '../../src/course/lesson';
import { describeOpening, hasOpened } from '../../src/course/opening';
import { packParcel, unpackParcel } from '../../src/course/parcel';
import { readUnit } from '../../src/course/unit-source';
import { lessonsOfUnit } from '../../src/course/units';
import { hidesPage, openLessons, showsMoreThanLearnersGet } from '../../src/ui/held-back';

const builtIn = JSON.parse(readFileSync('dist/site/built-in.json', 'utf8'));
const builtInUnit = (id) => builtIn.units.find((unit) => unit.id === id);
const unit = (settings) => `---\n${settings}\n---\n`;
const courseOf = (files) => sourceWithBuiltIn(files, 'Test', builtIn);
const opensOf = (written) => readUnit('units/a.md', unit(`title: A\nopens: ${written}`)).opens;
const published = (settings, ofUnit = '') =>
  courseOf({
    'course.yaml': settings,
    'units/1-one.md': unit('title: One\ncore: [while]'),
    'units/2-two.md': unit(`title: Two\ncore: [dodge]\n${ofUnit}`),
    'lessons/while/built-in.txt': '',
    'lessons/dodge/built-in.txt': '',
  }).publish();

afterEach(() => {
  vi.unstubAllEnvs();
  vi.useRealTimers();
});

describe("a unit's date", () => {
  test.each([
    ['2027-01-15', '2027-01-15'],
    ['"2027-1-5"', '2027-01-05'],
    ['2027-01-15 8:30', '2027-01-15 08:30'],
    ['2027-01-15T13:05:00', '2027-01-15 13:05'],
    ['2028-02-29', '2028-02-29'],
  ])('may be written %s', (written, read) => expect(opensOf(written)).toBe(read));

  test.each([
    '2027-02-29',
    '2027-13-01',
    '2027-01-15 24:00',
    '01/02/2027',
    '2027-01-15T08:00Z',
    '2027',
    'Monday',
  ])('may not be %s', (written) =>
    expect(() => opensOf(written)).toThrow(/units\/a.md.*opens: give a day that exists/),
  );

  test.each([
    ['America/Los_Angeles', '2027-01-15', '2027-01-15T08:00Z'],
    ['Asia/Tokyo', '2027-01-15 08:30', '2027-01-14T23:30Z'],
  ])('follows the clock in %s', (zone, opens, moment) => {
    vi.stubEnv('TZ', zone);
    expect([-1, 0].map((ms) => hasOpened(opens, Date.parse(moment) + ms))).toEqual([false, true]);
    expect(describeOpening(opens)).toMatch(/^Friday 15 January 2027( at 08:30)?$/);
  });

  test('keeps its lessons closed until then, but not from their author', async () => {
    const index = indexOfCourse(await published('hide: games', 'opens: 2027-01-15'));
    const open = (edition) =>
      openLessons({ index: { ...index, edition } }, index.lessons).map(({ id }) => id);
    vi.setSystemTime(new Date(2027, 0, 14, 23, 59));
    expect([open(), open('scorm'), open('live')]).toEqual([
      ['while'],
      ['while'],
      ['while', 'dodge'],
    ]);
    vi.setSystemTime(new Date(2027, 0, 15));
    expect(open()).toEqual(['while', 'dodge']);
    const live = { index: { ...index, edition: 'live' } };
    expect([{ index }, live].map(showsMoreThanLearnersGet)).toEqual([false, true]);
    expect(hidesPage(live, '#/race')).toBe(false);
  });
});

describe('hide', () => {
  test('takes away just the pages that it lists', async () => {
    const index = indexOfCourse(await published('hide: [games, grader]'));
    const pages = ['#/', '#/playground', '#/race', '#/chase', '#/studio', '#/grade'];
    expect(pages.filter((hash) => hidesPage({ index }, hash))).toEqual([
      '#/race',
      '#/chase',
      '#/grade',
    ]);
  });

  test('names the page that was probably meant', () => {
    expect(() => courseOf({ 'course.yaml': 'hide: [grade]' })).toThrow('Did you mean "grader"?');
  });

  test('leaves course.yaml with its last page', () => {
    const hidden = withHiddenPages('title: A\n', ['grader', 'games']);
    expect(hidden).toContain('hide: [games, grader]');
    expect(withHiddenPages(hidden, [])).not.toContain('hide');
  });
});

test.each([
  ['hide: []', '', [3, '4']],
  ['hide: [studio]', '', [4, '5']],
  ['', 'opens: 2027-01-15 08:30', [4, '5']],
])('with "%s" and "%s", site and link have the formats %j', async (settings, ofUnit, formats) => {
  const course = await published(settings, ofUnit);
  const packed = packParcel({ kind: 'course', course });
  expect([indexOfCourse(course).format, packed[0]]).toEqual(formats);
  const { units, hide } = unpackParcel(packed).course;
  expect([units, hide]).toEqual([course.units, course.hide]);
});

describe('a unit with builtIn: true', () => {
  test('brings its lessons, at the place of its file', async () => {
    const files = {
      'units/1-loops.md': unit('builtIn: true'),
      'units/2-decisions.md': `${unit('builtIn: true\ntitle: Week 2\nopens: 2027-01-15')}Mine`,
    };
    expect(needsBuiltIn(files)).toBe(true);
    const source = courseOf(files);
    const { units, lessons } = await source.publish();
    expect(units).toEqual([
      builtInUnit('loops'),
      { ...builtInUnit('decisions'), title: 'Week 2', opens: '2027-01-15' },
    ]);
    expect(lessons.map(({ id }) => id)).toEqual(units.flatMap(lessonsOfUnit));
    expect(source.units[1].notes).toBe('Mine');
    expect(courseOf(source.files).files).toEqual(source.files);
  });

  test("gives way to the course's own lists and lessons", () => {
    const source = courseOf({
      'units/1-mine.md': unit('title: Mine\ncore: [while]'),
      'units/2-loops.md': unit('builtIn: true\npractice: []\nchallenge: []'),
      'lessons/1-while/built-in.txt': '',
      'lessons/2-dodge/lesson.md': unit('title: My dodge'),
    });
    const core = builtInUnit('loops').core.filter((id) => id !== 'while');
    expect(source.units.map(lessonsOfUnit)).toEqual([['while'], core]);
    expect(source.lessonFolders).toHaveLength(core.length + 1);
    expect(source.isIncluded('dodge')).toBe(false);
  });

  test.each([
    ['units/1-lops.md', '', /units\/1-lops.md: no built-in unit has the id "lops".*loops/],
    ['units/1-loops.md', 'open: 2027-01-15', /units\/1-loops.md.*Did you mean "opens"/],
  ])('says what is wrong with %s %s', (path, more, message) => {
    expect(() => courseOf({ [path]: unit(`builtIn: true\n${more}`) })).toThrow(message);
  });
});
