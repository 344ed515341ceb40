import { describe, expect, test } from 'vitest';
import { faultsOfOrder } from '../../src/course/teaching-order';
import { inCourseOrder, publishedUnit, readUnit, readUnits } from '../../src/course/unit-source';
import { lessonsOfUnit, pathOf, unitOf, unitsWith } from '../../src/course/units';

const file = (settings, notes = '') => `---\ntitle: A unit\n${settings}\n---\n${notes}`;
const units = readUnits(
  {
    'units/10-lists.md': file('core: [sum]'),
    'units/2-loops.md': file('challenge: [spiral]\npractice: [dive]\ncore: [while, 07-for]'),
    'units/notes.txt': 'Not a unit.',
  },
  ['for', 'while', 'dive', 'spiral', 'sum'],
);

describe('units', () => {
  test('come by number, with core, practice and challenge in turn', () => {
    expect(units.map(({ id }) => id)).toEqual(['loops', 'lists']);
    expect(lessonsOfUnit(units[0])).toEqual(['while', 'for', 'dive', 'spiral']);
    expect(inCourseOrder(['1-own', '2-sum', '3-for', '4-more', 'while'], units)).toEqual([
      'while',
      '3-for',
      '2-sum',
      '1-own',
      '4-more',
    ]);
  });

  test('tell where a lesson is, and one in none is asked of everyone', () => {
    expect([unitOf('sum', units).id, unitOf('own', units)]).toEqual(['lists', undefined]);
    const paths = ['for', 'dive', 'spiral', 'own'].map((id) => pathOf(id, units));
    expect(paths).toEqual(['core', 'practice', 'challenge', 'core']);
  });

  test('shrink to the lessons that are shared', () => {
    expect(unitsWith(['dive'], units)).toMatchObject([
      { id: 'loops', core: [], practice: ['dive'], challenge: [] },
    ]);
  });

  test('keep their notes and minutes from learners', () => {
    const unit = readUnit(
      'units/a.md',
      file('minutes: 45', '\nAsk why.\n').replaceAll('\n', '\r\n'),
    );
    expect(unit).toMatchObject({ minutes: 45, notes: 'Ask why.' });
    expect(publishedUnit(unit)).toEqual({
      id: 'a',
      title: 'A unit',
      summary: '',
      core: [],
      practice: [],
      challenge: [],
    });
  });

  test.each([
    [{ 'units/a.md': 'Only notes.' }, /units\/a\.md.*must start with its settings/],
    [{ 'units/a.md': file('minutes: soon') }, /units\/a\.md.*minutes/],
    [{ 'units/for.md': file('') }, /another unit has the id "for"/],
    [{ 'units/1-a.md': file(''), 'units/2-a.md': file('') }, /units\/2-a\.md: .* the id "a"/],
    [
      { 'units/a.md': file('core: [for]'), 'units/b.md': file('practice: [for]') },
      'units/a.md and units/b.md: "for" is listed twice.',
    ],
  ])('are refused with the file and the cause: %#', (files, message) => {
    expect(() => readUnits(files, ['for'])).toThrow(message);
  });
});

describe('the order of teaching', () => {
  const lesson = (id, teaches, needs = [], path = 'core') => ({ id, path, teaches, needs });
  const faultsOf = (own, known = []) => {
    const before = [lesson('a', ['calls']), lesson('extra', ['sets'], [], 'practice')];
    const course = [...before, own, lesson('later', ['lists'])];
    return faultsOfOrder(own.id, course, known).map(({ message }) => message);
  };

  test('allows what is known, taught before, or taught here', () => {
    expect(faultsOf(lesson('b', ['calls', 'if'], ['calls', 'if', 'text']), ['text'])).toEqual([]);
  });

  test.each([
    [[], ['maps'], '"maps", which no lesson teaches'],
    [[], ['lists'], 'only the later lesson "later" teaches'],
    [[], ['sets'], 'only "extra" teaches, and learners may skip that'],
    [['if', 'else'], [], '2 new things at once: "if" and "else"'],
  ])('names the fault of teaching %j and needing %j', (teaches, needs, message) => {
    expect(faultsOf(lesson('b', teaches, needs))).toEqual([expect.stringContaining(message)]);
  });
});
