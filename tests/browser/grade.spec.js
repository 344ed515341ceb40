import { readFileSync } from 'node:fs';
import { canvasGradebook, canvasZip, madeUpClass } from '../made-up-class.js';
import { expect, test } from './fixtures.js';

test('a Canvas zip of 200 comes back as a gradebook, and a run replays in the debugger', async ({
  page,
  bench,
}) => {
  test.setTimeout(300_000);
  const students = madeUpClass(200);
  const stuck = {
    name: 'Stuck',
    id: '5',
    score: 0,
    code: 'export default () => [].indexOf.call({ length: 2 ** 50 }, 1);',
  };
  await page.goto('/#/grade');
  await bench.choose('Open the download', {
    name: 'submissions.zip',
    buffer: canvasZip([...students, stuck]),
  });
  await bench.choose('Open a gradebook', {
    name: 'export.csv',
    buffer: Buffer.from(canvasGradebook(students)),
  });
  await bench.press('Grade');
  await expect(bench.status).toContainText(/Graded \d+ of 201/);
  await bench.press('Cancel');
  await expect(bench.status).toContainText('Drop your files');

  await bench.press('Grade');
  await expect(bench.status).toContainText('Graded 201 for', { timeout: 240_000 });
  const { buffer } = await bench.download('gradebook.csv');
  expect(String(buffer)).toBe(
    canvasGradebook(students.map((each) => ({ ...each, cell: each.score }))),
  );
  await expect(page.getByRole('row', { name: /^stuck/ })).toContainText('needs review');

  await bench.press('Replay Tang5, Blue');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Score: 90');
  await expect(page.getByRole('region', { name: 'Debugger' })).toContainText('worked5');
  await bench.press('Close');
  for (const name of ['Course', 'Grade'])
    await page.getByRole('link', { name, exact: true }).click();
  await bench.press('Report');
  await expect(
    page.frameLocator('iframe').getByRole('heading', { name: /students stop one square short/ }),
  ).toBeVisible();
});

test('a class in two languages is graded, and Python replays in the debugger', async ({
  page,
  bench,
}) => {
  const students = madeUpClass(6, ['typescript', 'python']).slice(4);
  await page.goto('/#/grade');
  await bench.choose('Open the download', { name: 'all.zip', buffer: canvasZip(students) });
  await bench.press('Grade');
  await expect(bench.status).toContainText('Graded 2 for', { timeout: 90_000 });
  await expect(page.getByRole('row', { name: /^tang4/ })).toContainText(/95.*TypeScript/);
  await expect(page.getByRole('row', { name: /^tang5/ })).toContainText(/90.*Python/);

  await bench.press('Replay tang5blue');
  await expect(page.getByRole('dialog').getByRole('status')).toContainText('Score: 90', {
    timeout: 60_000,
  });
  await expect(page.getByRole('region', { name: 'Debugger' })).toContainText('worked5');
});

test('questions are asked, and a field that changes meanwhile loses nothing', async ({
  page,
  bench,
}) => {
  const file = (name) => ({ name, buffer: readFileSync(`tests/fixtures/classes/${name}`) });
  const cells = async () =>
    String((await bench.download('gradebook.csv')).buffer).match(/(?<=example.org,)[^,]*/g);
  await page.goto('/#/grade');
  await bench.choose('Open the download', file('moodle-export/download.zip'));
  await bench.choose('Open a gradebook', file('moodle-export/sheet.csv'));
  await bench.press('Grade');
  await expect(page.getByRole('alert')).toContainText('Give its maximum');

  await page.getByLabel('Its maximum').fill('10');
  await bench.press('Grade');
  await expect(bench.status).toContainText(/Getting ready|Graded \d of/);
  await page.getByLabel('Its maximum').fill('20');
  await page.getByLabel('Late costs').fill('5');
  await expect(page.getByRole('region', { name: 'To do' })).toContainText('applies to nobody');
  expect(await cells()).toEqual(['20', '14']);

  const named = await page
    .getByRole('row', { name: /^Diaz, Bo/ })
    .locator('.note')
    .innerText();
  await bench.press('Replay Diaz, Bo');
  await expect(page.getByRole('dialog').getByText(named).first()).toBeVisible();
  await bench.press('Close');
  await page.getByLabel('Lesson', { exact: true }).selectOption('dodge');
  await expect(page.getByText('has changed since these results')).toBeVisible();
  expect(await cells()).toEqual(['20', '14']);
});
