import { readFileSync } from 'node:fs';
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
const highScores = (page, player) =>
  page.getByRole('table', { name: `High scores: ${player}`, exact: true }).locator('tbody tr');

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
  await expect(highScores(page, 'You')).toHaveCount(1);
});

test('a score outlasts a reload in mid-game, and Back leads to the towns', async ({
  page,
  bench,
}) => {
  await openChase(page, bench, ['D***********H*']);
  await page.keyboard.press('ArrowRight');
  await page.clock.runFor(450);
  await page.keyboard.press('p');
  await expect(highScores(page, 'You')).toHaveText([/This game\s*1\s*20$/]);
  await page.clock.resume();
  await page.reload();
  await expect(highScores(page, 'You')).toHaveText([/\d\s*1\s*20$/]);

  await page.goBack();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('The chase');
  await page.goForward();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('lane');
});

/** Fills the browser's storage as the first release left it, with two towns and their scores. */
async function openWithOldTowns(page) {
  await page.goto('/course/index.json');
  await page.evaluate(
    async (databases) => {
      for (const { name, version, stores } of databases) {
        const opening = indexedDB.open(name, version);
        opening.onupgradeneeded = () => {
          for (const [store, records] of Object.entries(stores)) {
            const made = opening.result.createObjectStore(store);
            for (const [key, value] of Object.entries(records)) made.put(value, key);
          }
        };
        await new Promise((resolve) => (opening.onsuccess = resolve));
      }
    },
    JSON.parse(readFileSync('tests/fixtures/v1/games/databases.json', 'utf8')),
  );
  await page.goto('/#/chase');
}

test('old towns and scores open whole, and each deletion has its Undo', async ({ page, bench }) => {
  const saved = page.getByRole('list', { name: 'Saved towns' });
  await openWithOldTowns(page);
  await page.getByRole('button', { name: 'Delete lane' }).dblclick();
  await expect(saved.getByRole('button', { name: /^Undo/ })).toHaveCount(1);
  await bench.press('Delete Reef Town');
  await bench.press('Play Coral Blocks');
  await bench.press('Choose another town');
  await bench.press('Undo deleting lane');
  await bench.press('Undo deleting Reef Town');
  await bench.press('Play lane');
  await expect(highScores(page, 'You')).toHaveCount(1);
  await expect(highScores(page, 'Your code')).toHaveCount(1);

  await page.goBack();
  await page.reload();
  await expect(saved.getByRole('button', { name: /^Play/ })).toHaveText(['lane', 'Reef Town']);
  await bench.press('Play Reef Town');
  await expect(highScores(page, 'You')).toHaveCount(1);
  await page.getByRole('link', { name: 'Race', exact: true }).click();
  await page.getByLabel('Size', { exact: true }).selectOption('small');
  await page.getByLabel('Rival').selectOption('navigator');
  await expect(row(page, /^You \d/)).toHaveText(/You\s*0\s*1/);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  async function expectCardClearOfMaze(page, title) {
    const card = page.getByRole('heading', { name: title }).locator('..');
    await expect(card).toBeInViewport({ ratio: 1 });
    await expect(card).toContainText('swipe');
    await expect(card).not.toContainText(/key|WASD|P pauses/);
    const maze = await page.locator('.view').boundingBox();
    expect((await card.boundingBox()).y).toBeGreaterThanOrEqual(maze.y + maze.height);
  }

  test('a bad file is told of in view, and start cards hide nothing', async ({ page, bench }) => {
    await page.goto('/#/chase');
    for (const [name, text] of [
      ['map', '<osm><way>'],
      ['empty.txt', ''],
    ]) {
      await page
        .locator('input[type=file]')
        .setInputFiles({ name, mimeType: '', buffer: Buffer.from(text) });
      await expect(page.getByRole('alert').filter({ hasText: `${name}:` })).toBeInViewport({
        ratio: 1,
      });
      await page.evaluate(() => scrollTo(0, 0));
    }
    await bench.press('Play Coral Blocks');
    await expectCardClearOfMaze(page, 'Collect every pearl');
    await page.goto('/#/race');
    await expectCardClearOfMaze(page, 'Reach Nemo first');
  });
});
