import { unzipFiles } from '../../src/course/read-archive';
import { Bench, expect, read, test } from './fixtures';

const gate = (page) => page.getByRole('dialog', { name: 'Who is working?' });
const openMyWork = (page) => page.getByTitle('Your name, and your work').click();
const usePlainEditor = () =>
  location.host && localStorage.setItem('dorys-maze/1/preference/plain-editor', '"on"');

async function typeName(bench, label, name, button) {
  await bench.page.getByLabel(label).fill(name);
  await bench.press(button);
}

test("the first release's work gets a name, and another learner moves theirs out and leaves", async ({
  browser,
  watch,
  site,
}) => {
  // It was saved yesterday, whatever this computer's date is.
  const storageState = JSON.parse(read('tests/fixtures/v1/work/storage.json'), (key, value) =>
    key === 'savedAt' ? Date.now() - 86_400_000 : value,
  );
  storageState.origins[0].origin = new URL(site).origin;
  const context = await browser.newContext({ storageState, serviceWorkers: 'block' });
  await watch(context);
  await context.addInitScript(usePlainEditor);
  const page = await context.newPage();
  const bench = new Bench(page);
  const topBar = page.locator('body > header');
  const code = page.getByLabel('Code editor');
  await page.goto(`${site}#/lesson/straight-across`);
  await expect(code).toHaveValue(/first release/);
  await openMyWork(page);
  await typeName(bench, 'Your first and last name', 'Ann Lee', 'Save name');
  await page.keyboard.press('Escape');

  await code.fill('// by Bob');
  await openMyWork(page);
  await bench.press('I worked under the wrong name');
  await expect(page.getByLabel('Straight across').first()).toBeChecked();
  await typeName(bench, 'A new name', 'Bob', 'Move');
  await expect(topBar).toContainText('Bob');
  await expect(code).toHaveValue('// by Bob');
  await expect(topBar).not.toContainText('done');

  await openMyWork(page);
  await bench.press('Remove my work from this computer');
  await bench.press('Remove my work');
  await expect(gate(page)).toContainText('Your work was removed');
  const stored = await page.evaluate(async () =>
    JSON.stringify([localStorage, sessionStorage, await indexedDB.databases()]),
  );
  expect(stored).not.toMatch(/Bob|dorys-maze-of/);
  await bench.press('Ann Lee');
  await page.goto(`${site}#/lesson/straight-across`);
  await expect(code).toHaveValue(/first release/);
  await expect(topBar).toContainText('done');
  await context.close();
});

test('a hand-in restores its learner and history, and a new session asks who is working', async ({
  page,
  context,
  bench,
  stranger,
  site,
}) => {
  await context.addInitScript(usePlainEditor);
  await page.goto('/#/lesson/straight-across');
  await page.getByRole('button', { name: /^Show hint 1/ }).click();
  await page.getByLabel('Code editor').fill('// by Zoë');
  await openMyWork(page);
  await bench.press('Download my work');
  const asked = page.getByRole('dialog', { name: 'Put your name on your work' });
  await asked.getByRole('textbox').fill('Zoë Ng');
  const zip = await bench.download('Save name and download');
  expect(zip.name).toBe('Zoë Ng - dory-work.zip');

  await stranger.page.goto(site);
  await stranger.choose('Open a file', zip);
  await expect(stranger.page.getByText('1 program')).toBeVisible();
  const again = await stranger.download('Download my work');
  const [first, second] = await Promise.all([zip, again].map(({ buffer }) => unzipFiles(buffer)));
  expect(JSON.parse(second['history.json'])).toEqual(JSON.parse(first['history.json']));
  expect(second['history.json']).toMatch(/by Zoë.*"hint"/);
  expect(JSON.parse(second['dory-work.json']).learner).toEqual(
    JSON.parse(first['dory-work.json']).learner,
  );

  // A tab that opens beside another of hers is in the same session, so that one leaves the site.
  await stranger.page.goto(`${site}notices.txt`);
  const next = await stranger.page.context().newPage();
  await next.goto(`${site}#/lesson/straight-across`);
  await expect(gate(next)).toContainText('Zoë Ng');
  await expect(next.getByRole('main')).toHaveCount(0);
});
