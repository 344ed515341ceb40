import { describe, expect, test } from 'vitest';
import { indentAfter } from '../../../src/browser/editor/indentation';
import { entryOfAbility } from '../../../src/languages/python/editor/entries';
import { callAt, completionsAt, entryAt } from '../../../src/languages/python/editor/help';
import { ABILITY_NAMES } from '../../../src/program/abilities';

/** "‸" is the cursor. */
const at = (marked) => ({
  text: marked.replace('‸', ''),
  offset: marked.indexOf('‸'),
  abilities: ['moveRight', 'look', 'mark'],
});
const offered = (marked) => completionsAt(at(marked)).map(({ name }) => name);

describe('completions', () => {
  test('after "maze." are the abilities that the lesson offers', () => {
    expect(offered('if maze.mo‸')).toEqual(['move_right', 'look', 'mark']);
  });

  test("are the file's own names, keywords and built-ins, but not the word being typed", () => {
    const names = offered('count = 0  # remark\ndef dive(): pass\ncou‸');
    expect(names).toEqual(expect.arrayContaining(['count', 'dive', 'while', 'print', 'maze']));
    expect(names.filter((name) => ['cou', 'remark', 'turn_left'].includes(name))).toEqual([]);
  });

  test.each([
    ['from stanfordkarel import *', 'pick_beeper', 'at_goal'],
    ['from karel.stanfordkarel import *', 'not_facing_west', 'at_goal'],
    ['from reeborg import *', 'at_goal', 'pick_beeper'],
    ['"""\nfrom reeborg import *\n"""', 'print', 'at_goal'],
  ])('after %j have %s and not %s', (line, wanted, unwanted) => {
    expect(offered(`${line}\n‸`)).toContain(wanted);
    expect(offered(`${line}\n‸`)).not.toContain(unwanted);
  });

  test('are directions where one is wanted, and modules after "import"', () => {
    expect(offered('maze.look("‸")')).toContain('right');
    expect(offered('import re‸')).toContain('re');
    expect(offered('import re‸')).not.toContain('return');
  });

  test.each(['# maze.‸', 'print("maze.‸', '"""\nmaze.‸', 'x = 1.‸', 'x = 1‸', 'def mo‸', 'row.‸'])(
    'are none in %j',
    (marked) => expect(offered(marked)).toEqual([]),
  );
});

test('a hover explains an ability, and prefers the function that the file defines', () => {
  expect(entryAt(at('maze.move_r‸ight()')).summary).toContain('Returns False');
  expect(entryAt(at('maze.move_l‸eft()'))).toBeUndefined();
  expect(entryAt(at('def len(a, b="x"): pass\nl‸en(1)')).signature).toBe('(a, b="x")');
});

test('signature help counts the arguments of the innermost open call', () => {
  expect(callAt(at('print(maze.mark(max(1, 2), [3, 4][0], ",)"‸'))).toMatchObject({
    entry: { name: 'mark' },
    argument: 2,
  });
  expect(callAt(at('maze.mark(1, 2)‸'))).toBeNull();
});

test("no summary has TypeScript's spellings", () => {
  for (const name of ABILITY_NAMES)
    expect(entryOfAbility(name).summary).not.toMatch(/\b(true|false)\b|[a-z][A-Z]/);
});

test.each([
  ['    if x:', 'a.py', 8],
  ['else:  # why', 'a.py', 4],
  ['    # note:', 'a.py', 4],
  ['  case 1:', 'a.ts', 2],
])('the line after %j in %s starts %i spaces in', (line, file, spaces) => {
  expect(indentAfter(line, file)).toBe(' '.repeat(spaces));
});
