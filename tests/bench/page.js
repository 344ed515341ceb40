import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { build } from 'vite';
import { Bench, controller } from '../browser/fixtures.js';
import { findChromium } from '../find-chromium.js';
import { startHost } from '../static-host.js';
import { medianOf, PRINT_PEAK_MEMORY, report } from './measure.js';

const BIN = 'dist/cli/dory.js';
const FRAME_MS = 1000 / 60;
const scratch = mkdtempSync(join(tmpdir(), 'dory-bench-'));
const at = (path) => join(scratch, path);

const toAndFro = (moves) =>
  controller(`for (let i = 0; i < ${moves / 2}; i++) { maze.moveDown(); maze.moveUp(); }`);
const WANDER = controller(
  "for (let i = 0; i < 1e5; i++) maze.move(['left', 'right', 'right', 'up', 'down'][Math.floor(Math.random() * 5)]);",
);
const EVERY_SQUARE = controller(`for (let row = 0; row < maze.getHeight(); row++)
for (let column = 0; column < maze.getWidth(); column++) if (maze.squareAt(row, column) === 'water') maze.mark(row, column);`);
const openWater = (width, height) =>
  `D${'.'.repeat(width - 2)}N\n${`${'.'.repeat(width)}\n`.repeat(height - 1)}`;

/** The stock site, one with a lesson of 100 hidden mazes, and the baselines. */
async function prepareSites() {
  cpSync('dist/site', at('host/stock'), { recursive: true });
  cpSync('lessons/024-dodge', at('course/lessons/01-dodge'), { recursive: true });
  const settings =
    'goal: { match: [moves, output] }\ngenerate: [{ kind: obstacles, sizes: [10x6, 13x7, 16x8, 20x9], count: 25 }]';
  writeFileSync(at('course/lessons/01-dodge/lesson.md'), `---\ntitle: Dodge\n${settings}\n---\n`);
  execFileSync(process.execPath, [
    BIN,
    'build',
    '--course',
    at('course'),
    '--out',
    at('host/hundred'),
  ]);
  const input = ['monaco', 'run'].map((name) => resolve(`tests/bench/bare/${name}.html`));
  await build({
    configFile: false,
    root: 'tests/bench/bare',
    base: './',
    logLevel: 'error',
    build: { outDir: at('host/bare'), rolldownOptions: { input } },
  });
}

await prepareSites();
const zipped = new Map();
const sent = [];
const host = await startHost(at('host'), (response, body, path) => {
  if (!zipped.has(path)) zipped.set(path, gzipSync(body, { level: 9 }));
  sent.push([path, zipped.get(path).length]);
  // As GitHub Pages does.
  response
    .writeHead(200, { 'content-encoding': 'gzip', 'cache-control': 'max-age=600' })
    .end(zipped.get(path));
});
const args = ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'];
const browser = await chromium.launch({ executablePath: findChromium(), args });
const newPage = async (serviceWorkers = 'block') =>
  (await browser.newContext({ viewport: { width: 1366, height: 768 }, serviceWorkers })).newPage();

async function coldVisit(path, isReady) {
  const page = await newPage();
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('Network.enable');
  await devTools.send('Network.emulateNetworkConditions', {
    offline: false,
    latency: 40,
    downloadThroughput: 1.25e6,
    uploadThroughput: 1.25e6,
  });
  await page.addInitScript(`const look = () => {
    if (!(${isReady})()) return requestAnimationFrame(look);
    const bytes = performance.getEntries().reduce((sum, entry) => sum + (entry.encodedBodySize ?? 0), 0);
    window.ready = { ms: performance.now(), bytes };
  }; requestAnimationFrame(look);`);
  await page.goto(`${host.address}/${path}`, { waitUntil: 'commit' });
  const ready = await (await page.waitForFunction(() => window.ready)).jsonValue();
  await page.context().close();
  return ready;
}

/** From the click to the status that says so, timed inside the page. */
function timePress(page, name, done) {
  return page.evaluate(
    ([name, done]) =>
      new Promise((finish) => {
        const status = document.querySelector('[role=status]');
        const start = performance.now();
        new MutationObserver((_, observer) => {
          if (!status.textContent.includes(done)) return;
          observer.disconnect();
          const taken = performance.now() - start;
          requestAnimationFrame(() => setTimeout(finish, 0, taken));
        }).observe(status, { subtree: true, childList: true, characterData: true });
        [...document.querySelectorAll('button')]
          .find((button) => button.textContent.trim() === name)
          .click();
      }),
    [name, done],
  );
}

async function loading() {
  const lessonShows = () =>
    document.querySelector('h1') &&
    document.querySelector('textarea') &&
    document.querySelector('[aria-label=Maze] canvas[width]');
  let bytes;
  const cold = await medianOf(
    5,
    async () => ({ bytes } = await coldVisit('stock/#/lesson/find-nemo', lessonShows)).ms,
    1,
  );
  const bare = await medianOf(
    5,
    async () =>
      (await coldVisit('bare/monaco.html', () => document.querySelector('.view-line'))).ms,
    1,
  );
  report('Cold visit', cold, 'ms', bare / 3, ['a bare Monaco page', bare]);
  report('Cold visit, gzipped', bytes / 1000, 'kB', 150);

  sent.length = 0;
  const page = await newPage('allow');
  await page.goto(`${host.address}/stock/#/lesson/find-nemo`);
  await new Bench(page).write("export default () => { const n: number = ''; };");
  await page.locator('.squiggly-error').waitFor();
  await timePress(page, 'Check', 'Not yet');
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  const total = sent.reduce((sum, [, size]) => sum + size, 0) / 1e6;
  const lean = await newPage();
  sent.length = 0;
  await lean.goto(`${host.address}/stock/#/lesson/find-nemo`);
  await new Bench(lean).write("export default () => { const n: number = ''; };");
  await lean.locator('.squiggly-error').waitFor();
  await timePress(lean, 'Check', 'Not yet');
  report('All that a lesson needs', sent.reduce((sum, [, size]) => sum + size, 0) / 1e6, 'MB', 7, [
    'with all else that is kept for offline',
    total,
  ]);
  await Promise.all([page, lean].map((each) => each.context().close()));
}

async function rendererMegabytes(page) {
  const devTools = await page.context().newCDPSession(page);
  await devTools.send('HeapProfiler.collectGarbage');
  const { processInfo } = await (
    await browser.newBrowserCDPSession()
  ).send('SystemInfo.getProcessInfo');
  const sizes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(id)])));
  return Math.max(...sizes) / 1024;
}

function commandMegabytes(code, maze) {
  writeFileSync(at('c.ts'), code);
  writeFileSync(at('m.txt'), maze);
  const run = [...PRINT_PEAK_MEMORY, BIN, 'run', at('c.ts'), '--maze', at('m.txt'), '--json'];
  return Number(spawnSync(process.execPath, run, { encoding: 'utf8' }).stderr);
}

async function running() {
  const barePage = await newPage();
  await barePage.goto(`${host.address}/bare/run.html`);
  await barePage.waitForFunction(() => window.bareRun);
  const bare = await medianOf(21, () => barePage.evaluate('bareRun()'), 30);
  await barePage.context().close();

  const page = await newPage();
  const bench = new Bench(page);
  const run = () => timePress(page, 'Run', 'The program ended');
  const warmRun = async (code, maze, warmUps = 3) => {
    if (maze)
      await page
        .locator('[aria-label=Maze] input[type=file]')
        .setInputFiles({ name: 'm.txt', mimeType: '', buffer: Buffer.from(maze) });
    await bench.write(code);
    await page.waitForTimeout(2000);
    return medianOf(warmUps > 3 ? 21 : 7, run, warmUps);
  };
  await page.goto(`${host.address}/hundred/#/playground`);
  await bench.speed('Instant');
  const warm = await warmRun(toAndFro(1e4), openWater(10, 6), 30);
  report('Warm Run, 10,000 moves', warm, 'ms', bare * 2, [
    'a bare build and 10,000 bare calls',
    bare,
  ]);

  await medianOf(100, run);
  const before = await rendererMegabytes(page);
  await medianOf(500, run);
  report(
    'Memory of the tab after 500 more runs',
    await rendererMegabytes(page),
    'MB',
    before * 1.1,
    ['before', before],
  );

  const [small, large] = [openWater(100, 100), openWater(400, 250)];
  const pairs = {
    moves: [
      [toAndFro(1e4), small],
      [toAndFro(1e5), small],
    ],
    squares: [
      [EVERY_SQUARE, small],
      [EVERY_SQUARE, large],
    ],
  };
  for (const [what, [once, tenTimes]] of Object.entries(pairs)) {
    const [ms, megabytes] = [await warmRun(...once), commandMegabytes(...once)];
    report(`Ten times the ${what}`, await warmRun(...tenTimes), 'ms', ms * 12, ['10,000', ms]);
    report(
      `Ten times the ${what}, dory run's peak memory`,
      commandMegabytes(...tenTimes),
      'MB',
      megabytes * 12,
      ['10,000', megabytes],
    );
  }

  await bench.picker.selectOption('Ocean, 512 × 512');
  await bench.write(WANDER);
  await run();
  const jump = (round) =>
    page.getByLabel('Timeline').evaluate(
      async (slider, to) => {
        await new Promise(requestAnimationFrame);
        const start = performance.now();
        Object.assign(slider, { value: to }).dispatchEvent(new Event('input', { bubbles: true }));
        await Promise.resolve();
        // Reading a pixel makes the browser finish drawing.
        document
          .querySelector('[aria-label=Maze] canvas')
          .getContext('2d')
          .getImageData(0, 0, 1, 1);
        return performance.now() - start;
      },
      99_999 - round * 100,
    );
  report(
    'Jump back to a late move of 100,000, on 512 x 512',
    await medianOf(21, jump, 3),
    'ms',
    FRAME_MS,
  );

  await page.goto(`${host.address}/hundred/#/lesson/dodge`);
  await page.getByRole('button', { name: 'Check' }).waitFor();
  await bench.write(readFileSync('lessons/024-dodge/solution.ts', 'utf8'));
  await page.waitForTimeout(2000);
  report(
    'Check on 100 hidden mazes',
    await medianOf(7, () => timePress(page, 'Check', 'Passed'), 3),
    'ms',
    warm * 10,
    ['a warm Run', warm],
  );
  await page.context().close();
  return warm;
}

/** `warmTypeScript` is the time of TypeScript's warm Run. */
async function inPython(warmTypeScript) {
  const page = await newPage();
  const bench = new Bench(page);
  const open = async (route, code) => {
    await bench.open(route, `${host.address}/hundred/`);
    await bench.write(code);
    await bench.speed('Instant');
    await page.waitForTimeout(2000);
  };
  const check = () => timePress(page, 'Check', 'Passed');
  const run = () => timePress(page, 'Run', 'The program ended');
  sent.length = 0;
  await page.goto(`${host.address}/hundred/`);
  await bench.press('Python');
  await open('lesson/dodge', readFileSync('lessons/024-dodge/solution.py', 'utf8'));
  await check();
  const megabytes = sent.reduce((sum, [, size]) => sum + size, 0) / 1e6;
  report('All that a Python lesson needs', megabytes, 'MB', 8);
  const checked = await medianOf(7, check, 3);

  await open('playground', 'for i in range(5000):\n    maze.move_down()\n    maze.move_up()');
  await page
    .locator('[aria-label=Maze] input[type=file]')
    .setInputFiles({ name: 'm.txt', mimeType: '', buffer: Buffer.from(openWater(10, 6)) });
  await page.waitForTimeout(2000);
  const warm = await medianOf(21, run, 30);
  report('Warm Run in Python, 10,000 moves', warm, 'ms', warmTypeScript * 2, [
    "TypeScript's",
    warmTypeScript,
  ]);
  // The aim also allows for 100 fresh worlds, which are left out here.
  report('Check in Python on 100 hidden mazes', checked, 'ms', warm * 10, ['a warm Run', warm]);
}

try {
  await loading();
  await inPython(await running());
} finally {
  await browser.close();
  host.close();
  rmSync(scratch, { recursive: true });
}
