import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  compareLines,
  describeMoment,
  filesAt,
  momentsOf,
} from '../../src/ui/saving/history-moments';

test('a comparison holds both texts, whole and in order', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', ''), { maxLength: 8 });
  const property = fc.property(lines, lines, (before, after) => {
    const without = (change) =>
      compareLines(before, after).flatMap((line) => (line.change === change ? [] : line.text));
    expect([without('added'), without('removed')]).toEqual([before, after]);
  });
  fc.assert(property, { seed: 1 });
});

test('a Check is shown with the code that it judged, and a paste with what it changed', () => {
  const versions = [
    { id: 'a', savedAt: 10, files: { main: 'one\n' } },
    { id: 'b', savedAt: 40, files: { main: 'one\ntwo\n' } },
  ];
  const events = [
    { id: 'h', at: 5, kind: 'hint', number: 1 },
    { id: 'c', at: 20, kind: 'check', passed: false, score: 50 },
    { id: 'p', at: 30, kind: 'paste', characters: 120, lines: 1 },
  ];
  const [one, two] = [{ text: 'one' }, { text: 'two', change: 'added' }];
  const shown = momentsOf({ versions, events }).map((moment) => [
    describeMoment(moment),
    filesAt(moment)[0]?.lines,
  ]);
  expect(shown).toEqual([
    ['Opened hint 1', undefined],
    ['Saved', [one]],
    ['Check: not passed, 50 out of 100', [one]],
    ['Pasted or opened 1 line (120 characters)', [one, two]],
    ['Saved', [one, two]],
  ]);
});
