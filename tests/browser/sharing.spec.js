import { packParcel } from '../../src/course/parcel.ts';
import { controller, expect, read, test } from './fixtures.js';

test('shared code opens with its maze and seed, runs nothing and overwrites nothing', async ({
  page,
  bench,
  stranger,
  site,
}) => {
  await bench.open('lesson/dodge');
  await bench.picker.selectOption('oneShark.txt');
  await bench.write(controller('console.log(Math.random());'));
  await page.getByLabel('Seed').fill('7');
  await bench.press('Run');
  await expect(bench.log).toContainText('0.');
  const link = await bench.share('Share my code');

  await stranger.open('lesson/dodge', site);
  await stranger.write(controller('// my own'));
  await stranger.page.goto(link);
  await expect(stranger.code).toContainText('Math.random');
  await expect(stranger.maze).toHaveAccessibleName(/oneShark/);
  await expect(stranger.log).toBeEmpty();
  await stranger.press('Run');
  await expect(stranger.log).toHaveText(await bench.log.textContent());
  await stranger.write(read('lessons/06-dodge/solution.ts'));
  await stranger.press('Check');
  await expect(stranger.status).toContainText('Passed!');
  await stranger.open('lesson/dodge', site);
  await expect(stranger.code).toContainText('my own');
  await expect(stranger.page.getByRole('banner')).not.toContainText('done');
});

test('a maze link opens in the playground', async ({ page, bench, stranger }) => {
  await page.goto('/#/studio');
  await page.getByLabel('The maze as text').fill('N#.\n..D');
  await stranger.page.goto(await bench.share('Share maze'));
  await stranger.expectDoryAt(1, 2);
});

test('a course too long for a link goes as a file, and stays for the next visit', async ({
  page,
  bench,
  stranger,
  site,
}) => {
  await page.goto('/#/studio');
  await page.getByLabel('Switch course').selectOption('copy');
  await expect(page.getByRole('button', { name: /17\./ })).toBeVisible();
  await bench.press('Share course');
  await expect(page.getByText('too much for a link')).toBeVisible({ timeout: 90_000 });
  const file = await bench.download('Download as a file');

  await stranger.page.goto(site);
  await stranger.choose('Open a file', file);
  await expect(stranger.page.getByRole('heading', { name: 'My copy of the course' })).toBeVisible();
  await stranger.page.getByRole('link', { name: /Straight across/ }).click();
  await stranger.write(read('lessons/04-straight-across/solution.ts'));
  await stranger.page.reload();
  await stranger.press('Check');
  await expect(stranger.status).toContainText('Passed!');
});

test('work is carried to another computer, and a download opens in the editor', async ({
  page,
  bench,
  stranger,
  site,
}) => {
  await bench.open('lesson/straight-across');
  await bench.write(read('lessons/04-straight-across/solution.ts'));
  await bench.press('Check');
  await expect(bench.status).toContainText('Passed!');
  const single = await bench.download('Download');
  await page.goto('/#/');
  const all = await bench.download('Download my work');

  await stranger.page.goto(site);
  await stranger.choose('Open a file', all);
  await expect(stranger.page.getByText('1 of 20 done')).toBeVisible();
  await stranger.page.getByRole('link', { name: /Straight across/ }).click();
  await expect(stranger.code).toContainText('movesNeeded');
  await stranger.open('playground', site);
  await expect(stranger.code).not.toContainText('movesNeeded');
  await stranger.choose('Open a file in the editor', single);
  await expect(stranger.code).toContainText('movesNeeded');
});

test('text from a link stays text, and a link cannot pose as the built-in course', async ({
  page,
  bench,
}) => {
  await bench.open('lesson/dodge');
  await bench.write(controller('// my own'));
  const html = '<img src=x onerror="document.title=1"><script>document.title=1</script>';
  const text = `${html}\n\n[click](javascript:alert(1)) ![picture](http://example.test/a.png)`;
  const lesson = { ...JSON.parse(read('dist/site/course/lessons/dodge.json')), title: html, text };
  const course = { id: 'built-in', title: html, lessons: [lesson], mazes: [] };
  await page.goto(`/#/open/${packParcel({ kind: 'course', course })}/lesson/dodge`);
  const pane = page.getByRole('region', { name: 'Lesson' });
  await expect(pane.getByRole('heading', { level: 1 })).toHaveText(html);
  await expect(pane.locator('img, script, a[href^="javascript"]')).toHaveCount(0);
  await expect(bench.code).toContainText('dodge whenever');
});

test('a link that was cut short says so', async ({ page }) => {
  const packed = packParcel({ kind: 'maze', maze: { name: 'm', text: 'D..N' } });
  await page.goto(`/#/open/${packed.slice(0, -9)}`);
  await expect(page.getByText('damaged or cut short')).toBeVisible();
});

test("a lesson page loads only its own lesson, and never the teacher's zip", async ({
  context,
  bench,
}) => {
  const loaded = [];
  context.on('request', (request) => loaded.push(new URL(request.url()).pathname));
  await bench.open('lesson/dodge');
  await bench.press('Check');
  await expect(bench.status).toContainText('Not yet');
  expect(loaded.filter((path) => /^\/(course|teacher)/.test(path))).toEqual([
    '/course/index.json',
    '/course/lessons/dodge.json',
  ]);
});
