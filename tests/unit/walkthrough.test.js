import { describe, expect, test } from 'vitest';
import { stringify } from 'yaml';
import { compileLesson } from '../../src/course/compile-lesson';
import { isLaterLesson } from '../../src/course/first-format';
import { readLessonSource } from '../../src/course/lesson-source';
import { packParcel, unpackParcel } from '../../src/course/parcel';
import { verifyLesson } from '../../src/course/verify';
import { gameOfWalkthrough } from '../../src/course/walkthrough';
import { readMaze } from '../../src/maze/maze-text';
import { tools } from './harness';

const controller = (body) => `export default function controller(maze: Maze) {\n${body}\n}\n`;
const LOOP = controller('for (let i = 0; i < 2; i++) {\n  maze.moveRight();\n}\nmaze.moveDown();');

function sourceWith(walkthrough, files = {}, { language, ...settings } = {}) {
  const all = {
    title: 'Across',
    abilities: ['moveRight', 'moveDown', 'forward', 'turnRight', 'paint'],
    walkthrough: walkthrough && { maze: 'D..\n..N', ...walkthrough },
    ...settings,
  };
  const folder = {
    'lesson.md': `---\n${stringify(all)}---\nSwim.`,
    'mazes/a.txt': 'DN',
    'starter.ts': controller(''),
    'solution.ts': controller('maze.moveRight();'),
    'starter.py': '',
    'solution.py': 'maze.move_right()',
  };
  return readLessonSource('across', { ...folder, ...files }, language);
}
const compiled = (...given) => compileLesson(sourceWith(...given), tools);
const faultsOf = async (...given) =>
  (await verifyLesson(sourceWith(...given), tools)).map(({ message }) => message).join('\n');
const steps = (...all) => ({ steps: all.map((step) => ({ say: 'So.', ...step })) });

describe('a program', () => {
  test('gives each action its line, and travels in a link', async () => {
    const lesson = await compiled(steps({ moves: 'r' }, { at: 'i++' }, { moves: 'RD' }), {
      'walkthrough.ts': LOOP.replaceAll('\n', '\r\n'),
    });
    expect(lesson.walkthrough).toMatchObject({ program: LOOP, lines: [3, 3, 5] });
    const course = { id: 'c', title: 'C', lessons: [lesson], mazes: [] };
    const link = packParcel({ kind: 'course', course });
    expect(unpackParcel(link).course.lessons[0].walkthrough).toEqual(lesson.walkthrough);
  });

  test('may be a bare body, and the steps may stop short of its end', async () => {
    const program = "maze.turnRight();\nmaze.forward();\nmaze.paint('red');\nmaze.forward();";
    const { walkthrough } = await compiled(steps({ do: ['turnRight', 'forward', 'paint red'] }), {
      'walkthrough.ts': program,
    });
    expect(walkthrough.lines).toEqual([1, 2, 3]);
  });

  test('in Python has `at` respelt, and its marks read', async () => {
    const { walkthrough } = await compiled(
      steps({ at: 'maze.moveDown()' }, { at: '[[ts: i++]][[py: range]]', moves: 'RR' }),
      { 'walkthrough.py': 'for i in range(2):\n    maze.move_right()\nmaze.move_down()\n' },
      { language: 'python' },
    );
    expect(walkthrough.steps.map(({ at }) => at)).toEqual(['maze.move_down()', 'range']);
    expect(walkthrough.lines).toEqual([2, 2]);
  });

  test.each([
    [
      steps({ moves: 'R' }, { moves: 'D' }),
      LOOP,
      'Step 2 of the walk-through has moveDown as action 2, but walkthrough.ts does moveRight there, on line 3.',
    ],
    [steps({ moves: 'RRDD' }), LOOP, 'action 4, but walkthrough.ts has ended by then.'],
    [steps({ at: 'while' }), LOOP, 'is at "while", but no line of walkthrough.ts has that text.'],
    [steps({ at: 'while' }), '', 'but there is neither walkthrough.ts nor a "plan".'],
    [{ ...steps({ at: 'sink' }), plan: 'swim' }, '', 'no line of the plan has that text.'],
    [{ ...steps({}), plan: 'swim' }, LOOP, 'has both walkthrough.ts and a "plan".'],
    [steps({}), 'maze.moveRight(', 'walkthrough.ts does not compile. Line'],
    [steps({}), 'throw new Error("no");', 'walkthrough.ts ends in an error. Line 1'],
    [steps({}), controller('// Go.\n  maze.moveRight()'), 'walkthrough.ts is the solution'],
    [steps({}), 'maze.moveRight();', 'walkthrough.ts is the solution'],
  ])('is refused with its cause: %#', async (walkthrough, program, message) => {
    await expect(compiled(walkthrough, { 'walkthrough.ts': program })).rejects.toThrow(message);
  });

  test('is missed where only the other language has one, and named where nothing shows it', async () => {
    const files = { 'walkthrough.ts': LOOP };
    expect(await faultsOf(steps({}), files)).toBe('');
    expect(await faultsOf(steps({}), files, { language: 'python' })).toContain(
      'walkthrough.py is missing',
    );
    expect(await faultsOf(undefined, files)).toContain('walkthrough.ts is not shown');
  });
});

test('a plan is in the words of the language, and needs a later format', async () => {
  const plan =
    'for each [[ts: item]][[py: entry]]:\n  [[ts: push]][[py: append]] it\n  moveRight\n';
  const options = { language: 'python', abilities: ['moveRight'] };
  const lesson = await compiled({ ...steps({ at: 'moveRight' }), plan }, {}, options);
  expect(lesson.walkthrough.plan).toBe('for each entry:\n  append it\n  move_right\n');
  expect(isLaterLesson(lesson)).toBe(true);
  expect(isLaterLesson(await compiled(steps({}), {}, options))).toBe(false);
});

describe('the game', () => {
  const race = { kind: 'race', rival: 'navigator', pace: 1 };
  const chase = { kind: 'chase', level: 7, lives: 3, seed: 1 };
  const gameOf = (maze, moves, game, more) =>
    gameOfWalkthrough({ steps: [{ moves, marks: [] }], ...more }, readMaze(maze), game);

  test('is played where it lets Dory swim as written', () => {
    expect(gameOf('D..N', 'RRR', race)).toBe(race);
    expect(gameOf('D...', 'RR', race)).toBe(race);
  });

  test('is left out where bare steps would lose, be caught, or swim on after winning', () => {
    expect(gameOf('D..N', 'LRR', race)).toBeUndefined();
    expect(gameOf('D..N', 'RRRL', race)).toBeUndefined();
    expect(gameOf('D...H.*', 'RRRRRLRLRL', chase)).toBeUndefined();
  });

  test('is always played with a plan, whose steps must end with it', async () => {
    expect(gameOf('D..N', 'LRR', race, { plan: 'swim' })).toBe(race);
    await expect(
      compiled({ ...steps({ moves: 'LLLL' }), plan: 'swim' }, {}, { game: race }),
    ).rejects.toThrow('Step 1 of the walk-through goes on after the game is lost.');
  });
});
