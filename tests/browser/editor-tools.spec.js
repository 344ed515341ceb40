import { expect, test } from './fixtures.js';

test('Format is one step for Undo in both editors, and the text size is remembered', async ({
  page,
  bench,
}) => {
  await bench.open('playground');
  await bench.write('let  a=1');
  await bench.press('Format');
  await expect(bench.code).toHaveText('let a = 1;');
  await bench.press('Undo typing');
  await expect(bench.code).toHaveText('let a=1');
  await bench.press('Redo typing');
  await expect(bench.code).toHaveText('let a = 1;');
  await bench.press('Larger text');
  await expect(bench.code).toHaveCSS('font-size', '15px');
  await page.keyboard.press('ControlOrMeta+s');
  await expect(page.getByText('Your work is saved')).toBeVisible();

  await page.getByLabel('Plain editor').check();
  await page.reload();
  const area = page.getByRole('textbox', { name: 'Code editor' });
  await expect(area).toHaveCSS('font-size', '15px');
  await bench.press('Python');
  await expect(page.getByRole('button', { name: 'controller.py' })).toBeVisible();
  await area.fill('a=1');
  await bench.press('Format');
  await expect(area).toHaveValue('a = 1\n');
  await bench.press('Undo typing');
  await expect(area).toHaveValue('a=1');
  await area.fill('if a');
  await bench.press('Format');
  await expect(page.getByText('Format cannot read this code')).toBeVisible();
});
