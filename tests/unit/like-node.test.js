import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { run } from './harness';

/** Node in UTC and US English, with each value on one line and errors without their stacks. */
function inNode(code) {
  const setUp = `'use strict';
    Object.assign(require('util').inspect.defaultOptions, { compact: true, breakLength: Infinity, depth: 3 });
    console = new console.Console(process.stdout);`;
  const env = { ...process.env, TZ: 'UTC', LC_ALL: 'en_US.UTF-8', FORCE_COLOR: '0' };
  return execFileSync(process.execPath, { input: `${setUp}{${code}}`, env, encoding: 'utf8' });
}

async function expectAsInNode(code) {
  const { output, problem } = await run(code);
  expect(problem?.message).toBeUndefined();
  expect(output).toBe(inNode(code));
}

const logEach = (values) => values.trim().replace(/.+/g, 'console.log($&);');
const sample = (arbitrary, numRuns) => JSON.stringify(fc.sample(arbitrary, { seed: 1, numRuns }));

describe('printed values', () => {
  test('plain values, and quotes', () =>
    expectAsInNode(
      logEach(String.raw`
        10n, -0, [-0, 10n], NaN, null, undefined, Symbol('s'), [Symbol()], ''
        ['say "hi"', "it's", 'both \' and "', 'all \' " \x60', 'a\nb\t\\\x01\x7f\ud800', '🐟']
        new Number(-0), new String('ab'), new Boolean(false), Object(1n), Object(Symbol('s'))
        new Date(0), new Date(NaN), /a/g, { 1: 1, 'a b': 2, $: 3, a_1: 4, [Symbol('k')]: 5 }`),
    ));

  test('arrays with holes and named keys, and collections', () =>
    expectAsInNode(
      logEach(`
        Object.assign([], { '1,2': true }), Object.assign([1], { '-1': 0, 1.5: 2, name: 'a' })
        new Array(3), [1, , 3], [, , 1, ,], Object.assign([], { 1e9: 1 }), 'ab'.match(/b/)
        new Array(101).fill(0), new Uint8Array(2), new Set(), new Map([[{}, new Set([1])]])
        Object.assign(new Map(), { '1,2': true }), new WeakSet(), new (class Row extends Array {})(1)
        [[[[[1], [], { a: 1 }, {}, new Set([1])]]]]`),
    ));

  test('functions, classes, getters, prototypes and circles', () =>
    expectAsInNode(`
      class Fish { fins = 2; get hidden() { return 1; } }
      class Shark extends Fish {}
      function swim() {}
      async function later() {}
      const circle = { inner: [] };
      circle.inner.push(circle, circle.inner);
      console.log(Fish, Shark, new Shark(), swim, later, [() => 1]);
      console.log({ get a() { throw 1; }, set b(v) {}, get c() { return 1; }, set c(v) {} });
      console.log(Object.create(null), Object.assign(Object.create(null), { a: 1 }), circle);`));

  test('errors without a stack, a function with a property, and what cannot be looked into', async () => {
    const { output } = await run(`
      class StuckError extends Error { row = 1; }
      console.log(new StuckError('wall', { cause: new TypeError('x') }), [new Error()]);
      console.log(Object.assign(function swim() {}, { a: 1 }));
      console.log(new Map([[1, 2]]).keys(), Promise.resolve(1));`);
    expect(output).toBe(
      'StuckError: wall { row: 1, [cause]: TypeError: x } [ Error ]\n' +
        '[Function: swim] { a: 1 }\n' +
        '[Map Iterator] { <items unknown> } Promise { <state unknown> }\n',
    );
  });
});

describe('the console', () => {
  test('format specifiers', () =>
    expectAsInNode(
      logEach(`
        'Moves: %d of %i, %f', 3, '7.9', '1.5x', 'more', [1]
        '%s %s %s %s %s %s', 'a', -0, 1n, null, [[1]], { toString: () => 'own' }
        '%d %d %d %i %j %O', 'x', 2n, Symbol(), -0.5, { a: [1] }, 'text'
        '%cred%% %x %s %s %', 'color: red', '%s'
        '100%%'
        1, '%d', 2`),
    ));

  test('groups, counts and assertions', () =>
    expectAsInNode(`
      console.group('a'); console.log('b\\nc'); console.groupCollapsed(); console.count();
      console.groupEnd(); console.count(); console.groupEnd(); console.groupEnd();
      console.count('x'); console.countReset('x'); console.count('x'); console.clear(); console.log();
      console.assert(true, 'no'); console.assert(false); console.assert(0, 'at %d', 3, [4]);
      console.dir('a'); console.dir([[1]], { depth: 0 }); console.dir([[[[[[1]]]]]], { depth: null });`));

  test('tables', () =>
    expectAsInNode(`
      for (const data of [[[1, 2], [3]], [{ a: 'x' }, 5, { b: [1], 0: { a: 1, b: 2, c: 3 } }], [], 'a',
        { dory: { row: '🐟' }, 魚: { row: 10 } }, new Set('ab'), new Map([['k', { a: 1 }]])])
        console.table(data);
      console.table([{ a: 1, b: 2 }], ['b', 'c']);`));

  test('timers read the seeded clock', async () => {
    const code =
      "console.time(); console.timeLog(undefined, 'a'); console.timeEnd(); console.trace(1);";
    expect((await run(code)).output).toBe('default: 1ms a\ndefault: 2ms\nTrace: 1\n');
  });
});

test('structuredClone', () =>
  expectAsInNode(`
    const shared = [1, , 3, ,], bytes = new Uint8Array([1, 2, 3]);
    const value = { a: shared, b: new Map([[shared, new Set([shared])]]), bytes, part: bytes.subarray(1),
      rest: [new Date(5), /a/g, new String('a'), 1n, new (class Fish { fins = 2 })(), { get a() { return 1; } }] };
    value.self = value;
    const copy = structuredClone(value);
    copy.a[0] = copy.part[0] = 9;
    console.log(value, copy, structuredClone(new RangeError('x')) instanceof RangeError);
    console.log(Object.keys(structuredClone(JSON.parse('{"__proto__":1}'))));
    let chain = null;
    for (let n = 0; n < 1000; n++) chain = { n, chain };
    console.log(structuredClone(chain).chain.n);
    for (const bad of [() => 1, [Symbol()], new WeakMap()])
      try { structuredClone(bad); } catch (error) { console.log(error.name); }`));

describe('the locale', () => {
  test('localeCompare, with its options', () => {
    const units = [...'aAbBeEsSoOzZ00129 _-,.!(*$+éÉèêëñÅçøßæŁяЖйиα🐟'];
    const words = fc.string({ unit: fc.constantFrom(...units), maxLength: 4 });
    return expectAsInNode(`
      const words = [...${sample(words, 300)}, 'a10', 'a9', 'A09', 'cote', 'côte', 'coté', 'Cote', ...${JSON.stringify(units)},
        ...Array.from({ length: 95 }, (_, n) => String.fromCharCode(32 + n))];
      for (const options of [undefined, { numeric: true }, { caseFirst: 'upper' }, { ignorePunctuation: true },
        ...['base', 'accent', 'case'].map((sensitivity) => ({ sensitivity }))])
        console.log([...words].sort((a, b) => a.localeCompare(b, undefined, options)).join('\\n'));`);
  });

  test('numbers', () =>
    expectAsInNode(`
      for (const n of [...${sample(fc.double({ min: -1e9, max: 1e9, noNaN: true }), 30)},
        0, -0, 1.005, 0.5, 999.9996, 1234567.891, 1e21, NaN, -Infinity, 12345678901234567890n])
        for (const options of [undefined, { maximumFractionDigits: 0 }, { minimumFractionDigits: 2, maximumFractionDigits: 2 },
          { style: 'percent' }, { style: 'currency', currency: 'USD' }, { minimumIntegerDigits: 2, useGrouping: false }])
          console.log(n.toLocaleString('en-US', options));
      console.log([1000, 2000].toLocaleString());`));

  test('an option that is missing is named', async () => {
    const number = await run("(1).toLocaleString('en', { notation: 'compact' });");
    expect(number.problem.message).toContain('“notation” for numbers is not available here');
    const date = await run("new Date().toLocaleString('en', { timeZone: 'Asia/Tokyo' });");
    expect(date.problem.message).toContain('“Asia/Tokyo” for dates is not available here');
  });
});

describe.each(['Europe/Berlin', 'America/St_Johns'])('dates on a machine in %s', (zone) => {
  afterAll(() => vi.unstubAllEnvs());

  test('are in UTC', async () => {
    vi.stubEnv('TZ', zone);
    expect(new Date(0).getTimezoneOffset()).not.toBe(0);
    await expectAsInNode(`
      const set = new Date(0);
      set.setFullYear(2026, 2, 29); set.setHours(14, 30); set.setDate(30);
      for (const d of [new Date(2026, 0, 1, 1), new Date('2026-07-01T12:05'), new Date('July 4, 2026 9:00'), set, new Date(NaN)]) {
        console.log(d.getTime(), d.getDate(), d.getHours(), d.getTimezoneOffset(), '' + d, d.toDateString(), d.toTimeString());
        for (const options of [undefined, { weekday: 'long' }, { month: 'short', day: 'numeric' }, { month: 'long', year: 'numeric' },
          { weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' }, { hour: '2-digit', minute: '2-digit' }, { hour12: false }])
          console.log(d.toLocaleString('en-US', options), d.toLocaleDateString('en-US', options), d.toLocaleTimeString('en-US', options));
      }`);
  });
});
