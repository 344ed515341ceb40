import { moodlePlayer } from '../moodle-player.js';
import { Bench, controller, expect, read, test } from './fixtures.js';

const MINE = controller("console.log('mine');");
const ACROSS = read('lessons/020-straight-across/solution.ts');

test('code survives an immediate reload, and does not run on load', async ({ page, bench }) => {
  await bench.open('lesson/dodge');
  await bench.write(MINE);
  await page.keyboard.type('// last keys');
  await page.reload();
  await expect(bench.code).toContainText('// last keys');
  await expect(bench.log).toBeEmpty();
  await expect(bench.status).toBeEmpty();
});

test('code and a pass survive a closed tab, even if they never reached the database', async ({
  page,
  context,
  bench,
}) => {
  await bench.open('lesson/dodge');
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => new Promise(() => {})));
  await bench.write(read('lessons/024-dodge/solution.ts'));
  await bench.press('Check');
  await expect(bench.status).toContainText('Passed!');
  await bench.write(MINE);
  await page.close();
  const next = new Bench(await context.newPage());
  await next.open('lesson/dodge');
  await expect(next.code).toContainText('mine');
  await next.page.getByRole('link', { name: 'Course', exact: true }).click();
  await expect(next.page.getByText(/\b1 of \d+ done/)).toBeVisible();
});

test('code survives a change of maze or lesson, and stays with its own lesson', async ({
  bench,
}) => {
  await bench.open('lesson/dodge');
  await bench.write(MINE);
  await bench.picker.selectOption('oneShark.txt');
  await bench.open('lesson/find-nemo');
  await expect(bench.code).toContainText('Maze width');
  await bench.open('lesson/dodge');
  await expect(bench.code).toContainText('mine');
});

for (const [name, wipe] of Object.entries({
  Reset: (bench) => bench.press('Reset'),
  'typing over everything': (bench) => bench.write('gone'),
})) {
  test(`code can be restored after ${name} and a reload`, async ({ page, bench }) => {
    await bench.open('lesson/dodge');
    await bench.write(MINE);
    await wipe(bench);
    await page.reload();
    await expect(bench.code).not.toContainText('mine');
    await bench.press('History');
    await page
      .getByRole('article')
      .filter({ hasText: 'mine' })
      .getByRole('button', { name: 'Restore' })
      .click();
    await expect(bench.code).toContainText('mine');
  });
}

test('two tabs tell of each other, and both versions are kept', async ({
  page,
  context,
  bench,
}) => {
  const other = new Bench(await context.newPage());
  await bench.open('playground');
  await other.open('playground');
  await bench.write(controller('// first tab'));
  await expect(other.page.getByText('changed in another tab')).toBeVisible();
  await other.write(controller('// second tab'));
  await page.reload();
  await expect(bench.code).toContainText('first tab');
  await bench.press('Use that version');
  await expect(bench.code).toContainText('second tab');
  await expect(other.page.getByText('changed in another tab')).toBeHidden();
  await bench.press('History');
  await expect(page.getByRole('article').filter({ hasText: 'first tab' })).toBeVisible();
});

for (const [name, breakStorage] of Object.entries({
  full: () => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  },
  blocked: () => {
    const get = () => {
      throw new DOMException('Blocked', 'SecurityError');
    };
    for (const area of ['indexedDB', 'localStorage', 'sessionStorage'])
      Object.defineProperty(window, area, { get });
  },
})) {
  test(`when storage is ${name} the page says so, runs, and offers a download`, async ({
    page,
    bench,
  }) => {
    await page.addInitScript(breakStorage);
    await bench.open('playground');
    await bench.run("console.log('mine');");
    await expect(bench.log).toHaveText('mine');
    await bench.open('lesson/dodge');
    await bench.open('playground');
    await expect(page.getByText('Your work cannot be saved')).toBeVisible();
    expect(String((await bench.download('Download my work')).buffer)).toBe(MINE);
    page.on('dialog', (leaving) => leaving.accept());
    await page.getByRole('link', { name: 'Course', exact: true }).click();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('Press Download my work');
    await page.reload();
    await expect(page.getByRole('main').getByRole('alert')).toContainText('Press Download my work');
    await expect(page.getByText('Your work is saved')).toBeHidden();
  });
}

test('work stored in format 1 opens', async ({ page, bench }) => {
  await page.goto('/icon.svg');
  await page.evaluate(async (text) => {
    const request = indexedDB.open('dorys-maze/built-in', 1);
    request.onupgradeneeded = () => {
      const versions = request.result.createObjectStore('versions', { keyPath: 'id' });
      versions.createIndex('workspace', 'workspace');
      versions.put({
        id: '1-2-3',
        workspace: 'lesson/dodge',
        savedAt: 1,
        files: { 'controller.ts': text },
      });
      const progress = request.result.createObjectStore('progress', { keyPath: 'lesson' });
      progress.put({ lesson: 'dodge', passed: true, bestScore: 100 });
    };
    await new Promise((resolve) => (request.onsuccess = resolve));
  }, MINE);
  await bench.open('lesson/dodge');
  await expect(bench.code).toContainText('mine');
  await expect(page.getByRole('banner')).toContainText('done');
});

test('the version that passed Check outlasts an edit, and any number of later versions', async ({
  page,
  bench,
}) => {
  await bench.open('lesson/straight-across');
  await bench.write(ACROSS);
  await bench.press('Check');
  await expect(bench.status).toContainText('Passed!');
  await page.locator('.monaco-editor textarea.inputarea').focus();
  await page.keyboard.type('oops');
  await page.evaluate(async () => {
    const request = indexedDB.open('dorys-maze/built-in');
    await new Promise((resolve) => (request.onsuccess = resolve));
    const transaction = request.result.transaction('versions', 'readwrite');
    for (let id = 0; id < 210; id++) {
      const version = { id: `${id}`, workspace: 'lesson/straight-across', savedAt: Date.now() };
      transaction.objectStore('versions').put({ ...version, files: { 'controller.ts': 'later' } });
    }
    await new Promise((resolve) => (transaction.oncomplete = resolve));
  });
  await page.reload();
  await expect(bench.code).toContainText('oops');
  await bench.press('History');
  await expect(page.getByRole('article')).toHaveCount(201);
  const pass = page.getByRole('article').filter({ hasText: 'passed Check' });
  expect(await pass.locator('pre').textContent()).toBe(ACROSS);
});

test('the browser is asked to keep work once there is some, and Safari users are warned', async ({
  page,
  bench,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'vendor', { value: 'Apple Computer, Inc.' });
    window.asked = 0;
    navigator.storage.persist = async () => (window.asked++, false);
  });
  await page.goto('/');
  await expect(page.getByText('deletes it after seven days')).toBeVisible();
  await bench.open('lesson/dodge');
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await bench.write(MINE);
  await page.keyboard.type('// more');
  await expect(page.getByRole('alert').filter({ hasText: 'seven days' })).toBeVisible();
  expect(await page.evaluate(() => window.asked)).toBe(1);
});

test('a changed lesson brings its helper, and one of another kind can be checked', async ({
  page,
  bench,
}) => {
  const published = (id) => JSON.parse(read(`dist/site/course/lessons/${id}.json`));
  async function changeTo(json) {
    await page.route('**/lessons/dodge.json', (route) => route.fulfill({ json }));
    await page.reload();
  }
  await bench.open('lesson/dodge');
  await bench.write(MINE);
  const dodge = published('dodge');
  await changeTo({ ...dodge, starter: { ...dodge.starter, 'fins.ts': 'export const fins = 2;' } });
  await expect(page.getByText('fins.ts is new')).toBeVisible();
  await expect(bench.code).toContainText('mine');

  await changeTo({ ...published('break-the-dodger'), id: 'dodge' });
  await expect(page.getByText('Your answer goes in maze.txt')).toBeVisible();
  await bench.press('History');
  await page.getByRole('article').last().getByRole('button', { name: 'Restore' }).click();
  await bench.press('Check');
  await expect(bench.status).toContainText('still finds Nemo');
  await changeTo(dodge);
  await expect(bench.code).toContainText('mine');
});

test('a deleted helper and a deleted maze come back, whatever was done in between', async ({
  page,
  bench,
}) => {
  await bench.open('lesson/breadth-first');
  await bench.press('squares.ts');
  await page.getByRole('button', { name: 'Delete squares.ts' }).dblclick();
  await bench.write(MINE);
  await bench.press('Undo');
  await expect(page.getByRole('button', { name: 'squares.ts', pressed: true })).toBeVisible();
  await bench.press('controller.ts');
  await expect(bench.code).toContainText('mine');

  await bench.open('playground');
  for (const text of ['N.D', 'D..N']) {
    await bench.press('Edit this maze');
    await page.getByLabel('The maze as text').fill(text);
    await bench.press('Done');
    await bench.press('Edit this maze');
    await page.getByRole('button', { name: 'Delete this maze' }).dblclick();
  }
  await page.reload();
  const undo = page.getByRole('button', { name: 'Undo', exact: true });
  await undo.first().click();
  await bench.expectDoryAt(0, 2);
  await undo.click();
  await page.reload();
  await expect(bench.picker.getByRole('option', { name: 'My maze' })).toHaveCount(2);
});

test('in Moodle, a score made offline is told of, and sent when back online', async ({
  page,
  context,
  bench,
}) => {
  const json = { ...JSON.parse(read('dist/site/course/index.json')), edition: 'scorm' };
  await page.route('**/course/index.json', (route) => route.fulfill({ json }));
  await page.addInitScript(`
    window.server = {};
    window.API = (${moodlePlayer})({}, (values) => {
      if (!navigator.onLine) throw new DOMException('Failed to load', 'NetworkError');
      return Boolean(Object.assign(window.server, values));
    });`);
  await bench.open('lesson/straight-across');
  await bench.write(ACROSS);
  await bench.press('Run');
  await expect(bench.status).toContainText('Press Check');
  await context.setOffline(true);
  await bench.press('Check');
  await expect(page.getByText('You are offline')).toBeVisible();
  await context.setOffline(false);
  await expect(page.getByText('You are offline')).toBeHidden();
  const core = json.units.flatMap((unit) => unit.core);
  expect(await page.evaluate(() => window.server)).toMatchObject({
    'cmi.core.score.raw': String(Math.round(10_000 / core.length) / 100),
    'cmi.suspend_data': '1,straight-across=100!',
  });
});
