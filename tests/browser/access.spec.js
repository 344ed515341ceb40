import { createRequire } from 'node:module';
import { canvasZip, madeUpClass } from '../made-up-class.js';
import { controller, expect, read, test } from './fixtures.js';
import { FIND_NEMO, GradePage } from './grade-page.js';

const AXE = read(createRequire(import.meta.url).resolve('axe-core/axe.min.js'));

/** Checks the page as it stands, in both themes. */
async function expectNoViolations(page, state) {
  await page.evaluate(`if (!window.axe) { ${AXE} }`);
  for (const colorScheme of ['dark', 'light']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveAttribute('data-theme', colorScheme);
    const found = await page.evaluate(async () =>
      (
        await window.axe.run({ iframes: false, preload: false, resultTypes: ['violations'] })
      ).violations.flatMap(({ id, nodes }) =>
        nodes.map(({ html, any }) => `${id}: ${html.slice(0, 120)} ${any[0]?.message ?? ''}`),
      ),
    );
    expect.soft(found, `${state}, ${colorScheme}`).toEqual([]);
  }
}

test("the learner's pages break no axe rule", async ({ page, bench }) => {
  for (const route of ['', 'notes', 'race', 'chase', 'absent']) {
    await page.goto(`/#/${route}`);
    await expect(page).toHaveTitle(new RegExp(route.replace('absent', ''), 'i'));
    await expect(page.getByRole('heading', { level: 1 })).toBeAttached();
    await expectNoViolations(page, route);
  }
  await bench.open('lesson/find-nemo');
  // Monaco draws only the lines in view, and has a colour of its own for an empty last line.
  // axe does not judge the contrast of a single character, so its number needs two digits.
  await bench.write(controller('\n'.repeat(8)));
  await page.keyboard.press('ControlOrMeta+Home');
  await expect(page.locator('.monaco-editor .line-numbers')).toHaveCount(12);
  await expectNoViolations(page, 'a whole file in view');
  await bench.write(read('lessons/045-find-nemo/mistakes/no-dodging.ts'));
  await bench.press('Debug');
  await bench.press('Check');
  await expect(page.getByRole('region', { name: 'Debugger' })).toContainText('changed');
  await expectNoViolations(page, 'a failed Check');
  await bench.press('Walk-through');
  await bench.press('History');
  await expectNoViolations(page, 'walk-through and history');
  await bench.open('playground');
  await bench.press('Reference');
  await bench.run("for (let i = 0; i < 30; i++) console.log(i);\nmaze.moveUp;\nprompt('?');");
  await expect(bench.input).toBeVisible();
  await expectNoViolations(page, 'the playground');
  await bench.press('Edit this maze');
  await expectNoViolations(page, 'the maze editor');
});

test("the teacher's pages break no axe rule", async ({ page, bench }) => {
  await page.goto('/#/studio');
  await page.getByLabel('Switch course').selectOption('examples');
  await page.getByRole('button', { name: /diving bell/ }).click();
  for (const tab of ['Text', 'Mazes', 'Files', 'Code', 'Goal']) {
    await bench.press(tab);
    if (tab === 'Code') await expect(bench.code).toBeVisible();
    if (tab === 'Goal') await page.getByRole('button', { name: 'What it tests' }).nth(2).click();
    await expectNoViolations(page, `the studio's ${tab}`);
  }
  await page.goto('/#/grade');
  const desk = new GradePage(bench);
  await desk.tick(FIND_NEMO);
  await desk.give({ 'class.zip': canvasZip(madeUpClass(9)) });
  await desk.grade();
  await expectNoViolations(page, 'grades');
  await desk.cell('tang5').click();
  await expectNoViolations(page, "a student's lesson");
  await bench.press('Close');
  await page.getByRole('columnheader', { name: FIND_NEMO }).click();
  await bench.press('Report and programs that look alike');
  const { buffer } = await bench.download('report.html');
  await page.goto('about:blank');
  await page.setContent(String(buffer));
  await page.evaluate(AXE);
  expect(
    await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id)),
  ).toEqual([]);
});

test('the maze can be explored by keyboard, and moves are announced without flooding', async ({
  page,
  bench,
}) => {
  await bench.open('lesson/dodge');
  const pane = page.getByRole('region', { name: 'Maze', exact: true });
  const explorer = pane.getByRole('application');
  await explorer.focus();
  await page.keyboard.press('ArrowLeft');
  await expect(explorer).toHaveText('The edge. row 4, column 0: Dory');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowRight');
  await expect(explorer).toHaveText('row 4, column 2: shark');

  const announcer = pane.locator('.only-spoken');
  await announcer.evaluate((region) => {
    window.heard = 0;
    new MutationObserver(() => window.heard++).observe(region, {
      subtree: true,
      characterData: true,
      childList: true,
    });
  });
  await bench.speed('Faster');
  await bench.run('for (let i = 0; i < 60; i++) maze.moveRight();');
  await expect(announcer).toHaveText('Bump 59: shark right of row 4, column 1.');
  expect(await page.evaluate(() => window.heard)).toBeLessThan(15);
  await page.getByLabel('Timeline').fill('1');
  await expect(announcer).toHaveText('Move 1: right, to row 4, column 1.');
});

test('the way out of the editor is shown, and remembered', async ({ page, bench }) => {
  const area = page.locator('.monaco-editor textarea.inputarea');
  await bench.open('playground');
  await area.focus();
  await expect(page.getByText('Esc, then Tab, leaves the editor')).toBeVisible();
  await area.press('Tab');
  await expect(area).toBeFocused();
  await page.keyboard.press('Escape');
  await page.keyboard.press('Tab');
  await expect(area).not.toBeFocused();
  await page.getByLabel('Tab always leaves').check();
  await page.reload();
  await area.press('Tab');
  await expect(area).not.toBeFocused();
});

test('typing works before Monaco arrives, which then takes over text and caret', async ({
  page,
  context,
  bench,
}) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await context.route('**/code-editor*.js', (route) => held.then(() => route.continue()));
  await page.goto('/#/playground');
  await page.getByRole('textbox', { name: 'Code editor' }).fill(controller('// ac'));
  for (let back = 0; back < 4; back++) await page.keyboard.press('ArrowLeft');
  release();
  await expect(bench.code).toContainText('// ac');
  await page.keyboard.type('b');
  await expect(bench.code).toContainText('// abc');

  await page.getByLabel('Plain editor').check();
  await page.reload();
  await page
    .getByRole('textbox', { name: 'Code editor' })
    .fill(controller("console.log('plain');"));
  await bench.press('Run');
  await expect(bench.log).toHaveText('plain');
  await expect(bench.code).toBeHidden();
});

test('no page scrolls sideways on a phone, a tablet, or a laptop at 200%', async ({ page }) => {
  for (const route of ['', 'lesson/find-nemo', 'studio', 'grade', 'race', 'chase']) {
    await page.goto(`/#/${route}`);
    await expect(page).toHaveTitle(new RegExp(route.replace('lesson/find-', ''), 'i'));
    await expect(page.getByRole('main')).toBeVisible();
    for (const [width, height] of [
      [360, 740],
      [768, 1024],
      [683, 384],
    ]) {
      await page.setViewportSize({ width, height });
      await expect
        .poll(
          () => page.evaluate(() => document.documentElement.scrollWidth),
          `${route} at ${width}`,
        )
        .toBeLessThanOrEqual(width);
    }
  }
});
