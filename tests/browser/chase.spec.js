import { expect, test } from './fixtures.js';

/** Plays a maze file, with the page's clock in the test's hands. */
async function openChase(page, bench, rows) {
  await page.clock.install();
  await page.goto('/#/chase');
  await bench.choose('Open a file', { name: 'lane.txt', buffer: Buffer.from(rows.join('\n')) });
  await expect(page.getByRole('heading', { name: 'Collect every pearl' })).toBeVisible();
  await page.clock.pauseAt(Date.now() + 60_000);
}

const row = (page, name) => page.getByRole('row', { name });

test('a fling starts a level, a power pearl turns the tables, and level 2 follows', async ({
  page,
  bench,
}) => {
  await openChase(page, bench, ['D*O*****H**']);
  await page.mouse.move(300, 300);
  await page.mouse.down();
  await page.mouse.move(360, 270);
  await page.mouse.up();
  await page.clock.runFor(500);
  await expect(bench.status).toHaveText('The hunters flee. Catch them!');
  await page.clock.runFor(1600);
  await expect(bench.status).toContainText('Level 1 cleared');
  await expect(row(page, /^Pearls/)).toContainText('80');
  await expect(row(page, /^Hunters caught/).getByRole('cell')).toHaveText(/^[26]00$/);
  await page.keyboard.press('Enter');
  await expect(bench.status).toHaveText('Level 2. Steer to start.');
});

test('a hidden tab pauses, three catches end the game, and the score is kept', async ({
  page,
  bench,
}) => {
  const lane = ['D**H**'];
  await openChase(page, bench, lane);
  await page.keyboard.press('ArrowRight');
  await page.evaluate(() => {
    Object.defineProperty(document, 'hidden', { value: true });
    document.dispatchEvent(new Event('visibilitychange'));
  });
  await page.clock.runFor(3000);
  await expect(bench.status).toHaveText('Paused.');

  for (const left of ['2 lives', '1 life', 'No lives']) {
    await page.keyboard.press('ArrowRight');
    await page.clock.runFor(2800);
    await expect(page.getByRole('img', { name: `${left} left` })).toBeVisible();
  }
  await expect(bench.status).toContainText('Game over');
  await expect(page.getByText('The best score in this town')).toBeVisible();

  await page.clock.resume();
  await page.reload();
  await bench.choose('Open a file', { name: 'lane.txt', buffer: Buffer.from(lane[0]) });
  await expect(page.getByRole('table', { name: 'High scores' }).getByRole('row')).toHaveCount(2);
});
