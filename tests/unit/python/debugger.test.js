import { describe, expect, test } from 'vitest';
import { compile } from '../../../src/cli/compiler';
import { readerFor } from '../../../src/languages/parts';
import { Inspector } from '../../../src/program/inspect';
import { runner, settingOf } from '../harness';
import { sourceOf } from './harness';

describe('the debugger', () => {
  const CODE = `class Fish:
    def __init__(self): self.fins = [1, 2]
    def __repr__(self):
        while True: pass
def half(n):
    part = n // 2
    maze.move_right()
    return part / (n - 4)
dory = Fish()
half(6)
half(4)`;

  async function inspect(moment, depth, since = 0, code = CODE) {
    const setting = settingOf();
    const { program } = await compile(sourceOf(code), { ...setting, inspectable: true });
    const { frames, variables } = await new Inspector(runner, program, setting).inspect(
      { moment, depth },
      since,
    );
    return [
      frames.map(({ site }) => `${site.owner} ${site.line}`),
      variables.map(({ name, value, changed }) => `${name}=${value}${changed && since ? '!' : ''}`),
    ];
  }

  test('shows calls and variables at a move, without running the program’s code', async () => {
    const [frames, variables] = await inspect({ kind: 'events', events: 1 });
    expect(frames).toEqual(['half 7', 'top of file 10']);
    expect(variables).toEqual(['n=6', 'part=3', 'dory=Fish(fins=[1, 2])']);
    expect((await inspect({ kind: 'events', events: 1 }, 0))[1]).toEqual([
      'dory=Fish(fins=[1, 2])',
    ]);
  });

  test('shows where an exception was raised', async () => {
    expect(await inspect({ kind: 'end' })).toEqual([
      ['half 8', 'top of file 11'],
      ['n=4', 'part=2', 'dory=Fish(fins=[1, 2])'],
    ]);
  });

  test('marks what a step changed, and shows the end of a run', async () => {
    const code = 'a = 1\nb = 2\nb = 3';
    expect(await inspect({ kind: 'step', step: 3 }, undefined, 2, code)).toEqual([
      ['top of file 3'],
      ['a=1', 'b=2!'],
    ]);
    expect((await inspect({ kind: 'end' }, undefined, 0, code))[1]).toEqual(['a=1', 'b=3']);
  });

  test('moves a breakpoint to a line where a run can pause', async () => {
    const { pauseLines } = await readerFor('controller.py');
    expect(pauseLines('# a\nx = [\n  1]\nif x:\n\n  y = 1\n', [1, 3, 4, 5, 7])).toEqual([
      2, 2, 4, 6, 6,
    ]);
  });
});
