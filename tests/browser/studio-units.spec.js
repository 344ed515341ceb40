import { unpackParcel } from '../../src/course/parcel.ts';
import { expect, test } from './fixtures.js';

test('a teacher makes a unit with a prediction and an ordering, and learners get no notes', async ({
  page,
  bench,
}) => {
  await page.goto('/#/studio');
  await bench.press('New unit');
  await page.getByLabel('Title of the unit').fill('Week 1: reading');
  await bench.press('Notes');
  await page.getByLabel('Notes for the teacher').fill('For my eyes');

  for (const [kind, card, text] of [
    ['Predict', 'The right answer', 'row 2, column 2'],
    ['Order', 'What learners get', 'maze.moveDown();'],
  ]) {
    await bench.press('New lesson');
    await page.getByRole('dialog').getByLabel('Title').fill(kind);
    await page.getByRole('radio', { name: new RegExp(`^${kind}`) }).check();
    await bench.press('Add lesson');
    await bench.press('Code');
    await expect(page.getByRole('region', { name: card })).toContainText(text);
  }

  await bench.press('Move up');
  await expect(page.getByRole('button', { name: 'Move down', exact: true })).toBeFocused();
  await bench.press('Delete this lesson');
  await bench.press('Undo the deletion');
  const link = await bench.share('Share course');
  const { course } = unpackParcel(link.split('#/open/')[1]);
  expect(course.units).toMatchObject([
    {
      title: 'Week 1: reading',
      core: [expect.stringMatching(/^order/), expect.stringMatching(/^predict/)],
    },
  ]);
  expect(JSON.stringify(course)).not.toContain('For my eyes');
});
