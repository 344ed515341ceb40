import { readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { canvasGradebook, canvasZip, madeUpClass } from '../made-up-class.js';
import { madeUpLearners, pileOf, sampleOf } from '../made-up-hand-ins.js';
import { Bench, expect, test } from './fixtures.js';
import { FIND_NEMO, GradePage } from './grade-page.js';

test('a Canvas zip comes back as a gradebook, and a run replays in the debugger', async ({
  page,
  bench,
}) => {
  const desk = new GradePage(bench);
  // The last one hands in a runaway.
  const students = madeUpClass(40);
  const stuck = {
    name: 'Stuck',
    id: '5',
    code: 'export default () => [].indexOf.call({ length: 2 ** 50 }, 1);',
  };
  await page.goto('/#/grade');
  await desk.tick(FIND_NEMO);
  await desk.give({
    'submissions.zip': canvasZip([...students, stuck]),
    'export.csv': canvasGradebook(students),
  });
  await bench.press('Grade');
  await expect(bench.status).toContainText(/Running \d+ of 41/);
  await bench.press('Cancel');
  await expect(bench.status).toContainText('Ready to grade');

  await desk.grade('Graded 41 students');
  await expect(desk.cell('stuck')).toHaveAccessibleName('no score, needs review');
  await expect(desk.toDo).toContainText('took too long');
  await bench.press('Send grades');
  const { buffer } = await bench.download('gradebook.csv');
  expect(String(buffer)).toBe(
    canvasGradebook(students.map((each) => ({ ...each, cell: each.score }))),
  );
  await bench.press('Close');

  await desk.cell('Tang5, Blue').click();
  const named = await desk.dialog.locator('.said').innerText();
  await bench.press('Open in the debugger');
  await expect(desk.dialog.getByRole('status')).toContainText('Score: 90');
  await expect(desk.dialog.getByText(named).first()).toBeVisible();
  await expect(page.getByRole('region', { name: 'Debugger' })).toContainText('worked5');
  await desk.dialog.getByRole('button', { name: 'Close', exact: true }).click();
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await bench.press('Close');
  for (const name of ['Course', 'Grade'])
    await page.getByRole('link', { name, exact: true }).click();
  await page.getByRole('columnheader', { name: FIND_NEMO }).click();
  await bench.press('Report and programs that look alike');
  await expect(
    page.frameLocator('iframe').getByRole('heading', { name: /students stop one square short/ }),
  ).toBeVisible();
});

test('a class in two languages is graded, and Python replays in the debugger', async ({
  page,
  bench,
}) => {
  const desk = new GradePage(bench);
  await page.goto('/#/grade');
  await desk.tick(FIND_NEMO);
  await desk.give({ 'all.zip': canvasZip(madeUpClass(6, ['typescript', 'python']).slice(4)) });
  await desk.grade();
  await expect(desk.cell('tang4')).toContainText('95');
  await desk.cell('tang5').click();
  await expect(desk.dialog).toContainText('controller.py');
  await bench.press('Open in the debugger');
  await expect(desk.dialog.getByRole('status')).toContainText('Score: 90', { timeout: 60_000 });
  await expect(page.getByRole('region', { name: 'Debugger' })).toContainText('worked5');
});

test('what a sheet does not say is asked', async ({ page, bench }) => {
  const desk = new GradePage(bench);
  const file = (name) => readFileSync(`tests/fixtures/classes/moodle-export/${name}`);
  await page.goto('/#/grade');
  await desk.tick(FIND_NEMO);
  await desk.give({ 'download.zip': file('download.zip'), 'sheet.csv': file('sheet.csv') });
  await desk.grade();
  await bench.press('Settings');
  await page.getByLabel('Points off').fill('5');
  await bench.press('Close');
  await bench.press('Send grades');
  await expect(page.getByRole('alert')).toContainText('Give its maximum');
  await expect(page.getByRole('button', { name: 'gradebook.csv' })).toBeDisabled();
  await page.getByLabel('Maximum for').fill('20');
  await page.keyboard.press('Enter');
  await expect(desk.dialog).toContainText('applies to nobody');
  const sheet = String((await bench.download('gradebook.csv')).buffer);
  expect(sheet.match(/(?<=example.org,)[^,]*/g)).toEqual(['20', '14']);
});

test('marks survive a second tab, a later download and a move to another computer', async ({
  page,
  bench,
  context,
  stranger,
}) => {
  const desk = new GradePage(bench);
  const lessons = ['first-swim', 'dodge'];
  const [ann, bob] = madeUpLearners(2, { lessons, languages: ['typescript'] });
  const failing = {
    ...ann,
    work: { ...ann.work, dodge: sampleOf('dodge', 'mistakes/never-dodges') },
  };
  await page.goto('/#/grade');
  await desk.tick('Your first swim', 'Dodge');
  await desk.give(pileOf([failing, bob]));
  await desk.grade();
  await expect(page.getByRole('region', { name: 'Who needs help' })).toContainText('Ann Lee Dodge');

  const other = new GradePage(new Bench(await context.newPage()));
  await other.page.goto('/#/grade');
  await other.page.getByRole('button', { name: /2 students, 2 lessons/ }).click();
  await other.cell('Bob', 1).click();
  await other.page.getByLabel('Score', { exact: true }).fill('80');
  await other.page.keyboard.press('Enter');
  await expect(desk.cell('Bob', 1)).toContainText('80*');

  await desk.cell('Ann', 2).click();
  await bench.press('History');
  await expect(desk.dialog.getByRole('slider')).toBeVisible();
  await page.getByLabel('Comment for all').fill('Look before you swim.');
  await page.getByLabel('Score', { exact: true }).fill('40');
  await page.keyboard.press('n');
  await expect(desk.dialog.getByRole('heading', { name: /Bob Okafor/ })).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(desk.cell('Bob', 2)).toBeFocused();
  await expect(other.page.locator('td[aria-label^="40, not passed, changed"]')).toHaveCount(1);
  await page.reload();
  await expect(desk.cell('Ann', 0)).toHaveText('70');
  await bench.press('Send grades');
  const feedback = unzipSync((await bench.download('feedback.zip')).buffer);
  expect(strFromU8(feedback['ann-lee.txt'])).toContain('Look before you swim.');
  await bench.press('Close');
  const older = await bench.download('Save to a file');

  await bench.press('Add work');
  await desk.give(pileOf([{ ...ann, savedAt: ann.savedAt + 1 }]));
  await desk.grade();
  await expect(desk.cell('Ann', 2)).toHaveAccessibleName('40, passed, changed, has newer work');
  await desk.cell('Ann', 2).click();
  await bench.press('Take the change back');
  await bench.press('Close');
  await expect(desk.cell('Ann', 0)).toHaveText('100');

  await bench.press('Remove this class');
  const newer = await bench.download('Save to a file first');
  await bench.press('Remove');
  await expect(other.page.getByRole('alert')).toContainText('removed in another tab');
  await expect(page.getByRole('region', { name: 'Your classes' })).toContainText('None yet');

  const home = new GradePage(stranger);
  await home.page.goto(page.url());
  await home.give({ [newer.name]: newer.buffer });
  await expect(home.cell('Bob', 0)).toHaveText('90');
  await stranger.press('Add work');
  await home.give({ [older.name]: older.buffer });
  await stranger.press('Ignore the file');
  await expect(home.cell('Ann', 0)).toHaveText('100');
});
