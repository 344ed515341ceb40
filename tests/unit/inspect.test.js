import { expect, test } from 'vitest';
import { inspect, sitesAt } from '../../src/program/inspect';
import { runner, settingOf, sourceOf, tools } from './harness';

/** The frames at each visit to a line, as the debugger finds them. */
async function visits(code, line) {
  const setting = settingOf('D..N');
  const { program } = await tools.compile(sourceOf(code), setting);
  const inspectable = await tools.compile(sourceOf(code), { ...setting, inspectable: true });
  const breakpoints = sitesAt(program, 'controller.ts', line);
  const { breaks } = await runner.run(program, { ...setting, breakpoints });
  const all = [];
  for (const step of breaks) {
    all.push(await inspect(runner, inspectable.program, setting, { step }, step - 1));
  }
  return all;
}

const shown = ({ variables }) =>
  variables.map((v) => `${v.name}=${v.value}${v.changed ? '!' : ''}`);

test('the variable that just changed is marked, and later ones are not there yet', async () => {
  const all = await visits(
    `let total = 0;
     for (let i = 1; i < 3; i++) {
       total += i;
       maze.moveRight();
     }
     const later = 1;`,
    4,
  );
  expect(all.map(([frame]) => shown(frame))).toEqual([
    ['total=1!', 'i=1'],
    ['total=3!', 'i=2'],
  ]);
});

test('each call on the stack has its own line and variables', async () => {
  const [frames] = await visits(
    `function down(n: number) {
       if (n === 0)
         return;
       [n - 1].forEach((m) => down(m));
     }
     down(1);`,
    3,
  );
  expect(
    frames.map((frame) => [frame.site.owner, frame.site.line, frame.variables.at(-1)?.value]),
  ).toEqual([
    ['down', 3, '0'],
    ['callback', 4, '0'],
    ['down', 4, '1'],
    ['controller', 6, undefined],
  ]);
});

test('collections, circles and `this` are readable, and reading them runs nothing', async () => {
  const [[frame]] = await visits(
    `const grid = [[1], [2]], seen = new Set(['a']), ring: any = { get loud() { return maze.moveUp(); } };
     ring.next = ring;
     class Box { items = new Map([[1, 2]]); open() {
       return 1; } }
     new Box().open();`,
    4,
  );
  expect(frame.variables.map(({ value }) => value)).toEqual([
    '[[ 1 ],\n [ 2 ]]',
    "Set(1) { 'a' }",
    '{ loud: [getter], next: [circular] }',
    'Box { items: Map(1) { 1 => 2 } }',
  ]);
});

test('a breakpoint on an empty line stops at the next statement, once a round', async () => {
  const all = await visits('for (const way of [1, 2]) {\n\n  maze.moveRight();\n}', 2);
  expect(all.map(([frame]) => frame.site.line)).toEqual([3, 3]);
});

test('a move can be inspected, in the function that made it', async () => {
  const setting = settingOf('D..N');
  const code = 'const free = () => true;\nfor (let i = 0; i < 3; i++)\nfree() && maze.moveRight();';
  const { program } = await tools.compile(sourceOf(code), { ...setting, inspectable: true });
  const frames = await inspect(runner, program, setting, { events: 2 }, 0);
  expect(frames.map((frame) => [frame.site.line, shown(frame)])).toEqual([[3, ['i=1!']]]);
});
