import { expect, test } from './fixtures.js';

test('shells, paint and thin walls are drawn with the pointer and the keys', async ({
  page,
  bench,
}) => {
  await bench.open('playground');
  await bench.press('Edit this maze');
  const editor = page.getByRole('region', { name: 'Maze editor' });
  const text = editor.getByLabel('The maze as text');
  await text.fill('D.N\n...\n...\n');
  await bench.press('More');

  const canvas = editor.locator('canvas');
  await editor.getByLabel('Shells in a pile').fill('12');
  await canvas.click();
  await bench.press('Thin walls');
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: width / 2 + 15, y: height / 2 } });
  await editor.getByRole('application').focus();
  for (const key of ['ArrowDown', 'p', 't']) await page.keyboard.press(key);
  await editor.getByLabel('endless').check();
  await bench.press('Remove Nemo');
  await expect(text).toHaveValue(
    'D..\n...\n...\nfacing: down\nbag: endless\nshells 12: 1,1\npaint red: 1,0\nwall right: 1,1\n',
  );
});
