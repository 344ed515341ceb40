import { describe, expect, test } from 'vitest';
import { Inspector } from '../../src/program/inspect';
import { problemOf } from '../../src/program/trace';
import { runner, settingOf, tools } from './harness';

async function compiled(text, options, helpers) {
  const source = { entry: 'controller.ts', files: { 'controller.ts': text, ...helpers } };
  const { program, problem } = await tools.compile(source, { abilities: [], ...options });
  expect(problem).toBeUndefined();
  return program;
}

async function call(text, args = [], { name = 'f', helpers } = {}) {
  const program = await compiled(text, { calls: name ? [name] : [] }, helpers);
  const trace = await runner.run(program, settingOf('D', { call: { name, args }, quiet: true }));
  return { ...trace, problem: problemOf(trace.ending), warnings: program.warnings };
}

const resultOf = async (code) => (await call(`function f() { ${code} }`)).returned;

describe('a call', () => {
  test.each([
    'function f(n) { return n * 2; } // the end',
    'export function f(n) { return n * 2; }',
    'export default function f(n) { return n * 2; }',
    'const f = (n) => n * 2',
    'export const f = function (n) { return n * 2; };',
    'async function f(n) { await null; return n * 2; }',
    'function f(n) { return n === 0 ? 0 : 2 + f(n - 1); }',
    "import { f } from './helper';",
    "export { f } from './helper';",
    'const f = (n) => n * 2; export default function controller() { throw 1; }',
  ])('reaches %s', async (text) => {
    const helpers = { 'helper.ts': 'export const f = (n) => n * 2;' };
    const { returned, ending, warnings } = await call(text, [3000], { helpers });
    expect([returned, ending, warnings]).toEqual([
      { value: 6000, shown: '6000' },
      { kind: 'finished' },
      [],
    ]);
  });

  test('reaches the default export, whose first parameter is then no maze', async () => {
    const text = 'export default (start) => start.dory;';
    const { returned, warnings } = await call(text, [{ dory: 'é\0' }], { name: null });
    expect([returned.value, warnings]).toEqual(['é\0', []]);
  });

  test.each(['', 'function F() {}', 'const f = 3;', 'function g() { function f() {} }'])(
    'says that %j has no such function',
    async (text) => {
      const { problem, returned } = await call(text);
      expect(problem.message).toContain('There is no function called “f”.');
      expect(returned).toBeUndefined();
    },
  );

  test.each(['', 'async '])('that throws in a %sfunction names its line', async (kind) => {
    const { problem, returned } = await call(`${kind}function f(a) {\n  return a.b;\n}`);
    expect([problem.line, returned]).toEqual([2, undefined]);
  });

  test.each(['', 'export default '])('is not made by a plain run of %sfunction f', async (kind) => {
    const text = `${kind}function f() { console.log('in'); }\nconsole.log('top');`;
    const trace = await runner.run(await compiled(text, { calls: ['f'] }), settingOf('D'));
    expect([trace.output, trace.ending.kind]).toEqual(['top\n', 'finished']);
  });

  test('can be inspected', async () => {
    const text = 'function f(word) {\n  const size = word.length;\n  return size;\n}';
    const program = await compiled(text, { calls: ['f'], inspectable: true });
    const setting = settingOf('D', { call: { name: 'f', args: ['fin'] } });
    for (const moment of [{ kind: 'step', step: 2 }, { kind: 'end' }]) {
      const { frames, variables } = await new Inspector(runner, program, setting).inspect(
        { moment },
        0,
      );
      expect(frames.map(({ site }) => [site.owner, site.line])).toEqual([['f', 3]]);
      expect(variables.map(({ value }) => value)).toEqual(["'fin'", '3']);
    }
  });
});

describe('a result', () => {
  test.each([
    ['undefined', { value: null, shown: 'undefined' }],
    ['null', { value: null, shown: 'null' }],
    ['-0', { value: 0, shown: '0' }],
    ["[1, { a: 'b', c: undefined }]", { value: [1, { a: 'b' }], shown: "[ 1, { a: 'b' } ]" }],
    ['new (class { x = 1 })()', { value: { x: 1 }, shown: '{ x: 1 }' }],
    ['NaN', { shown: 'NaN' }],
    ['[-Infinity]', { shown: '[ -Infinity ]' }],
    ['[undefined]', { shown: '[ undefined ]' }],
    ['1n', { shown: '1n' }],
    ['new Set([1])', { shown: 'Set(1) { 1 }' }],
    ['new Map()', { shown: 'Map(0) {}' }],
    ['({ get a() { return 1; } })', { shown: '{ a: [Getter] }' }],
    ['((a) => (a.push(a), a))([])', { shown: '<ref *1> [ [Circular *1] ]' }],
  ])('of %s', async (code, returned) => {
    expect(await resultOf(`return ${code};`)).toStrictEqual(returned);
  });

  test.each([
    "return 'x'.repeat(5e6);",
    'return Array(2e5).fill(0);',
    'let a = []; for (let i = 0; i < 5000; i++) a = [a]; return a;',
  ])('is too large: %s', async (code) => {
    const { value, shown, isTooLarge } = await resultOf(code);
    expect([value, isTooLarge, shown.length <= 301]).toEqual([undefined, true, true]);
  });

  test.each([
    "JSON.stringify = () => '1';",
    'Object.prototype.toJSON = Array.prototype.toJSON = () => 1;',
    'Object.keys = Array.isArray = Reflect.apply = () => [];',
    'Object.prototype.then = (settle) => settle(1);',
    'Array.prototype.indexOf = () => 1; Array.prototype.join = () => "1";',
    'Array.prototype[Symbol.iterator] = function* () { yield "1"; };',
  ])('is the same after %s', async (code) => {
    const { returned } = await call(`${code}\nfunction f(a) { return { a }; }`, [[2]]);
    expect(returned).toEqual({ value: { a: [2] }, shown: '{ a: [ 2 ] }' });
  });
});

describe('the hooks', () => {
  test('cannot be named', async () => {
    const files = { 'controller.ts': '\\u005f_dory_passed.fill(1);' };
    const { problem } = await tools.compile(
      { entry: 'controller.ts', files },
      { abilities: [], calls: [] },
    );
    expect(problem.message).toContain('kept for the sandbox');
  });

  test.each(['eval', '(eval)', '(eval as any)'])(
    'are hidden from %s, unlike variables',
    async (name) => {
      const code = `const a = 2; return ${name}('[a, typeof __dory_passed, typeof __dory_step]');`;
      expect((await resultOf(code)).value).toEqual([2, 'undefined', 'undefined']);
    },
  );
});
