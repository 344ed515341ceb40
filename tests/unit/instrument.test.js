import { runInNewContext } from 'node:vm';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { run } from './harness';

/** What the code prints when TypeScript compiles it and Node runs it, with nothing added. */
function plainOutput(code) {
  let output = '';
  const { outputText } = ts.transpileModule(code, { compilerOptions: { target: 'es2022' } });
  runInNewContext(outputText, {
    console: { log: (...all) => (output += `${all.map(String).join(' ')}\n`) },
  });
  return output;
}

describe('instrumented code means what it meant', () => {
  test.each([
    'let a = 1\nlet b = a\nif (a) b++\nelse b--\nconsole.log(b)',
    'if (1) if (0) console.log(1); else console.log(2); else {}console.log(3)',
    'a: for (let i = 0; i < 3; i++) b: for (const j of [0, 1]) { if (j) continue a; console.log(i) }',
    'let i = 0; do i++; while (i < 3) console.log(i); for (;;) break; for (const k in [1]);',
    'switch (2) { case 1: case 2: const x = 1; console.log(x); default: console.log(0) }',
    'const f = () => ({ a: 1 }), g = (x) => (y) =>\n (x, y); console.log(f().a, g(1)(2), f.name)',
    'console.log(late()); function late() { var v = inner(); return v; function inner() { return 4 } }',
    'function f() { try { return 1 } finally { console.log(2) } } console.log(f())',
    'function* g() { yield 1; yield* [2] } console.log([...g()].join())',
    'const o: any = null; console.log(1,\n o?.a().b,\n o?.a()!.b, String(\n[1].at(0)))',
    `class A { constructor(public n: number) {} static { console.log('s') } get d() { return this.n * 2 } }
     class B extends A { #p = 1; f = () => this.#p; constructor(readonly m: number) { super(m + 1) } }
     console.log(new B(1).d, new B(1).f(), new B(5).m)`,
    'enum E { A, B } interface I { a: 1 } type T = I; abstract class C { abstract m(): void } console.log(E.B)',
    'function f(a: string): string; function f(a: any) { return a } console.log(f("x"))',
    'const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); console.log(fib(12))',
    'function id<T>(n: number, v: T): T { return n ? id<T>(n - 1, v) : v } console.log(id(3, 7))',
    'function f(n, a = f.length) { return n ? `${f(n - 1)}!` : a } console.log(f(2))',
    'function f(n, a = n ? f(n - 1) : 0) { return a + arguments.length } console.log(f(3))',
    'function f(...n) { return n.length > 3 ? n.join() : f(...n, n.length) } console.log(f())',
    `function f(n) { try { if (!n) throw new Error('e'); f(n - 1) }
       catch (e) { console.log(n); if (n < 2) throw e } finally { console.log('f', n) } } f(3)`,
    `class T { l?: T; size(): number { return 1 + (this.l?.size() ?? 0) } }
     const t = new T(); t.l = new T(); console.log(t.size())`,
    'class Q { a = []; push(x) { return this.a.push(x) } } const q = new Q(); console.log(q.push(1), q.push(2))',
    `class A { m(n) { return n } } class B extends A { f; m(n) { return n ? this.m(n - 1) : super.m(9) }
       constructor() { const r = (n) => (n ? r(n - 1) : 5); super(); this.f = r(2) } }
     console.log(new B().m(2), new B().f)`,
    ...['map', 'filter', 'flatMap', 'some', 'every', 'find', 'findIndex', 'forEach'].map(
      (method) => `function f(n) { if (!n) return 0;
        const r = [3, , 0, 2].${method}((x, i) => { f(n - 1); console.log(x, i); return x ? [x] : 0 });
        return JSON.stringify(r) } console.log(f(1))`,
    ),
    'function f(t) { return t.reduce((s, x) => s + (x.map ? f(x) : x), 0) } console.log(f([1, [2, [3]]]))',
    'function f(t) { return t.reduce((s, x) => s + (x.map ? f(x) : x)) } console.log(f([, 1, [2, [3]]])); try { f([]) } catch (e) { console.log(e.name) }',
    'function down(row) { var row = row + 1; if (row < 3) down(row); console.log(row) } down(0)',
    'function f(n, seen?: Set<number>,): number { var seen = seen || new Set(); seen.add(n); return n ? f(n - 1, seen) : seen.size } console.log(f(3))',
    'function f(n, get = () => n) { var n = n - 1; return n ? f(n) + get() : 0 } console.log(f(3))',
    'function f(n, g) { function g() { return n } return n ? f(n - 1, 0) + g() : 0 } console.log(f(3, 0))',
    'function f(g) { console.log(g(), g.name); var g = 2;function g() { return 1 }function g() { return 3 }return g } console.log(f(0))',
    `function d(n) { return n ? 1 + d(n - 1) : 0 } class P { *[Symbol.iterator]() { yield d(2); yield 1 } }
     function f([a, b], n) { return n ? f(new P(), n - 1) : a + b } console.log(f([0, 0], 1))`,
    'const f = <T,>(n: T, m = 1, ...r): T => (n ? f(n - 1) : m), g = n=>n&&g(n-1); function h(this: any, a) { a && h() } console.log(f(2), g(2), f.length, g.length, h.length)',
    'class Square { static of() { return new Square() } } const make = () => { class Square {} function make() {} return [Square.name, make.name] }; console.log(Square.of().constructor.name, ...make())',
    'const row = 1, row2 = 2, target = 3; function f(row) { const o = { row, row2 }; return JSON.stringify(o) + new.target } console.log(f(5), target)',
  ])('%s', async (code) => {
    const expected = plainOutput(code);
    expect(expected).not.toBe('');
    const plain = await run(code);
    const inspectable = await run(code, 'D.N', { inspectable: true });
    expect(plain.problem).toBeNull();
    expect([plain.output, inspectable.output]).toEqual([expected, expected]);
    expect(inspectable.steps).toBe(plain.steps);
  });
});

describe('recursion goes 10,000 calls deep', () => {
  test.each([
    'function f(n) { return n ? f(n - 1) + 1 : 0 }',
    'const f = (n) => (n ? f(n - 1) + 1 : 0);',
    'function f(n) { return n ? g(n - 1) + 1 : 0 } function g(n) { return n ? f(n - 1) + 1 : 0 }',
    'class C { #d(n) { return n ? this.go(n - 1) + 1 : 0 } go(n) { return n ? this.#d(n - 1) + 1 : 0 } } const f = (n) => new C().go(n);',
    'const o = { go(n) { return n ? o?.go(n - 1) + 1 : 0 } }; const f = (n) => o.go(n);',
    'let c = 0; function f(n) { if (n) [1].forEach(() => { c++; f(n - 1) }); return c }',
    'let c = 0; function g(n) { return !n || [n - 1].some((m) => ++c && g(m)) } const f = (n) => g(n) && c;',
    'let c = -1; function f(n) { c++; if (n) [n - 1].forEach(f); return c }',
    'let c = 0; function f(n) { if (n) new Set([1]).forEach(() => { c++; f(n - 1) }); return c }',
    'function f(n) { return n ? f.call(null, n - 1) + 1 : 0 }',
    'function f(n, seen = new Set()) { seen.add(n); return n ? f(n - 1, seen) : seen.size - 1 }',
    'function f() { return arguments[0] ? f(arguments[0] - 1) + 1 : 0 }',
    'function f(n) { return n ? [1, n].reduce((one, m) => one + f(m - 1)) : 0 }',
  ])('%s', async (code) => {
    expect((await run(`${code}\nconsole.log(f(10000));`)).output).toBe('10000\n');
  });

  test('across files', async () => {
    const helpers = {
      'g.ts': "import { f } from './controller'; export const g = (n) => (n ? f(n - 1) + 1 : 0);",
    };
    const code = `import { g as other } from './g';
      export function f(n) { return n ? other(n - 1) + 1 : 0 }
      export default () => console.log(f(10000));`;
    expect((await run(code, 'DN', { helpers })).output).toBe('10000\n');
  });

  test.each([
    ['a constructor', 'class C { constructor(n) { if (n) new C(n - 1) } } new C(5000);'],
    ['a constructor', 'class C { constructor() { this.grow() } grow() { new C() } } new C();'],
    ['a getter', 'const o = { get a() { return this.a } }; o.a;'],
    ['a callback of “from”', 'function f(n) { if (n) Array.from([1], () => f(n - 1)) } f(5000);'],
    ['a generator', 'function* g(n) { if (n) yield* g(n - 1) } [...g(5000)];'],
    ['an async function', 'async function f() { await f() } f();'],
    ['a method that uses “super”', 'const o = { m() { super.valueOf(); this.m() } }; o.m();'],
  ])('the lower limit through %s is named: %s', async (route, code) => {
    const { message } = (await run(code)).problem;
    expect(message).toContain(`200 calls for recursion through ${route}.`);
  });

  test('a route that cannot be told from the text gets the list of them', async () => {
    const { problem } = await run('function f() { ways[0]() } const ways = [f]; f();');
    expect(problem.message).toMatch(/200 calls inside one another.*by another name/);
  });
});

describe('each file is a module', () => {
  const MAIN = '\nexport default function controller() {}';

  test.each([
    ['const rows = HEIGHT - 1;\nconst HEIGHT = 5;', 1, 'HEIGHT'],
    ['let a = 1;\ncount++;\nlet count = 0;', 2, 'count'],
    ['new Queue();\nclass Queue {}', 1, 'Queue'],
    ['let a;\nclass Shark extends Fish {}\nclass Fish {}', 2, 'Fish'],
    ['const n = 1;\nfunction f() { const m = n; const n = 2; }\nf();', 2, 'n'],
  ])('a name used before its line throws: %j', async (code, line, name) => {
    const { problem } = await run(code + MAIN);
    expect(problem).toMatchObject({ line, message: expect.stringContaining(`“${name}”`) });
  });

  test('also in a circle of imports', async () => {
    const helpers = { 'a.ts': "import { SIZE } from './controller';\nconsole.log(SIZE);" };
    const { problem } = await run(`import './a'; export const SIZE = 1;${MAIN}`, 'DN', { helpers });
    expect(problem).toMatchObject({ file: 'a.ts', line: 2 });
    expect(problem.message).toContain('SIZE');
  });

  test('imports come first, run once, stay live and keep their names', async () => {
    const helpers = {
      'a.ts': "console.log('a'); export let n = 0; export default class Fish { m = n++ }",
      'lib/b.ts': "export * from '../a'; export class Fish {}",
    };
    const code = `const module = new Own(); console.log(all.n, Own.name, Fish.name);
      import Own from './a'; import * as all from './lib/b'; import { Fish } from './lib/b'`;
    expect((await run(code + MAIN, 'DN', { helpers })).output).toBe('a\n1 Fish Fish\n');
  });

  test('a nameless class is called default, and a file may hold only types', async () => {
    const helpers = {
      'a.ts': 'export default class {}\n[].at(0)',
      'b.ts': 'type T = 1;',
      'c.ts': '',
    };
    const code = "import A from './a'; import './b'; import './c'; console.log(A.name);";
    expect((await run(code + MAIN, 'DN', { helpers })).output).toBe('default\n');
  });

  test('a dozen files each get their own imports', async () => {
    const helpers = { 'f12.ts': "export default '';" };
    for (let n = 0; n < 12; n++) {
      helpers[`f${n}.ts`] = `import rest from './f${n + 1}'; export default '${n} ' + rest;`;
    }
    const { output } = await run(`import all from './f0'; console.log(all);${MAIN}`, 'DN', {
      helpers,
    });
    expect(output).toBe('0 1 2 3 4 5 6 7 8 9 10 11 \n');
  });
});
