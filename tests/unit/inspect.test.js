import { describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { writeMaze } from '../../src/maze/maze-text';
import { sitesAt } from '../../src/program/breakpoints';
import { InspectionFailed, Inspector, stepBefore } from '../../src/program/inspect';
import { runner, settingOf, sourceOf, tools } from './harness';

/** The program as the debugger has it. */
async function debug(source, setting = settingOf('D..N')) {
  if (typeof source === 'string') source = sourceOf(source);
  const { program } = await tools.compile(source, setting);
  const inspectable = await tools.compile(source, { ...setting, inspectable: true });
  const inspector = new Inspector(runner, inspectable.program, setting);
  const at = (step, depth) =>
    inspector.inspect({ moment: { kind: 'step', step }, depth }, step - 1);
  const stepsOf = async (breakpoints) =>
    (await runner.run(program, { ...setting, breakpoints })).breaks;
  const stepsOn = (line) => stepsOf(sitesAt(program, [{ file: 'controller.ts', line }]));
  async function visits(line) {
    const all = [];
    for (const step of await stepsOn(line)) all.push(await at(step));
    return all;
  }
  async function atEnd() {
    const { steps } = await runner.run(program, setting);
    return inspector.inspect({ moment: { kind: 'end' } }, steps);
  }
  return { program, inspector, at, stepsOf, stepsOn, visits, atEnd };
}

const shown = ({ variables }) =>
  variables.map((v) => `${v.name}=${v.value}${v.changed ? '!' : ''}`);
const stack = ({ frames }) => frames.map(({ site }) => `${site.owner}:${site.line}`);

test('the variable that just changed is marked, and later ones are not there yet', async () => {
  const { visits } = await debug(
    `let total = 0;
     for (let i = 1; i < 3; i++) {
       total += i;
       maze.moveRight();
     }
     const later = 1;`,
  );
  expect((await visits(4)).map(shown)).toEqual([
    ['total=1!', 'i=1'],
    ['total=3!', 'i=2'],
  ]);
});

test('each call on the stack has its own line and variables', async () => {
  const { at, stepsOn } = await debug(
    `function down(n: number) {
       if (n === 0)
         return;
       [n - 1].forEach((m) => down(m));
     }
     down(1);`,
  );
  const [step] = await stepsOn(3);
  expect(stack(await at(step))).toEqual(['down:3', 'callback:4', 'down:4', 'controller:6']);
  expect(shown(await at(step, 3))).toEqual(['m=0', 'n=1']);
  expect(shown(await at(step, 2))).toEqual(['n=1']);
});

test("a call's own variables come first, and a constant is never news", async () => {
  const code = `import { half } from './half';
    const STEPS = [1, 2];
    function go(n: number) {
      return n;
    }
    export default () => go(half(4));`;
  const { visits } = await debug(
    sourceOf(code, { 'half.ts': 'export const half = (n) => n / 2;' }),
  );
  expect((await visits(4)).map(shown)).toEqual([['n=2!', 'STEPS=[ 1, 2 ]']]);
});

test('the whole of a deep stack is there, and any call of it can be opened', async () => {
  const { at, stepsOn } = await debug(
    'function down(n) {\nif (n) down(n - 1); else\nreturn; }\ndown(5000);',
  );
  const [step] = await stepsOn(3);
  const { frames, variables } = await at(step, 2);
  expect([frames.length, variables[0].value]).toEqual([5002, '5000']);
});

test('collections, circles and `this` are readable, and reading them runs nothing', async () => {
  const { visits } = await debug(
    `const grid = [[1], [2]], seen = new Set(['a']), ring: any = { get loud() { return maze.moveUp(); } };
     ring.next = ring; const sly = new Proxy({}, { ownKeys() { for (;;); } });
     class Box { items = new Map([[1, 2]]); open() {
       return 1; } }
     new Box().open();`,
  );
  const [{ variables }] = await visits(4);
  expect(variables.map(({ name }) => name)).toEqual(['this', 'grid', 'seen', 'ring']);
  expect(variables.slice(0, 3).map(({ value }) => value)).toEqual([
    'Box { items: Map(1) { 1 => 2 } }',
    '[[ 1 ],\n [ 2 ]]',
    "Set(1) { 'a' }",
  ]);
});

test('a breakpoint in a loop stops once a round', async () => {
  const { visits } = await debug('for (const way of [1, 2]) {\n\n  maze.moveRight();\n}');
  expect((await visits(3)).map(stack)).toEqual([['controller:3'], ['controller:3']]);
});

test('a move can be inspected, in the function that made it', async () => {
  const code = 'const free = () => true;\nfor (let i = 0; i < 3; i++)\nfree() && maze.moveRight();';
  const { inspector } = await debug(code);
  const found = await inspector.inspect({ moment: { kind: 'events', events: 2 } }, 0);
  expect([stack(found), shown(found)]).toEqual([['controller:3'], ['i=1!']]);
});

describe('the end', () => {
  test.each([
    ['let total = 0;\ntotal = total + 5;', ['total=5!']],
    [
      'function look() { let n = 1; return true; }\nlet found = false;\nfound = look();',
      ['found=true!'],
    ],
    ['export default async () => { let total = 0; await 1; total = 5; }', ['total=5!']],
    ['', []],
  ])('is after the last statement: %j', async (code, variables) => {
    expect(shown(await (await debug(code)).atEnd())).toEqual(variables);
  });

  test.each(['throw new Error()', 'prompt()', 'for (;;);'])(
    'is where %s ends the run',
    async (last) => {
      const code = `function tidy() { let other = 1; }\nfunction go(n) { ${last} }\ntry { go(7); } finally { tidy(); }`;
      const found = await (await debug(code, settingOf('DN', { budget: { work: 1000 } }))).atEnd();
      expect([stack(found), found.variables[0].value]).toEqual([['go:2', 'controller:3'], '7']);
    },
  );
});

test('stepping over and out goes both ways, by calls and not by depth', async () => {
  const { inspector, at, stepsOn } = await debug(
    `function twice(n) {
       const more = n * 2;
       return more;
     }
     let total = twice(1) + twice(2);
     total++;`,
  );
  const [[first], [second], [call], [after]] = [
    await stepsOn(2),
    await stepsOn(3),
    await stepsOn(5),
    await stepsOn(6),
  ];
  const forwards = async (step, way) => inspector.stepAfter(step, (await at(step)).frames[0], way);
  const backwards = async (step, way) => stepBefore((await at(step)).frames, way);
  expect(await forwards(call, 'over')).toBe(after);
  expect(await forwards(first, 'over')).toBe(second);
  expect(await forwards(second, 'over')).toBe(after);
  expect(await forwards(first, 'out')).toBe(after);
  expect(await forwards(after, 'over')).toBe(null);
  expect(await backwards(after, 'over')).toBe(call);
  expect(await backwards(second, 'over')).toBe(first);
  expect(await backwards(first, 'over')).toBe(call);
  expect(await backwards(second, 'out')).toBe(call);
  expect(await backwards(call, 'out')).toBe(null);
});

test('an inspection that fails says so', async () => {
  const setting = settingOf('DN', { budget: { clockMs: 20 } });
  const { inspector } = await debug("/(a+)+b/.test('a'.repeat(60));\nmaze.moveRight();", setting);
  await expect(inspector.inspect({ moment: { kind: 'end' } }, 0)).rejects.toThrow(InspectionFailed);
});

const course = await openCourse();

test.each(['backtracking', 'breadth-first', 'a-star'])(
  'every statement of the solution to %s has a stack whose top is its line',
  async (id) => {
    const lesson = course.lesson(id);
    const maze = lesson.mazes.get('mazes/branches.txt') ?? [...lesson.mazes.values()][0];
    const source = { entry: 'controller.ts', files: lesson.solution };
    const { program, inspector, stepsOf } = await debug(source, settingOf(writeMaze(maze)));
    let inspected = 0;
    for (const [index, site] of program.sites.entries()) {
      const steps = site.isStep ? await stepsOf([index]) : [];
      // Values grow as the search goes on, so the visits are taken from the whole run.
      const every = Math.ceil(steps.length / 12);
      for (const step of steps.filter((_, at) => (steps.length - 1 - at) % every === 0)) {
        const { frames } = await inspector.inspect({ moment: { kind: 'step', step } }, 0);
        expect(frames[0]).toMatchObject({ step, site: { file: site.file, line: site.line } });
        inspected++;
      }
    }
    expect(inspected).toBeGreaterThan(100);
  },
);
