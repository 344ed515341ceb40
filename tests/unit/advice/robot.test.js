import { describe, expect, test } from 'vitest';
import { run } from '../harness';
import { fileOf, reviewOf, warns } from './reviewing';

describe('habits from Karel', () => {
  warns([
    ['maze.move();', 2, 'write “maze.forward()”', 'maze.forward();'],
    ['move();', 2, 'write “maze.forward()”', 'maze.forward();'],
    ['maze.pickBeeper();', 2, 'Did you mean “maze.takeShell()”', 'maze.takeShell();'],
    ['put_beeper();', 2, 'write “maze.putShell()”', 'maze.putShell();'],
    ['turn_left();', 2, 'write “maze.turnLeft()”', 'maze.turnLeft();'],
    ["maze.paint_corner('red');", 2, 'Did you mean “maze.paint()”', "maze.paint('red');"],
    ['if (maze.frontIsClear()) n++;', 2, "“maze.lookAhead() === 'water'”"],
    ['if (no_beepers_present()) n++;', 2, '“maze.shellsHere() > 0”'],
    ['if (maze.facingNorth()) n++;', 2, '“maze.getFacing()”'],
  ]);

  test('lead to what the lesson offers, also when the run ends', async () => {
    const abilities = ['forward', 'turnLeft'];
    const { problem } = await run('maze.move();', 'D.', { abilities });
    expect(problem.message).toMatch(
      /does not offer maze.move\(\).*Did you mean “maze.forward\(\)”/,
    );
    const [warning] = reviewOf(fileOf('maze.left();'), { abilities }).warnings;
    expect(warning.message).toContain('“maze.turnLeft()”');
  });

  test('are no mistake where the learner has written the function', () => {
    const code =
      'function pickBeeper() { maze.takeShell(); }\nconst move = () => maze.forward();\npickBeeper(); move();';
    expect(reviewOf(fileOf(code)).warnings).toEqual([]);
  });
});

describe('slips with a heading, shells and paint', () => {
  warns([
    ['maze.turnLeft;', 2, 'does nothing', 'maze.turnLeft();'],
    ['if (maze.shellsHere > 0) n++;', 2, 'not its answer', 'if (maze.shellsHere() > 0) n++;'],
    ['maze.lookAhead();', 2, 'the answer is thrown away'],
    ['maze.colorHere();', 2, 'the answer is thrown away'],
    ['maze.forward(3);', 2, 'always swims one square'],
    ['maze.putShell(3);', 2, 'always puts down one shell'],
    ["maze.buildWall('north');", 2, 'A direction is one of'],
    ["if (maze.getFacing() === 'north') n++;", 2, 'The way that Dory faces is one of'],
    ['if (maze.lookAhead()) n++;', 2, 'any word counts as true'],
  ]);
});

test.each([
  ['maze.turnLeft();', 'Dory stayed at row 0, column 0, turning 200 times, on line 1'],
  ['maze.takeShell();', 'trying to take a shell 200 times'],
  ["maze.paint('red'); maze.putShell();", 'painting and trying to put down a shell 200 times'],
  ['maze.moveDown();', 'against the thin wall on the bottom side of row 0, column 0'],
  [
    "maze.buildWall('right'); maze.forward();",
    'pushed 100 times against the thin wall on the right side',
  ],
  [
    'maze.forward(); maze.turnLeft(); maze.turnLeft();',
    'back and forth between row 0, column 0 and row 0, column 1',
  ],
])('a Dory who repeats %s for ever is told so', async (code, words) => {
  const options = { budget: { moves: 200 } };
  const { problem, ending } = await run(`for (;;) { ${code} }`, 'DN\n..\nwall down: 0,0', options);
  expect(problem.message).toContain(words);
  expect(ending.stuckOn).toContainEqual({ row: 0, column: 0 });
});
