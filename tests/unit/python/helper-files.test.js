import { describe, expect, test } from 'vitest';
import { readerFor } from '../../../src/languages/parts';
import { faultOfHelperName } from '../../../src/languages/python/helper-files';
import { ABILITY_NAMES } from '../../../src/program/abilities';
import { typedProblems } from '../../../src/ui/workbench/typed-problems';

describe('the name of a new file', () => {
  test.each(['moves', 'my_queue', 'höhle2'])('%s will do', (stem) => {
    expect(faultOfHelperName(stem)).toBeNull();
  });

  test.each(['my-moves', '2nd', ''])('"%s" cannot be imported', (stem) => {
    expect(faultOfHelperName(stem)).toContain('Start with a letter');
  });

  test.each(['random', 'math', 'class', 'karel', 'maze'])('%s is taken', (stem) => {
    expect(faultOfHelperName(stem)).toContain(`my_${stem}.py`);
  });
});

describe('the problems of an open helper', () => {
  async function placesIn(main, helper, open = 'moves.py') {
    const reader = await readerFor('controller.py');
    const source = { entry: 'controller.py', files: { 'controller.py': main, [open]: helper } };
    const problems = await typedProblems(source, open, (program) =>
      reader.review(program, { abilities: ABILITY_NAMES }),
    );
    return problems.map(({ file, line }) => `${file}:${line}`);
  }
  const MISSPELT = 'def dive():\n    maze.move_dwon()\n';

  test('show before anything imports it', async () => {
    expect(await placesIn('', 'def dive()\n    pass\n')).toEqual(['moves.py:1']);
    expect(await placesIn('maze.wait\n', MISSPELT)).toEqual(['moves.py:2', 'controller.py:1']);
  });

  test('show once when it is imported', async () => {
    expect(await placesIn('from moves import dive\ndive()\n', MISSPELT)).toEqual(['moves.py:2']);
  });

  test('do not include a function that waits to be called, or a name that is no module', async () => {
    const sound = 'def dive():\n    maze.move_down()\n';
    expect(await placesIn('', sound)).toEqual([]);
    expect(await placesIn('', sound, 'my moves.py')).toEqual([]);
  });
});
