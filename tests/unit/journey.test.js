import { expect, test, vi } from 'vitest';
import { LOOSE, nextLesson, requiredLessons, unitsToShow } from '../../src/course/journey';
import { MAX_SUSPEND_DATA, toSuspendData } from '../../src/course/progress';
import { lessonsOfUnit } from '../../src/course/units';
import { placeOfUnit } from '../../src/ui/journey/places';
import { windingGrids } from '../../src/ui/journey/route';

vi.mock('../../src/ui/maze-view/sprites', () => ({ ART: {} }));

const unit = (id) => ({
  id,
  title: id,
  summary: '',
  core: [`${id}1`, `${id}2`, `${id}3`],
  practice: [`${id}-practice`],
  challenge: [],
});
const UNITS = ['a', 'b', 'c', 'd'].map(unit);
const IDS = UNITS.flatMap(lessonsOfUnit);
const pass = (lesson) => ({ lesson, passed: true, bestScore: 100 });

test.each([
  ['a new learner starts at the start', [], undefined, 'a1'],
  ['a side trip is never asked for', ['a1', 'a2', 'a3'], 'a3', 'b1'],
  ['a failed Check is where to go on', ['a1'], 'c2', 'c2'],
  ['after a side trip comes the next unit', ['a1'], 'b-practice', 'c1'],
  ['scattered passes lead on from the last', ['a1', 'a3', 'b2'], undefined, 'b3'],
  ['one pass far ahead skips nothing', ['a1', 'd2'], undefined, 'a2'],
  ['a class may start in a later unit', ['c1'], undefined, 'c2'],
  ['after the end come the tasks that were left out', ['a1', 'd3'], 'd3', 'a2'],
  ['a lesson that the course has lost is ignored', ['a1', 'gone'], 'gone', 'a2'],
  ['the core lessons finish the course', requiredLessons(IDS, UNITS), 'd3', undefined],
])('%s', (_, passes, lastChecked, next) => {
  expect(nextLesson(IDS, UNITS, passes.map(pass), lastChecked)).toBe(next);
});

test('lessons of no unit come last and are required, and an empty unit is not shown', () => {
  const ids = ['a1', 'a-practice', 'own'];
  expect(unitsToShow(ids, UNITS).map(({ id, core }) => [id, core])).toEqual([
    ['a', ['a1']],
    [LOOSE, ['own']],
  ]);
  expect(requiredLessons(ids, UNITS)).toEqual(['a1', 'own']);
});

test('a course of side trips alone requires them all', () => {
  expect(requiredLessons(['a-practice'], UNITS)).toEqual(['a-practice']);
});

test('the route turns at the end of each row, across units', () => {
  const cells = windingGrids([5, 0, 2], 4).map((grid) => grid.cells.map((it) => it.column));
  expect(cells).toEqual([[1, 2, 3, 3, 2], [], [1, 2]]);
});

test.each([1, 2, 13, 40])('each of %i units has a place', (count) => {
  const names = Array.from({ length: count }, (_, index) => placeOfUnit(index, count).name);
  expect(new Set(names).size).toBe(Math.min(count, 13));
});

test("an LMS's suspend data holds 100 lessons with ids of 32 characters", () => {
  const results = Array.from({ length: 100 }, (_, index) => ({
    ...pass(String(index).padEnd(32, '-')),
    bestScore: 99.99,
  }));
  expect(toSuspendData(results).length).toBeLessThan(MAX_SUSPEND_DATA);
});
