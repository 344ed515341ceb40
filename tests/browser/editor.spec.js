import { controller, expect, test } from './fixtures.js';

test('the editor completes and documents the abilities on offer', async ({ page, bench }) => {
  await bench.open('lesson/dodge');
  await bench.write('export default function controller(maze: Maze) {\n');
  await page.keyboard.type('maze.');
  const suggestions = page.locator('.suggest-widget');
  await expect(suggestions).toContainText('moveRight');
  await expect(suggestions).not.toContainText('squareAt');
  await page.keyboard.type('moveUp(');
  await expect(page.locator('.parameter-hints-widget')).toContainText('Swims one square up');
});

test('a type error is marked, and does not stop a run', async ({ bench }) => {
  await bench.open('playground');
  await bench.run("console.log('ran');\nconst count: number = 'three';");
  await expect(bench.log).toHaveText('ran');
  await expect.poll(() => bench.lineOf('.squiggly-error')).toBe(3);
});

test('a syntax error stops a run, and is marked on its line', async ({ bench }) => {
  await bench.open('playground');
  await bench.run("console.log('ran');\nconst = 3;");
  await expect.poll(() => bench.lineOf('.dory-faulty')).toBe(3);
  await expect(bench.status).toContainText('Line 3');
  await expect(bench.log).toBeEmpty();
});

test('a mistake is explained as one types, and its quick fix mends it', async ({ page, bench }) => {
  await bench.open('playground');
  await bench.write(controller('maze.moveRight;\nmaze.moveup();'));
  await expect.poll(() => bench.lineOf('.squiggly-warning')).toBe(2);
  await bench.status.locator('.button').first().click();
  await expect(bench.code).toContainText('maze.moveRight();');

  // The edited code has to be read again before the editor has a fix for it.
  await expect(bench.status.getByRole('button', { name: 'Line 2' })).toBeHidden();
  await bench.status.getByRole('button', { name: 'Line 3' }).click();
  await page.keyboard.press('ControlOrMeta+.');
  await expect(page.locator('.action-widget').first()).toContainText('moveUp');
  await page.keyboard.press('Enter');
  await expect(bench.code).toContainText('maze.moveUp();');
});

test('a helper file can be added, imported, deleted and had back', async ({ page, bench }) => {
  await bench.open('playground');
  await bench.press('Add a file');
  await page.keyboard.type('../x\n');
  await expect(page.getByRole('alert').filter({ hasText: 'Use letters' })).toBeVisible();
  await page.getByLabel('File name').fill('moves');
  await bench.press('Add');
  await bench.write('export const dive = (maze: Maze) => maze.moveDown();');
  await bench.press('Delete moves.ts');
  await bench.press('Undo');
  await bench.press('controller.ts');
  await bench.write(`import { dive } from './moves';\n${controller('dive(maze);\ndive(1);')}`);
  await expect.poll(() => bench.lineOf('.squiggly-error')).toBe(4);
  await bench.press('Run');
  await bench.expectDoryAt(4, 0);
});

test("one lesson's typings and errors do not carry over to the next", async ({ bench }) => {
  await bench.open('lesson/calling-methods');
  await bench.run('maze.getColumn();');
  await expect.poll(() => bench.lineOf('.squiggly-error')).toBe(2);
  await bench.open('playground');
  await expect(bench.code).toContainText('maze.look');
  await bench.run('const column: number = maze.getColumn();\nconst text: string = column;');
  await expect(bench.status).toContainText('Line 3 This needs text, but it gets a number');
  await expect(bench.status).not.toContainText('Line 2');
});
