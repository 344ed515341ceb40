import { Bench, controller, expect, test } from './fixtures.js';

const MINE = controller("console.log('mine');");

test('code survives an immediate reload, and does not run on load', async ({ page, bench }) => {
  await bench.open('lesson/dodge');
  await bench.write(MINE);
  await page.keyboard.type('// last keys');
  await page.reload();
  await expect(bench.code).toContainText('// last keys');
  await expect(bench.log).toBeEmpty();
  await expect(bench.status).toBeEmpty();
});

test('code survives a closed tab, even if its last write never reached the database', async ({
  page,
  context,
  bench,
}) => {
  await bench.open('lesson/dodge');
  await page.evaluate(() => (IDBObjectStore.prototype.put = () => new Promise(() => {})));
  await bench.write(MINE);
  await page.close();
  const next = new Bench(await context.newPage());
  await next.open('lesson/dodge');
  await expect(next.code).toContainText('mine');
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
