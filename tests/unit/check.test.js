import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkLesson } from '../../src/course/check';
import { compileLesson } from '../../src/course/compile-lesson';
import { GOALS } from '../../src/course/goals';
import { readLessonSource } from '../../src/course/lesson-source';
import { describeFailure } from '../../src/course/mistake-words';
import { packParcel, unpackParcel } from '../../src/course/parcel';
import { verifyLesson } from '../../src/course/verify';
import { BASE_WORK } from '../../src/program/limits';
import { sourceOf, tools } from './harness';

const program = (body) => sourceOf(body).files['controller.ts'];
const ACROSS = 'while (!maze.isDone()) maze.moveRight();';

function folder(settings = '', files = {}) {
  return readLessonSource('01-test', {
    'lesson.md': `---\ntitle: Test\n${settings}\n---\nText\n## Hint\nOne\n## Hint\nTwo`,
    'starter.ts': program(''),
    'solution.ts': program(ACROSS),
    'mazes/shown.txt': 'D...N\n.....',
    ...files,
  });
}

async function check(source, body, using = tools) {
  return checkLesson(await compileLesson(source, tools), sourceOf(body), using);
}

describe('goals', () => {
  const detour = `maze.moveDown(); maze.moveUp(); ${ACROSS}`;

  test.each([
    ['', detour, null],
    ['', 'maze.moveRight();', 'ended with Dory at row 0, column 1, and she had not found Nemo'],
    ['', "prompt('?');", 'stopped to ask for a line'],
    ['goal: { shortest: true }', detour, 'Dory made 6 moves, but the shortest way takes 4'],
    ['goal: { shortest: true }', `maze.moveUp(); ${ACROSS}`, null],
    ['goal: { maxMoves: 6 }', detour, null],
    ['goal: { maxMoves: { timesSolution: 1, plus: 1 } }', detour, 'at most 5 are allowed'],
    ['goal: { maxLooks: 1 }', `maze.look('down'); maze.squareAt(1, 0); ${ACROSS}`, null],
    [
      'goal: { maxLooks: 1 }',
      `maze.look('down'); maze.look('right'); ${ACROSS}`,
      'inspected 2 squares',
    ],
    [
      'goal: { match: [moves] }',
      detour,
      'Dory went down from row 0, column 0, but she should have gone right',
    ],
    [
      'goal: { match: [output] }',
      `${ACROSS} console.log('hi');`,
      'printed "hi", but it should print nothing more',
    ],
    [
      'goal: { match: [ending] }',
      `${ACROSS} prompt();`,
      'asked for a line, but it should have ended',
    ],
  ])('%s, given: %s', async (settings, body, message) => {
    const { failure } = await check(folder(settings), body);
    expect(failure && describeFailure(failure)).toEqual(
      message && expect.stringContaining(message),
    );
  });

  test.each([
    ['D.N', 'still finds Nemo'],
    ['DSN', 'Nobody could reach Nemo'],
    ['D?N', 'line 1'],
    ['DSN\n...', null],
  ])('the maze %j against a program that only swims right', async (maze, message) => {
    const files = { 'rival.ts': program(ACROSS), 'starter.txt': 'DN', 'solution.txt': 'ND' };
    const lesson = await compileLesson(folder('goal: { defeat: rival.ts }', files), tools);
    const { failure } = await checkLesson(lesson, { entry: 'm', files: { m: maze } }, tools);
    expect(failure && describeFailure(failure)).toEqual(
      message && expect.stringContaining(message),
    );
  });
});

test.each(Object.keys(GOALS))('a link keeps the goal "%s"', async (name) => {
  const on = { checkbox: 'true', choices: '[moves]', allowance: '9', list: '[Hello]' };
  const own = { uses: '[while]', avoids: '[for]', maxStatements: '9', calls: '[one()]' };
  const source = folder(`goal: { ${name}: ${own[name] ?? on[GOALS[name].control] ?? true} }`, {
    'solution.ts': `${program(ACROSS)}\nexport function one() { return 1; }`,
    'check.ts': 'export default function check() {}',
  });
  const course = { id: 'a', title: 'A', lessons: [await compileLesson(source, tools)], mazes: [] };
  const unpacked = unpackParcel(packParcel({ kind: 'course', course })).course;
  expect(unpacked).toEqual(course);
  expect(unpacked.lessons[0].task.lines[0].cases[0].goal[name]).toBeDefined();
});

describe('the news that Dory found Nemo', () => {
  const solution = program(`console.log('Off we go'); ${ACROSS}`);
  const source = folder('goal: { match: [output] }', { 'solution.ts': solution });

  test('is data in the trace, beside its line in the output', async () => {
    const { failure } = await check(source, `console.log('Hi'); ${ACROSS}`);
    expect(failure.replay.trace).toMatchObject({
      output: 'Hi\nDory found Nemo!\n',
      news: [{ kind: 'found', outputAt: 3 }],
    });
  });

  test.each([
    [ACROSS, 'should have printed "Off we go" before "Dory found Nemo!" appeared.'],
    ["console.log('Off we go');", 'Dory should have found Nemo by this point.'],
    ["console.log('Dory found Nemo!'); console.log();", 'The program printed "Dory found Nemo!"'],
  ])('is told from what a program prints: %s', async (body, message) => {
    expect(describeFailure((await check(source, body)).failure)).toContain(message);
  });
});

describe('a failure', () => {
  test('is on the smallest maze, then the one with the fewest obstacles', async () => {
    const source = folder('', {
      'hidden/a.txt': 'D.N\nSS.',
      'hidden/b.txt': 'D.N\n.S.',
      'hidden/c.txt': 'DN',
    });
    expect((await check(source, 'maze.moveRight();')).failure.maze).toBe('D.N\n.S.\n');
  });

  test('stops at the first move that differs, and names its line', async () => {
    const body = 'maze.moveRight();\nmaze.moveDown();\nmaze.moveRight();';
    const { failure } = await check(folder('goal: { match: [moves] }'), body);
    expect(describeFailure(failure)).toContain('That happened on line 2');
    expect(failure.place).toBeUndefined();
    expect(failure.replay).toMatchObject({ events: 2, expectedMoves: 'RRRR' });
  });

  test('stops at the first character that differs', async () => {
    const solution = program("console.log('a'); console.log('Width: 5');");
    const source = folder('goal: { reach: false, match: [output] }', { 'solution.ts': solution });
    const { failure } = await check(
      source,
      "console.log('a'); console.log('Width:5'); maze.moveUp();",
    );
    expect(failure.replay).toMatchObject({ events: 2, outputAt: 8 });
    expect(describeFailure(failure)).toContain('Only the spaces differ');
  });

  test("costs a spinning program one run's work, however many mazes there are", async () => {
    let work = 0;
    const counting = {
      ...tools,
      run: (...args) => tools.run(...args).then((trace) => ((work += trace.work), trace)),
    };
    const { failure } = await check(
      folder('generate: [{ kind: open, count: 30 }]'),
      'for (;;);',
      counting,
    );
    expect(describeFailure(failure)).toContain('line 1');
    expect(work).toBeLessThan(BASE_WORK * 1.01);
  });
});

describe('a further mistake', () => {
  const COMMANDS = ['look', 'left', 'quit'];
  const MISTAKES = ['throw 1;', 'return;', "console.log('what?');", 'maze.moveDown();'];
  const answer = (mistakes) => `for (;;) {
    const typed = prompt('?');
    ${mistakes.map(([command, mistake]) => `if (typed === '${command}') { ${mistake} }`).join('\n')}
    console.log(typed);
  }`;
  const line = ({ points, typed, given = [], match = ['output'] }, index) => ({
    name: `Line ${index}`,
    points,
    tests: [{ mazes: ['mazes/*'], given, input: [[typed]], goal: { reach: false, match } }],
  });
  const lessonOf = (lines) =>
    compileLesson(
      folder(`rubric: ${JSON.stringify(lines.map(line))}`, { 'solution.ts': program(answer([])) }),
      tools,
    );
  const judge = (lesson, mistakes) => checkLesson(lesson, sourceOf(answer(mistakes)), tools);

  test('on a command with the same first letter costs its own points too', async () => {
    const lesson = await lessonOf(
      [50, 5, 45].map((points, at) => ({ points, typed: COMMANDS[at] })),
    );
    const crash = ['look', MISTAKES[0]];
    expect((await judge(lesson, [crash])).score).toBe(50);
    expect((await judge(lesson, [crash, ['left', MISTAKES[2]]])).score).toBe(45);
  });

  test('never raises the score, whatever the rubric', async () => {
    const command = fc.constantFrom(...COMMANDS);
    const anyLine = fc.record({
      points: fc.constantFrom(0, 5, 10, 25),
      typed: command,
      given: fc.array(command, { maxLength: 1 }),
      match: fc.constantFrom(['output'], ['moves', 'output'], ['output', 'ending']),
    });
    const rubrics = fc.array(anyLine, { minLength: 3, maxLength: 4 });
    // One for each command, since a mistake could hide another on the same command.
    const mistakes = fc.uniqueArray(fc.tuple(command, fc.constantFrom(...MISTAKES)), {
      minLength: 2,
      selector: ([typed]) => typed,
    });
    const property = fc.asyncProperty(rubrics, mistakes, async (lines, made) => {
      const lesson = await lessonOf(lines);
      let before = 100;
      for (let count = 1; count <= made.length; count++) {
        const { score } = await judge(lesson, made.slice(0, count));
        expect(score).toBeLessThanOrEqual(before);
        before = score;
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });

  test('in the given part costs a line its points, and is shown on the line that judges it', async () => {
    const lesson = await lessonOf([
      { points: 10, given: ['look'], typed: 'left' },
      { points: 0, given: ['look'], typed: 'quit' },
      { points: 5, typed: 'look' },
      { points: 5, typed: 'quit' },
    ]);
    const { score, lines, failure } = await judge(lesson, [['look', MISTAKES[2]]]);
    expect(lines.map(({ status }) => status)).toEqual(['failed', 'waiting', 'failed', 'passed']);
    expect(score).toBe(85);
    expect(failure).toBe(lines[2].failure);
  });
});

describe('words', () => {
  test.each([
    [['Done'], 'Done', 'All Done!', true],
    [['Done'], 'Done', 'NotDone', false],
    [['Успех'], 'Успех', 'Итог: Успех!', true],
    [['Успех'], 'Успех', 'НеУспех', false],
    [['ussi'], 'ussi', 'réussi', false],
    [['trouve'], 'trouve', 'trouve\u0301', false],
    [['trouvé'], 'trouvé', 'trouve\u0301', true],
    [['trouve\u0301'], 'trouvé', 'rien', false],
    [['सफल'], 'सफल', 'असफल', false],
    [['सफल'], 'सफल', 'सफलता', false],
    [['موفق'], 'موفق', 'نا\u200cموفق', false],
    [['成功'], '成功', '结果：成功。', true],
    [['成功'], '成功', '不成功', false],
    [['成功', '失败'], '移动成功了', '成功', true],
    [['成功', '失败'], '移动成功了', '移动失败了', false],
    [['成功', '不成功'], '移动成功了', '移动不成功', false],
    [['สำเร็จ'], 'สำเร็จ', 'ไม่สำเร็จ', false],
    [['성공'], '성공했습니다', '실패했습니다', false],
    [['OK'], 'OK', '结果OK了', true],
    [['Found', 'Found none'], 'Found', 'Found none', false],
    [['a-b (c)', '🐟'], 'a-b (c) 🐟', 'So a-b (c), 🐟!', true],
    [['Score:'], 'Score:5', 'Points:5', false],
  ])('%j, where the solution prints %j: %j passes is %s', async (words, wanted, got, passed) => {
    const print = (text) => `console.log(${JSON.stringify(text)});`;
    const goal = JSON.stringify({ reach: false, match: ['output'], words });
    const source = folder(`goal: ${goal}`, { 'solution.ts': program(print(wanted)) });
    expect((await check(source, print(got))).passed).toBe(passed);
  });
});

describe('a lesson folder', () => {
  test('gives its text and hints', () => {
    expect(folder()).toMatchObject({ id: 'test', text: 'Text', hints: ['One', 'Two'] });
  });

  test('is published without solution or private mazes', async () => {
    const source = folder('', { 'private/p.txt': 'D.......N' });
    expect(JSON.stringify(await compileLesson(source, tools))).not.toMatch(/isDone\(|D\.{7}N/);
    expect(JSON.stringify(await compileLesson(source, tools, { gradingSeed: null }))).toContain(
      'D.......N',
    );
  });

  test.each([
    ['abilites: []', '01-test/lesson.md: "abilites" is not a setting. Did you mean "abilities"?'],
    ['goal: { shortets: true }', 'Did you mean "shortest"?'],
    ['abilities: [moveright]', 'Did you mean "moveRight"?'],
    ['a: [', 'line 3'],
  ])('with %j is refused', (settings, message) => {
    expect(() => folder(settings)).toThrow(message);
  });

  const rubric = 'rubric: [{ name: A, points: 9, tests: [{ mazes: [mazes/*] }] }]';
  test.each([
    ['', { 'starter.ts': program(ACROSS) }, 'The starter passes'],
    ['', { 'starter.ts': program('(') }, 'The starter does not compile'],
    ['', { 'private/p.txt': 'DSN\n...' }, 'the solution fails on private/p.txt'],
    [
      'goal: { match: [moves] }',
      { 'solution.ts': program('maze.moveRight();') },
      'had not found Nemo',
    ],
    ['', { 'solution.ts': program(`maze.moveUp; ${ACROSS}`) }, 'draws a warning'],
    ['', { 'mistakes/m.ts': `// expect: x\n${program(ACROSS)}` }, 'mistakes/m.ts passes'],
    ['', { 'mistakes/m.ts': `// expect: a whale\n${program('')}` }, 'should be told "a whale"'],
    ['', { 'answers/a.ts': program('') }, 'answers/a.ts does not pass'],
    [rubric, { 'hidden/h.txt': 'DN' }, 'hidden/h.txt belongs to no rubric item'],
  ])('does not verify with %j and %j', async (settings, files, fault) => {
    expect(await verifyLesson(folder(settings, files), tools)).toEqual([
      expect.objectContaining({ message: expect.stringContaining(fault) }),
    ]);
  });
});
