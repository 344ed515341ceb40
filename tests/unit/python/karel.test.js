import { describe, expect, test } from 'vitest';
import { run } from './harness';
import { mend, review } from './review';

const KAREL = 'from stanfordkarel import *\n';
const REEBORG = 'from reeborg import *\n';
const GUARD = 'if __name__ == "__main__":\n    ';

async function printed(code, maze, options) {
  const { output, problem } = await run(code, maze, options);
  expect(problem?.message).toBeUndefined();
  return output.trimEnd();
}

describe('Karel', () => {
  test.each([
    ['no footer', ''],
    ['the usual footer', `${GUARD}run_karel_program()`],
    ['a named world', `${GUARD}run_karel_program("worlds/other.w")`],
    ['a call', `${GUARD}main()`],
    ['a task', `${GUARD}execute_karel_task(main)`],
    ['two footers', `${GUARD}run_karel_program()\n${GUARD}run_karel_program()`],
    ['two calls', `${GUARD}main()\n${GUARD}main()`],
    ['a call and then a footer', 'main()\nrun_karel_program()'],
    ['a footer and then a call', 'run_karel_program()\nmain()'],
    ['a footer inside it', '    run_karel_program()'],
    ['a footer inside it, and a call', '    run_karel_program()\nmain()'],
    ['a guard that is misspelt', 'if __name__ == "main":\n    main()'],
  ])('main runs once with %s', async (_, footer) => {
    expect(await printed(`${KAREL}def main():\n    print("go")\n${footer}\n`, 'D.')).toBe('go');
  });

  test.each(['main()', 'run_karel_program()'])('main may call itself after %s', async (footer) => {
    const main = 'def main():\n    if front_is_clear():\n        move()\n        main()\n';
    expect((await run(KAREL + main + footer, 'D...')).moves).toBe('RRR');
  });

  test.each([
    ['from karel.stanfordkarel import *', 'move()'],
    ['from karel import stanfordkarel', 'stanfordkarel.move()'],
    ['import stanfordkarel as k', 'k.move()'],
    ['from stanfordkarel import move', 'move()'],
    ['from stanfordkarel import turn_left', 'move()'],
    ['from stanfordkarel import run_karel_program', 'move()'],
    ['from stanfordkarel.stanfordkarel import *', 'move()'],
    [`${KAREL}from stanfordkarel.world_editor import *`, 'move()'],
    ['from steps import *', 'step()'],
  ])('%s gives %s', async (header, call) => {
    const helpers = { 'steps.py': 'from karel.stanfordkarel import *\ndef step():\n    move()\n' };
    const trace = await run(`${header}\ndef main():\n    ${call}\n`, 'D..', { helpers });
    expect([trace.ending.kind, trace.moves, trace.warnings]).toEqual(['finished', 'R', []]);
  });

  test('a function may stand below the footer, and cannot replace a command', async () => {
    const below = 'def step():\n    move()\ndef move():\n    pass\n';
    const trace = await run(`${KAREL}def main():\n    step()\nrun_karel_program()\n${below}`, 'D.');
    expect(trace.moves).toBe('R');
  });

  test.each([
    ['import os', 'os.path.join(os.getcwd(), "worlds/one")'],
    ['import os.path', 'os.path.dirname(os.path.abspath(__file__))'],
    ['from os.path import join', 'join("worlds", "one")'],
    ['from os import path', 'path.splitext(path.basename(__file__))[0]'],
  ])('after %s, a footer can name its world', async (header, world) => {
    const main = 'def main():\n    move()\n';
    const trace = await run(`${header}\n${KAREL}${main}run_karel_program(${world})`, 'D.');
    expect([trace.ending.kind, trace.moves, trace.warnings]).toEqual(['finished', 'R', []]);
  });

  test('the rest of os is refused', async () => {
    const { problem } = await run(`${KAREL}import os\nos.listdir(".")`, 'D.');
    expect(problem).toMatchObject({ message: expect.stringContaining('no module “os”'), line: 3 });
  });

  test('a footer without main is an error', async () => {
    const { problem } = await run(`${KAREL}run_karel_program()`, 'D.');
    expect(problem.message).toContain('def main():');
  });

  test('a spare helper draws a warning only while main is empty', async () => {
    const spare = `${KAREL}def spin():\n    turn_left()\ndef main():\n    `;
    expect(await review(`${spare}move()`)).toEqual([]);
    expect(await review(`${spare}pass`)).toMatchObject([{ line: 2 }]);
  });

  test('random() is a chance that follows the seed', async () => {
    const code = `${KAREL}print(random(1), random(0), [random() for _ in range(40)])`;
    const { output, warnings } = await run(code, 'D.', { seed: 1 });
    expect(warnings).toEqual([]);
    expect(output).toMatch(/^True False .*True, False/);
    expect(await printed(code, 'D.', { seed: 1 })).toBe(output.trimEnd());
    expect(await printed(code, 'D.', { seed: 2 })).not.toBe(output.trimEnd());
  });

  test('random is the module in a file that imports it, and needs that import', async () => {
    const code = `${KAREL}print(random.randint(3, 3))`;
    expect(await printed(`import random\n${code}`, 'D.')).toBe('3');
    expect((await run(code, 'D.')).problem.message).toContain('import random');
  });

  test('"grey" is gray, and "transparent" erases', async () => {
    const code = `${KAREL}for color in "grey", "transparent":
    paint_corner(color)
    print([maze.color_here()])`;
    expect(await printed(code, 'D.')).toBe("['gray']\n['']");
  });

  test('an ordinary program draws no warning', async () => {
    const main = 'def main():\n    if front_is_clear():\n        paint_corner(RED)\n';
    expect((await run(KAREL + main, 'D.')).warnings).toEqual([]);
  });

  test.each([
    ['move()', 'the way ahead is blocked'],
    ['pick_beeper()', 'none on this corner'],
    ['put_beeper()', 'the bag is empty'],
    ['paint_corner("plaid")', "no color 'plaid'"],
  ])('a failed %s names its line, and can be caught', async (action, words) => {
    const { problem } = await run(`${KAREL}def main():\n    ${action}\n`, 'D#');
    expect(problem).toMatchObject({ message: expect.stringContaining(words), line: 3 });
    const from = 'from stanfordkarel.karel_program import KarelException\n';
    const caught = `try:\n    ${action}\nexcept KarelException as error:\n    print(error)`;
    expect(await printed(KAREL + from + caught, 'D#')).toContain(words);
  });

  test('a strict lesson ends at a failed action, caught or not', async () => {
    const code = `${KAREL}try:\n    move()\nexcept Exception:\n    print("on")`;
    const { problem, output } = await run(code, 'D#', { strict: true });
    expect([problem.line, output]).toEqual([3, '']);
  });

  test('edges, thin walls and sharks block, and the compass follows the turns', async () => {
    const code = `${KAREL}for _ in range(4):
    clear = front_is_clear(), left_is_clear(), right_is_clear()
    assert clear == (not front_is_blocked(), not left_is_blocked(), not right_is_blocked())
    way = facing_east(), facing_north(), facing_west(), facing_south()
    others = not_facing_east(), not_facing_north(), not_facing_west(), not_facing_south()
    print(way.index(True), others.index(False), *map(int, clear))
    turn_left()`;
    expect(await printed(code, 'DN\nS.')).toBe('0 0 1 0 0\n1 1 0 0 1\n2 2 0 0 0\n3 3 0 1 0');
    expect(await printed(`${KAREL}print(front_is_clear())`, 'D.\nwall right: 0,0')).toBe('False');
  });

  test.each([
    ['1', 'True False False True'],
    ['endless', 'True False True False'],
  ])('a put from a bag of %s', async (bag, answers) => {
    const tests = 'beepers_present(), no_beepers_present(), beepers_in_bag(), no_beepers_in_bag()';
    expect(await printed(`${KAREL}put_beeper()\nprint(${tests})`, `D.\nbag: ${bag}`)).toBe(answers);
  });

  test('a color is the same as a constant and as text, and BLANK erases', async () => {
    const code = `${KAREL}for color, same in (RED, "red"), ("gray30", DARK_GRAY), (BLANK, None):
    paint_corner(color)
    print(corner_color_is(same), corner_color_is(BLUE), [maze.color_here()])`;
    expect(await printed(code, 'D.')).toBe(
      "True False ['red']\nTrue False ['dark gray']\nTrue False ['']",
    );
  });
});

describe('Reeborg', () => {
  test('at_goal holds only on the goal, and done ends the run', async () => {
    const code = 'think(0)\nwhile not at_goal():\n    move()\nmove()\nprint(at_goal())\ndone()';
    const trace = await run(`${REEBORG}${code}\nmove()`, 'D.N..');
    expect([trace.ending.kind, trace.moves]).toEqual(['finished', 'RRR']);
    expect(trace.output).toContain('False');
  });

  test('objects are listed, and counted in the bag', async () => {
    const tell = 'print(object_here(), carries_object(), carries_object("token"))\n';
    expect(await printed(`${REEBORG}${tell}take("token")\n${tell}`, 'D.\nshells 1: 0,0')).toBe(
      "['token'] 0 0\n[] {'token': 1} 1",
    );
  });

  test('a wall is built ahead, and a shark blocks without being a wall', async () => {
    const tell = 'print(front_is_clear(), wall_in_front(), right_is_clear(), wall_on_right())\n';
    expect(await printed(`${REEBORG}${tell}build_wall()\n${tell}`, 'D.\nS.')).toBe(
      'True False False False\nFalse True False False',
    );
  });

  test.each(['move', 'take', 'put', 'build_wall', 'at_goal'])(
    'a failed %s raises',
    async (name) => {
      const code = `${REEBORG}try:\n    ${name}()\nexcept ReeborgError:\n    print("caught")`;
      expect(await printed(code, 'D\n.')).toBe('caught');
    },
  );
});

describe('a robot’s function without its import', () => {
  test.each([
    ['put_beeper()', KAREL],
    ['print(at_goal())', REEBORG],
    ['turn_left()\nwhile not at_goal(): move()', REEBORG],
    ['def main():\n  if front_is_clear(): put_beeper()\nmain()', KAREL],
    ['from stanfordkarel import turn_left\ndef main(): move()\nmain()', KAREL],
  ])('%j has the line as its quick fix', async (code, line) => {
    const warnings = await review(code);
    expect(new Set(warnings.map((each) => mend(code, each)))).toEqual(new Set([line + code]));
    expect(await review(line + code)).toEqual([]);
  });

  test('the line goes below an import from __future__', async () => {
    const future = 'from __future__ import annotations\n';
    const code = `${future}put_beeper()`;
    expect(mend(code, (await review(code))[0])).toBe(`${future}${KAREL}put_beeper()`);
  });

  test.each(['move()', 'print(front_is_clear())'])('%s could be either’s', async (code) => {
    const [{ message, fix }] = await review(code);
    expect(message).toContain(`“${KAREL.trim()}” or “${REEBORG.trim()}”`);
    expect(fix).toBeUndefined();
  });

  test.each(['turn_left()', 'move("up")', 'maze.move_up()\nmove()'])(
    '%j is Dory’s',
    async (code) => {
      expect((await review(code))[0].message).toContain('belong to the maze');
    },
  );
});
