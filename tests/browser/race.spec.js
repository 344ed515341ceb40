import { Bench, controller, expect, test } from './fixtures.js';

const KEYS = { left: 'ArrowLeft', right: 'KeyD', up: 'ArrowUp', down: 'KeyS' };
/** Each fork of the small maze of seed 1, with the way to Nemo. */
const FORKS = ['down', 'right', 'right', 'right', 'right', 'down', 'down'];

/** Opens that maze, with the page's clock in the test's hands. */
async function openRace(page) {
  await page.clock.install();
  await page.goto('/#/race');
  await page.getByLabel('Size', { exact: true }).selectOption('small');
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByLabel('Seed').fill('1');
  await page.getByLabel('Seed').blur();
}

const results = (page, player) => page.getByRole('row', { name: player });
const picture = (page) =>
  page
    .locator('canvas')
    .last()
    .evaluate((canvas) => canvas.toDataURL());

test('a race is won with the keys, and the win outlasts a reload', async ({ page, bench }) => {
  await openRace(page);
  await page.getByLabel('Speed').selectOption('slow');
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  await expect(bench.status).toHaveText('Three, two, one…');
  await page.clock.runFor(2200);
  for (const way of FORKS) {
    await page.keyboard.press(KEYS[way]);
    await page.clock.runFor(1100);
  }
  await expect(bench.status).toContainText('You win! Dory reached Nemo in');
  await expect(results(page, /^You \d/)).toHaveText(/You\s*1\s*0\s*[\d.]+ s seed 1/);
  await page.reload();
  await expect(results(page, /^You \d/)).toHaveText(/You\s*1\s*0\s*[\d.]+ s seed 1/);
});

test('without storage a race is still paused, lost, counted and wiped', async ({ page, bench }) => {
  await page.addInitScript(() => {
    indexedDB.open = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
  });
  await openRace(page);
  await bench.press('Skip the growing');
  await page.getByLabel('Rival').selectOption('navigator');
  const clean = await picture(page);
  await bench.press('Start');
  await page.clock.runFor(3000);
  await page.keyboard.press('p');
  const time = await page.getByRole('timer').textContent();
  await page.clock.runFor(3000);
  await expect(page.getByRole('timer')).toHaveText(time);
  await page.keyboard.press('p');
  await page.clock.runFor(3000);
  await expect(bench.status).toContainText('The turtle wins.');
  await expect(results(page, /^You \d/)).toHaveText(/You\s*0\s*1/);
  await expect(page.getByRole('alert')).toContainText('not saving results');
  await bench.press('Restart');
  await expect(page.getByRole('timer')).toHaveText('0.0 s');
  expect((await picture(page)) === clean).toBe(true);
});

const SEARCH = `const seen = new Set<string>();
function way(row: number, column: number): Direction[] | null {
  const sight = maze.squareAt(row, column);
  if (sight === 'nemo') return [];
  if (sight !== 'water' || seen.has(row + ',' + column)) return null;
  seen.add(row + ',' + column);
  const steps = [['left', 0, -1], ['right', 0, 1], ['up', -1, 0], ['down', 1, 0]] as const;
  for (const [name, down, right] of steps) {
    const rest = way(row + down, column + right);
    if (rest) return [name, ...rest];
  }
  return null;
}
for (const step of way(maze.getRow(), maze.getColumn())!) maze.move(step);`;

test('after a choice with the mouse an arrow key starts, but after Tab it chooses', async ({
  page,
  bench,
}) => {
  const rival = page.getByLabel('Rival');
  await openRace(page);
  await bench.press('Skip the growing');
  await page.getByRole('button', { name: 'New maze' }).press('Tab');
  await page.keyboard.press('ArrowDown');
  await expect(rival).toHaveValue('explorer');

  await rival.click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await page.keyboard.press('ArrowUp');
  await expect(bench.status).toHaveText('Three, two, one…');
  await expect(rival).toHaveValue('navigator');

  await page.getByLabel('Seed').fill('7');
  for (const key of ['Enter', 'ArrowUp', 'ArrowUp']) await page.keyboard.press(key);
  await expect(bench.status).toHaveText('Three, two, one…');
  await expect(page.getByLabel('Seed')).toHaveValue('7');
});

test('saved code races as last edited, and its crash is told in plain words', async ({
  page,
  bench,
  context,
}) => {
  await bench.open('playground');
  await bench.write(controller('maze.moveSideways();'));
  await page.getByRole('link', { name: 'Race', exact: true }).click();
  await page.getByLabel('Size', { exact: true }).selectOption('small');
  await bench.press('Race with my code');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/moveSideways.*line 2/);

  await page.getByRole('link', { name: 'Edit it' }).click();
  await bench.write(controller(SEARCH));
  await page.getByRole('link', { name: 'Race', exact: true }).click();
  await bench.press('Race with my code');
  await expect(bench.status).toContainText('Your code wins!');
  await expect(results(page, 'Your code')).toHaveText(/Your code\s*1\s*0/);

  const otherTab = new Bench(await context.newPage());
  await otherTab.open('playground');
  await otherTab.write(controller("throw new Error('Edited');"));
  await page.bringToFront();
  await bench.press('Race again');
  await expect(page.getByRole('main').getByRole('alert')).toContainText('Edited');
});
