import { describe, expect, test } from 'vitest';
import { compareResult } from '../../../src/course/compare-result';
import { describeFailure } from '../../../src/course/mistake-words';
import { problemOf } from '../../../src/program/trace';
import { unsaid } from '../../../src/ui/workbench/problem-words';
import { runner, settingOf, tools } from '../harness';
import { run } from '../python/harness';
import { review } from '../python/review';

/** What a learner is told when `f([])` should return 0. */
async function told(entry, code) {
  const source = { entry, files: { [entry]: code } };
  const call = { name: 'f', args: [[]], text: 'f([])' };
  const setting = settingOf('D', { call });
  const { program } = await tools.compile(source, { abilities: [], calls: ['f'] });
  const trace = await runner.run(program, setting);
  const problem = problemOf(trace.ending);
  const mistake = problem
    ? { kind: 'crash', problem }
    : compareResult(trace, { value: 0, shown: '0' }).mistake;
  return describeFailure({ mistake, call, replay: { source, setting, trace } });
}

describe.each([
  [
    'controller.ts',
    (line) => `function f(all) { ${line}; for (const n of all) return n; }\n`,
    'console.log(1)',
  ],
  ['controller.py', (line) => `def f(all):\n  ${line}\n  for n in all: return n\n`, 'print(1)'],
])('a call in %s', (entry, define, print) => {
  test('is not blamed for what is printed before it', async () => {
    expect(await told(entry, define('0') + print)).toContain('without meeting a “return”');
    expect(await told(entry, define(print))).toContain('It printed something');
  });

  test('is not blamed for a crash before it', async () => {
    expect(await told(entry, `${define('0')}oops()`)).toContain('before the call f([])');
    expect(await told(entry, `${define('oops()')}f([])`)).toContain('before the call f([])');
    expect(await told(entry, define('oops()'))).toContain('in the call f([])');
  });
});

test.each(['if True: pass\nelse\n  pass', 'print(size)'])(
  'what the verdict says of %j is not listed again',
  async (code) => {
    const [live, { problem }] = [await review(code), await run(code)];
    expect(unsaid([...live, ...live], null)).toEqual([live[0]]);
    expect(unsaid(live, problem)).toEqual([]);
  },
);
