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
    'class C { constructor(n) { if (n) new C(n - 1) } } new C(5000);',
    'function f(n) { if (n) Array.from([1], () => f(n - 1)) } f(5000);',
    'function* g(n) { if (n) yield* g(n - 1) } [...g(5000)];',
  ])('another route names its lower limit: %s', async (code) => {
    expect((await run(code)).problem.message).toContain('200 calls');
  });
});
