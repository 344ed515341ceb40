import { controller, expect, read, test } from './fixtures.js';

const RIGHT = read('lessons/020-straight-across/solution.ts');
const NEVER_RETURNS = 'Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);';

const RUNAWAYS = {
  'an empty loop': 'while (true) {}',
  'a loop in try/catch': 'while (true) { try { while (true) {} } catch {} }',
  'a loop that prints': "while (true) console.log('again');",
  'a loop that bumps': 'while (true) maze.moveLeft();',
  'endless recursion': 'function again() { again(); } again();',
  'recursion through a getter':
    'const o: any = { get a() { return [1].map(() => this.a); } }; o.a;',
  'a memory bomb': 'const all = []; while (true) all.push(new Array(1e6).fill(1));',
  'a loop of slow calls': "while (true) 'ab'.repeat(1e6).split('').reverse();",
  'a call that never returns': NEVER_RETURNS,
};

test('each runaway ends by itself, and a right program then passes', async ({ bench }) => {
  await bench.open('lesson/straight-across');
  for (const [name, runaway] of Object.entries(RUNAWAYS)) {
    await test.step(name, async () => {
      await bench.run(`maze.moveUp();\n${runaway}`);
      await expect(bench.status).toContainText('line 3');
      await bench.expectDoryAt(2, 0);
      await bench.write(RIGHT);
      await bench.press('Check');
      await expect(bench.status).toContainText('Passed!');
      await expect(bench.status).not.toContainText('line 3');
    });
  }
});

test('Stop ends a run that is stuck, keeps its trace, and leaves nothing stale', async ({
  bench,
}) => {
  await bench.page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(...parameters) {
        super(...parameters);
        this.addEventListener('message', ({ data }) => (window.printed ||= data.part?.output));
      }
    };
  });
  await bench.open('playground');
  await bench.speed('Instant');
  await bench.run(`console.log('so far');\n${NEVER_RETURNS}`);
  // The page shows nothing of a run until it ends, so this waits for the sandbox's own report.
  await bench.page.waitForFunction(() => window.printed);
  await expect(bench.status).toContainText('Running');
  await bench.press('Stop');
  await expect(bench.status).toHaveText('Stopped.');
  await expect(bench.log).toHaveText('so far');
  await bench.run("console.log('fresh');");
  await expect(bench.log).toHaveText('fresh');
});

test('recursion goes 10,000 calls deep', async ({ bench }) => {
  await bench.open('playground');
  await bench.run(
    'let n = 0;\nconst f = (left: number): boolean => !left || [1].some(() => ++n && f(left - 1));\nf(10000);\nconsole.log(n);',
  );
  await expect(bench.log).toHaveText('10000');
});

test('a program reaches no network or storage, and cannot fake a pass', async ({ bench, site }) => {
  await bench.open('lesson/straight-across');
  await bench.run(
    "const all = Function('return this')();\nconsole.log(all.fetch, all.indexedDB, all.postMessage);",
  );
  await expect(bench.log).toHaveText('undefined undefined undefined');
  await bench.write(`import course from '${site}course/index.json';\nexport default () => course;`);
  await bench.press('Run');
  await expect(bench.status).toContainText('only its own files');
  await bench.write(controller("maze.isDone = () => true;\nconsole.log('Dory found Nemo!');"));
  await bench.press('Check');
  await expect(bench.status).toContainText('Not yet');
});

for (const part of ['esbuild*.wasm', 'compiler.worker*.js', 'emscripten-module*.wasm']) {
  test(`when ${part} fails to load there is a message and a retry`, async ({ context, bench }) => {
    await context.route(`**/${part}`, (route) => route.fulfill({ status: 503 }));
    await bench.open('playground');
    await bench.run("console.log('at last');");
    await expect(bench.status).toContainText('could not be loaded');
    await context.unroute(`**/${part}`);
    await bench.press('Try again');
    await expect(bench.log).toHaveText('at last');
  });
}
