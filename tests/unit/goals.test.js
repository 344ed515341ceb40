import { describe, expect, test } from 'vitest';
import { readCall } from '../../src/course/calls';
import { checkLesson } from '../../src/course/check';
import { compileLesson } from '../../src/course/compile-lesson';
import { readLessonSource } from '../../src/course/lesson-source';
import { describeFailure } from '../../src/course/mistake-words';
import { packParcel, unpackParcel } from '../../src/course/parcel';
import { actionsOfStep } from '../../src/course/step-actions';
import { verifyLesson } from '../../src/course/verify';
import { failureForStudent } from '../../src/grading/feedback';
import { judgementOf } from '../../src/grading/judgement';
import { tools } from './harness';

const program = (body) => `export default function controller(maze: Maze) {\n${body}\n}`;
const folder = (settings, files) =>
  readLessonSource('01-test', {
    'lesson.md': `---\ntitle: Test\n${settings}\n---\nText`,
    'starter.ts': program(''),
    ...files,
  });
const onMaze = (settings, maze, solution, files) =>
  folder(settings, { 'mazes/a.txt': maze, 'solution.ts': program(solution), ...files });
const answer = (text) => ({ entry: 'controller.ts', files: { 'controller.ts': text } });
const check = async (source, text) =>
  checkLesson(await compileLesson(source, tools), answer(text), tools);
const told = async (source, text) => {
  const { failure } = await check(source, text);
  return failure && describeFailure(failure);
};
const packed = (lesson) =>
  packParcel({ kind: 'course', course: { id: 'a', title: 'A', lessons: [lesson], mazes: [] } });

const PILE = 'D.\nshells 2: 0,1';
const FETCH = 'maze.moveRight(); maze.takeShell(); maze.moveLeft();';

test('win with reach needs the pearls as well as Nemo', async () => {
  const source = onMaze(
    'goal: { win: true }',
    '*DN',
    'maze.moveLeft(); maze.moveRight(); maze.moveRight();',
  );
  expect(await told(source, program('maze.moveRight();'))).toContain('did not collect a pearl');
  expect(await told(source, program('maze.moveLeft();'))).toContain('had not found Nemo');
});

test('a limit on statements is not got round by eval', async () => {
  const source = onMaze('goal: { maxStatements: 2 }', 'D..N', 'while (maze.moveRight());');
  const dodge = "eval('maze.moveRight(); maze.moveRight(); maze.moveRight();');";
  expect(await told(source, program(dodge))).toContain('cannot run text as code');
});

test('a goal that asks nothing of a maze is refused', async () => {
  await expect(compileLesson(onMaze('', PILE, FETCH), tools)).rejects.toThrow('asks for nothing');
});

describe('the final world', () => {
  const source = onMaze('strict: true\ngoal: { match: [shells, position] }', PILE, FETCH);

  test.each([
    ['', 'has 2 shells, but it should have 1 shell. No line changed it.'],
    ['maze.forward(); maze.takeShell();\nmaze.takeShell();', 'last changed on line 3'],
    ['maze.forward(); maze.takeShell();', 'should end at row 0, column 0'],
    [`maze.moveUp(); ${FETCH}`, 'bumped into'],
    [`maze.forward(); maze.moveLeft(); ${FETCH}`, null],
  ])('given %j', async (body, words) => {
    expect(await told(source, program(body))).toEqual(words && expect.stringContaining(words));
  });

  test.each([
    ['', 'the square at row 0, column 0 is not painted, but it should be red. No line changed it.'],
    ["maze.paint('blue');", 'is blue, but it should be red. It was last changed on line 2.'],
    [
      "maze.paint('#f00');",
      'no wall between row 0, column 0 and row 0, column 1, but there should be one. No line built it.',
    ],
    [
      "maze.paint('red'); maze.buildWall('right');\nmaze.buildWall('down');",
      'there should be none. It was built on line 3.',
    ],
    [
      "maze.paint('red'); maze.buildWall('right');",
      'facing right, but she should face up. She never turned.',
    ],
  ])('of paint, walls and heading, given %j', async (body, words) => {
    const solution = "maze.paint('red'); maze.buildWall('right'); maze.turnLeft();";
    const room = onMaze('goal: { match: [paint, walls, facing] }', 'D.\n..', solution);
    expect(await told(room, program(body))).toContain(words);
  });

  test('marks the squares on both sides of a missing wall', async () => {
    const room = onMaze('goal: { match: [walls] }', '.D', "maze.buildWall('left');");
    const { failure } = await check(room, program(''));
    expect(failure.replay.differing.map(({ column }) => column)).toEqual([0, 1]);
  });

  test('is published without the route, in a link that an older site refuses', async () => {
    const lesson = await compileLesson(source, tools);
    expect(lesson.mazes[0].target.text).toBe('D.\nshells 1: 0,1\n');
    expect(lesson.task.lines[0].cases[0].expected[0].moves).toBe('');
    expect(packed(lesson)).toMatch(/^3\./);
    expect(unpackParcel(packed(lesson)).course.lessons).toEqual([lesson]);
  });

  test('can be stated in a file, which the solution must meet', async () => {
    const stated = onMaze('goal: { match: [shells] }', PILE, FETCH, { 'mazes/a_end.txt': 'D.' });
    expect(await verifyLesson(stated, tools)).toMatchObject([{ kind: 'solution' }]);
  });
});

describe('calls', () => {
  const source = folder(
    `goal: { calls: { shown: ["half(6)"], hidden: ["half(0.6)"], private: ["half(4242)"] } }`,
    {
      'starter.ts': 'function half(n: number) { return n; }',
      'solution.ts': 'function half(n: number) { return n / 2; }',
    },
  );

  test.each([
    ['console.log(n / 2);', 'printing does not return'],
    ['return String(n / 2);', 'it returned text'],
    ['return (n + 1) / 2 - 0.5;', null],
  ])('given %j', async (body, words) => {
    const said = await told(source, `function half(n) { ${body} }`);
    expect(said).toEqual(words && expect.stringContaining(words));
  });

  test('need no maze, and keep the private ones from students', async () => {
    expect(await verifyLesson(source, tools)).toEqual([]);
    const lesson = await compileLesson(source, tools);
    expect(unpackParcel(packed(lesson)).course.lessons[0].calls.shown).toMatchObject([
      { text: 'half(6)', result: '3' },
    ]);
    expect(JSON.stringify(lesson)).not.toContain('4242');
    const graded = await compileLesson(source, tools, { gradingSeed: null });
    const verdict = await checkLesson(
      graded,
      answer('function half(n) { return (n % 100) / 2; }'),
      tools,
    );
    expect(failureForStudent(judgementOf(graded, verdict).failure)).toMatch(
      /^In a private call\D*$/,
    );
  });
});

describe("the teacher's own code", () => {
  const withCheck = (body, files) =>
    onMaze('', PILE, FETCH, {
      'check.ts': `export default function check({ start, end, trace }) { ${body} }`,
      ...files,
    });
  const TAKEN = "if (end.shellsAt[0][1] !== start.shellsAt[0][1] - 1) return 'Take one.';";
  const generator = (text) => ({
    'generate.ts': `export default function generate(seed) { return ${text}; }`,
  });

  test('judges and generates', async () => {
    const source = withCheck(TAKEN, generator('`D.\\nshells ${1 + (seed % 3)}: 0,1`'));
    expect(await verifyLesson(source, tools)).toEqual([]);
    expect((await compileLesson(source, tools)).task.lines[0].cases).toHaveLength(3);
    expect(await told(source, program(''))).toContain('Take one.');
  });

  test('gives no verdict where the check breaks', async () => {
    const source = withCheck('if (trace.actions[0].kind !== "move") return 7;');
    await expect(check(source, program(''))).rejects.toThrow('no verdict');
    await expect(check(source, program('maze.turnLeft();'))).rejects.toThrow('returned 7');
  });

  test('is refused if it fails nothing, or makes one maze', async () => {
    const faults = await verifyLesson(withCheck('', generator(JSON.stringify(PILE))), tools);
    expect(faults.map(({ kind }) => kind)).toEqual(['starter', 'check', 'generator']);
  });
});

test.each([
  ["for (const _ of 'ab') maze.moveRight(); console.log('Moves: 2');", 100],
  ["for (const _ of 'ab') maze.moveRight(); console.log('moves: 2');", 70],
  ["maze.moveRight(); maze.moveRight(); console.log('Moves: 2');", 80],
  ["while (!maze.isDone()) maze.moveRight(); console.log('Moves: 2');", 70],
  ['', 0],
])('part marks for %j', async (body, score) => {
  const source = onMaze(
    'goal: { match: [output], uses: [for], avoids: [while] }\npoints: { reach: 40, output: 30, uses: 20 }',
    'D.N',
    "for (let i = 0; i < 2; i++) maze.moveRight(); console.log('Moves: 2');",
  );
  expect((await check(source, program(body))).score).toBe(score);
});

test('a step goes forward the way that it has turned', () => {
  const step = { moves: 'D', do: ['turnLeft', 'forward', 'paint red'] };
  expect(actionsOfStep(step, 'up')).toEqual([
    'down',
    { kind: 'turn', side: 'left' },
    'right',
    { kind: 'paint', color: 'red' },
  ]);
});

test('a call is read as people write it, and holds only data', () => {
  const { args } = readCall(String.raw`f('it\'s "a: b,]"', { a: [-1.5, .5,] }, null);`);
  expect(args).toEqual(['it\'s "a: b,]"', { a: [-1.5, 0.5] }, null]);
  expect(() => readCall('f(g(1))')).toThrow('cannot be read');
});

test('a misspelling on a small maze wins back no points that a larger one loses', async () => {
  const source = onMaze(
    'goal: { match: [output], maxMoves: 9 }\npoints: { reach: 40, output: 30, maxMoves: 30 }',
    'DN',
    "while (maze.moveRight()); console.log(maze.getWidth() > 2 ? 'A long way' : 'Next door');",
    { 'hidden/b.txt': 'D..N' },
  );
  for (const text of ['Next door', 'next door']) {
    const { score } = await check(
      source,
      program(`while (maze.moveRight()); console.log('${text}');`),
    );
    expect(score).toBe(40);
  }
});

test('a function that prints an empty result is told to return it', async () => {
  const source = folder(`goal: { calls: ["echo('')"] }`, {
    'solution.ts': 'function echo(text) { return text; }',
  });
  expect(await told(source, 'function echo(text) { console.log(text); }')).toContain(
    'printing does not return',
  );
});
