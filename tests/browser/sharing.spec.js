import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { packParcel } from '../../src/course/parcel.ts';
import { Bench, controller, expect, read, test } from './fixtures.js';

const published = (id) => JSON.parse(read(`dist/site/course/lessons/${id}.json`));
const sample = (name) => readFileSync(`tests/fixtures/v1/work/${name}`);

/** The address of a teacher's own course of one lesson. */
function linkTo(lesson, id = 'theirs') {
  const course = { id, title: id, lessons: [lesson], mazes: [] };
  return `open/${packParcel({ kind: 'course', course })}/lesson/${lesson.id}`;
}

function drop(target, files) {
  const listed = Object.entries(files).map(([name, contents]) => [
    name,
    [...Buffer.from(contents)],
  ]);
  return target.evaluate((element, listed) => {
    const dataTransfer = new DataTransfer();
    for (const [name, bytes] of listed)
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
    element.dispatchEvent(new DragEvent('drop', { bubbles: true, cancelable: true, dataTransfer }));
  }, listed);
}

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
  await stranger.write(read('lessons/024-dodge/solution.ts'));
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
  await page.getByLabel('Switch course').selectOption('built-in');
  await expect(page.getByRole('button', { name: /^Games \d/ })).toBeVisible();
  await bench.press('Share course');
  await expect(page.getByText('too much for a link')).toBeVisible({ timeout: 90_000 });
  const file = await bench.download('Download as a file');

  await stranger.page.goto(site);
  await stranger.choose('Open a file', file);
  await expect(stranger.page).toHaveURL(/#\/received\//);
  await expect(stranger.page.getByRole('link', { name: /Straight across/ })).toHaveAttribute(
    'href',
    /received/,
  );
  await stranger.page.getByRole('link', { name: /Straight across/ }).click();
  await stranger.write(read('lessons/020-straight-across/solution.ts'));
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
  await bench.write(read('lessons/020-straight-across/solution.ts'));
  await bench.press('Check');
  await expect(bench.status).toContainText('Passed!');
  const single = await bench.download('Download');
  await page.goto('/#/');
  const all = await bench.downloadWork();

  await stranger.page.goto(site);
  await stranger.choose('Open a file', all);
  await expect(stranger.page.getByText(/^1 of \d+ done/)).toBeVisible();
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

test("Download my work has lessons from links, and another tab's passes", async ({
  page,
  context,
  bench,
  stranger,
  site,
}) => {
  await bench.open(`${linkTo({ ...published('dodge'), title: 'Gone' }, 'other')}).`);
  await bench.write(controller('// off the list'));
  await bench.open(linkTo({ ...published('dodge'), title: 'Theirs' }, 'built-in'));
  await bench.write(controller('// from a link'));
  await page.goto('/#/');
  await page.getByRole('button', { name: 'Take Theirs off' }).dblclick();
  await bench.press('Take Gone off this list');
  await bench.press('Undo taking Theirs off this list');
  const other = new Bench(await context.newPage());
  await other.open('lesson/straight-across');
  await other.write(read('lessons/020-straight-across/solution.ts'));
  await other.press('Check');
  await expect(other.page.getByRole('banner')).toContainText('done');
  const { buffer } = await bench.downloadWork();

  await stranger.page.goto(site);
  await drop(stranger.page.locator('main'), { 'work.zip': buffer });
  await expect(stranger.page.getByText(/^1 of \d+ done/)).toBeVisible();
  await stranger.page.getByRole('link', { name: 'Theirs' }).click();
  await expect(stranger.code).toContainText('from a link');
  await stranger.open(linkTo(published('dodge'), 'other'), site);
  await expect(stranger.code).toContainText('off the list');
  await stranger.open('lesson/dodge', site);
  await expect(stranger.code).toContainText('dodge whenever');
});

test('a file goes where it belongs, wherever it is dropped or opened', async ({ page, bench }) => {
  await bench.open('lesson/breadth-first');
  await bench.press('squares.ts');
  const buffer = Buffer.from(controller('// opened'));
  await bench.choose('Open a file in the editor', { name: 'controller (1).ts', buffer });
  await expect(bench.code).toContainText('opened');
  await drop(bench.code, { 'controller.ts': controller('// dropped'), 'lane.txt': 'N..D' });
  await expect(bench.code).toContainText('dropped');
  await bench.expectDoryAt(0, 3);
  await bench.press('squares.ts');
  await expect(bench.code).not.toContainText('controller');

  await bench.open('lesson/straight-across');
  await drop(bench.code, { 'work.zip': sample('my-dory-work.zip') });
  await expect(bench.code).toContainText('first release');
  await drop(bench.code, { 'help.dory': sample('help.dory') });
  await expect(page.getByText('does not hold its lesson')).toBeVisible();
  await bench.press('Check');
  await expect(bench.status).toContainText('Passed!');

  await page.getByRole('link', { name: 'Course', exact: true }).click();
  await expect(page.getByRole('heading', { name: 'Your work and files' })).toBeVisible();
  await drop(page.getByRole('heading', { level: 1 }), { 'controller.ts': buffer });
  await expect(page.getByText('This is a program')).toBeVisible();
  await drop(page.getByRole('heading', { level: 1 }), { 'lane.txt': 'N.D' });
  await bench.expectDoryAt(0, 2);
});

test("a help link from a teacher's own race is lost as the student lost it", async ({
  page,
  bench,
  stranger,
}) => {
  const lesson = published('beat-the-turtle');
  // Hints that cannot be packed, so that the lesson has to be cut to fit.
  const long = { ...lesson, hints: [randomBytes(8000).toString('base64')] };
  await bench.open(linkTo(long));
  await page.getByRole('combobox', { name: 'Speed' }).selectOption('Instant');
  await bench.write(controller("prompt('Ready?');\nfor (let i = 0; i < 500; i++) maze.moveUp();"));
  await bench.press('Check');
  await expect(bench.status).toContainText('Not yet');
  await bench.press('Run');
  await bench.type('go');
  await expect(bench.status).toContainText('The program ended after');
  const link = await bench.share('Share my code');
  expect(link.length).toBeLessThanOrEqual(8000);

  await stranger.page.goto(`${link}.`);
  const about = stranger.page.getByRole('region', { name: 'From the sender' });
  await expect(about).toContainText(/not passed, 0 out of 100[^]*ask for their work as a file/);
  await stranger.page.getByRole('combobox', { name: 'Speed' }).selectOption('Instant');
  await stranger.press('Run');
  await expect(stranger.status).toContainText('The program ended after');
  expect(await stranger.status.innerText()).toBe(await bench.status.innerText());
  await expect(stranger.log).toHaveText(await bench.log.textContent());

  await stranger.write(controller('// mended'));
  await stranger.page.reload();
  await expect(stranger.page.getByText('You have edited this')).toBeVisible();
  await page.goto(await stranger.share('Share my code'));
  await expect(page.getByText('the sender has edited it')).toBeVisible();
  // Whoever has the whole lesson can Check.
  await expect(page.getByRole('button', { name: 'Check', exact: true })).toBeVisible();
  await stranger.press('Back to what was sent');
  await expect(stranger.code).toContainText('Ready?');
});

test('a help link holds a maze answer as it was typed, with its mistake', async ({
  bench,
  stranger,
}) => {
  await bench.open('lesson/break-the-dodger');
  await bench.write('D.?.N');
  await stranger.page.goto(`${await bench.share('Share my code')}%E2%80%9D,`);
  await expect(stranger.code).toContainText('D.?.N');
  await stranger.press('Check');
  await expect(stranger.status).toContainText('not a maze yet');
  await drop(stranger.code, { 'mine.txt': read('lessons/074-break-the-dodger/solution.txt') });
  await expect(stranger.code).toContainText('.S...J..');
  await stranger.press('Check');
  await expect(stranger.status).toContainText('Passed!');
});
