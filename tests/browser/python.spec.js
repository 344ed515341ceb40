import { CHANCE, RUNAWAYS } from '../python-programs.js';
import { Bench, doryRun, expect, noteReports, read, test } from './fixtures.js';

const DODGE = read('lessons/024-dodge/solution.py');
const tab = (page, name) => page.getByRole('button', { name, exact: true });

async function openInPython(bench, route) {
  await bench.page.goto('/');
  await bench.press('Python');
  await bench.open(route);
}

async function run(bench, code) {
  await bench.write(code);
  await bench.press('Run');
}

test('a learner picks Python, and fetches nothing of TypeScript', async ({
  page,
  context,
  bench,
  stranger,
}) => {
  const requests = [];
  context.on('request', (request) => requests.push(request.url()));
  await openInPython(bench, 'lesson/dodge');
  await bench.speed('Instant');
  await bench.press('Reference');
  await expect(page.getByText('maze.move_right() -> bool')).toBeVisible();

  await bench.write('# mine\n');
  await page.keyboard.type('maze.move_r');
  await expect(page.locator('.suggest-widget.visible .focused')).toContainText('move_right');
  await page.keyboard.press('Tab');
  await page.keyboard.type('(');
  await expect(page.locator('.parameter-hints-widget')).toContainText('Returns False');
  // On a busy machine Monaco may not have closed the bracket. If it has, this types over that one.
  await page.keyboard.type(')');
  await bench.press('Run');
  await expect(bench.status).toContainText('after 1 move');

  await run(bench, 'name = input("Who? ")\nwhile True: print("Hello", input(name))');
  await bench.type('Dory');
  await bench.type('Nemo');
  await expect(bench.log).toContainText('Hello Nemo');
  await bench.press('Stop');

  await bench.write('total = 0\nfor n in [5, 7]:\n    total += n\nprint(total)');
  await bench.code.getByText('+=').click();
  await page.keyboard.press('F9');
  await bench.press('Run');
  const debug = page.getByRole('region', { name: 'Debugger' });
  await expect(debug).toContainText(/total\s*0/);
  await bench.press('Next breakpoint');
  await expect(debug).toContainText(/total\s*5/);
  await bench.press('Previous breakpoint');
  await expect(debug).toContainText(/total\s*0/);

  await bench.write(DODGE);
  await bench.press('Check');
  await expect(bench.status).toContainText('Passed!');
  const link = await bench.share('Share my code');
  await page.getByRole('link', { name: 'Race', exact: true }).click();
  await bench.press('Race with my code');
  await expect(bench.status).toContainText('Go!');
  expect(requests.join()).toMatch(/python.*\.wasm/);
  expect(requests.filter((url) => /typescript|esbuild|emscripten/.test(url))).toEqual([]);

  await stranger.page.goto(link);
  await expect(tab(stranger.page, 'controller.py')).toBeVisible();
  await stranger.press('Check');
  await expect(stranger.status).toContainText('Passed!');
});

test('each language keeps its own code and breakpoints, in two tabs and in the zip', async ({
  page,
  context,
  bench,
  stranger,
  site,
}) => {
  await bench.open('lesson/dodge');
  await bench.write('let typed = 1;');
  await page.keyboard.press('F9');
  await expect(page.locator('.monaco-editor .breakpoint')).toBeVisible();
  const other = new Bench(await context.newPage());
  await other.open('lesson/dodge');

  await bench.choose('Open a file in the editor', {
    name: 'mine.py',
    buffer: Buffer.from('print("dropped")\n'),
  });
  await expect(tab(page, 'controller.py')).toBeVisible();
  await expect(bench.code).toContainText('dropped');
  expect((await bench.download('Download')).name).toBe('controller.py');
  await other.page.reload();
  await expect(other.code).toContainText('typed');
  await bench.press('TypeScript');
  await expect(bench.code).toContainText('typed');
  await expect(page.locator('.monaco-editor .breakpoint')).toBeVisible();

  await page.goto('/#/');
  const zip = await bench.downloadWork();
  await stranger.page.goto(site);
  await stranger.choose('Open a file', zip);
  await expect(stranger.page.getByText('2 programs are here')).toBeVisible();
  await stranger.press('Python');
  await stranger.open('lesson/dodge', site);
  await expect(stranger.code).toContainText('dropped');
});

test('a run is as in the command, and each runaway ends by itself', async ({ bench }, info) => {
  const { output, moves, steps } = doryRun(info.outputPath('controller.py'), CHANCE);
  expect(output).toMatch(/^10000 75\n/);
  await bench.page.addInitScript(noteReports);
  await openInPython(bench, 'lesson/dodge');
  await bench.speed('Instant');
  await run(bench, CHANCE);
  await expect.poll(() => bench.log.textContent()).toBe(output);
  expect(await bench.page.evaluate(() => window.reported)).toEqual({ moves, steps });

  for (const [code, words] of RUNAWAYS) {
    await run(bench, code);
    await expect(bench.status).toContainText(new RegExp(`on line 2,.*${words}`));
  }
});
