import { expect, test } from './fixtures.js';

test('the importer asks for the size of an uneven picture, and offers a legend', async ({
  page,
  bench,
}) => {
  await bench.open('playground');
  const file = page.getByRole('region', { name: 'Maze', exact: true }).locator('input[type=file]');
  const dialog = page.getByRole('dialog');

  await file.setInputFiles('tests/fixtures/mazes/uneven.png');
  await expect(dialog).toContainText('No regular grid was found');
  await expect(dialog.getByAltText('The picture in uneven.png')).toHaveJSProperty(
    'naturalWidth',
    320,
  );
  await dialog.getByLabel('Rows').fill('7');
  await dialog.getByLabel('Columns').fill('4');
  await expect(dialog).toContainText('do not fit 7 rows and 4 columns');
  await dialog.getByLabel('Columns').fill('10');
  await bench.press('Use this maze');
  await expect(bench.maze).toHaveAccessibleName(/21 wide and 15 high/);

  await file.setInputFiles({
    name: 'xo.txt',
    mimeType: '',
    buffer: Buffer.from('XOXX\nXOOX\nXXOX'),
  });
  await bench.press('Fill in a guess');
  await expect(dialog.getByLabel('What O is')).toHaveValue('water');
  await bench.press('Use this maze');
  await expect(bench.maze).toHaveAccessibleName(/4 wide and 3 high/);
});
