import { launch } from 'puppeteer-core';
import which from 'which';
import * as python from '../python-programs.js';
import { controller, doryRun, expect, noteReports, read, test } from './fixtures.js';

const firefox =
  process.env.DORY_FIREFOX ??
  ['firefox-esr', 'firefox'].map((name) => which.sync(name, { nothrow: true })).find(Boolean);

const CHANCE = controller(`const deep = (n: number): number => (n ? deep(n - 1) + 1 : 0);
console.log(deep(10000), new Date().getHours());
for (let i = 0; i < 30; i++) console.log(maze.move(['right', 'up', 'left'][Math.floor(Math.random() * 3)]), maze.getRow(), maze.getColumn());`);

test('both languages run in Firefox, with the same trace as in Chromium and Node', async ({
  bench,
  site,
}, info) => {
  test.skip(!firefox, 'Firefox is not installed.');
  test.slow();
  const { output } = doryRun(info.outputPath('chance.ts'), CHANCE);
  expect(output).toMatch(/^10000 0\n/);

  await bench.open('lesson/dodge');
  await bench.speed('Instant');
  await bench.write(CHANCE);
  await bench.press('Run');
  await expect.poll(() => bench.log.textContent()).toBe(output);

  // Loopback is never sent through a proxy, and no other host gets past this one.
  const extraPrefsFirefox = {
    'network.proxy.type': 1,
    'network.proxy.socks': '127.0.0.1',
    'network.proxy.socks_port': 9,
    'network.proxy.socks_remote_dns': true,
    'network.proxy.failover_direct': false,
    'network.proxy.allow_bypass': false,
  };
  const browser = await launch({
    browser: 'firefox',
    executablePath: firefox,
    extraPrefsFirefox,
    defaultViewport: { width: 1366, height: 768 },
  });
  try {
    const page = await browser.newPage();
    page.setDefaultTimeout(60_000);
    const textOf = (role) => page.$eval(`[role=${role}]`, (element) => element.textContent);
    const submit = async (code, button) => {
      await page.$eval(
        'textarea',
        (area, value) =>
          Object.assign(area, { value }).dispatchEvent(new Event('input', { bubbles: true })),
        code,
      );
      await page.locator(`[aria-label=Code] button::-p-text(${button})`).click();
    };
    await page.goto(`${site}#/lesson/dodge`);
    await page.waitForSelector('.monaco-editor .view-line');
    await page.locator('label::-p-text(Plain editor)').click();
    await page.select('[aria-label=Speed]', 'Instant');
    await submit(CHANCE, 'Run');
    await expect.poll(() => textOf('log'), { timeout: 60_000 }).toBe(output);
    await submit(read('lessons/024-dodge/solution.ts'), 'Check');
    await expect.poll(() => textOf('status')).toContain('Passed!');

    await page.evaluate(noteReports);
    await page.locator('button::-p-text(Python)').click();
    await page.waitForSelector('button::-p-text(controller.py)');
    await submit(python.CHANCE, 'Run');
    const { moves, steps, ...inPython } = doryRun(info.outputPath('controller.py'), python.CHANCE);
    await expect.poll(() => textOf('log'), { timeout: 60_000 }).toBe(inPython.output);
    expect(await page.evaluate(() => window.reported)).toEqual({ moves, steps });
    for (const [code, words] of python.RUNAWAYS) {
      await submit(code, 'Run');
      await expect.poll(() => textOf('status')).toMatch(new RegExp(`on line 2,.*${words}`));
    }
  } finally {
    await browser.close();
  }
});
