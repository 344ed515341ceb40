import { canvasZip } from '../made-up-class.js';
import { Bench, controller, expect, test } from './fixtures.js';
import { GradePage } from './grade-page.js';

/** Right for flights of up to five stairs, which is all that the example has. */
const FIVE_STAIRS = controller(
  'for (let i = 0; i < 5 && !maze.isDone(); i++) { maze.moveRight(); maze.moveDown(); }',
);
const SIX_STAIRS = `D......\n${'.......\n'.repeat(5)}......N\n`;

test("the grader has the studio's course as it is now, from this tab or another", async ({
  page,
  context,
  bench,
}) => {
  const go = (name) => page.getByRole('link', { name, exact: true }).click();
  const desk = new GradePage(bench);
  const expectScore = (score) => expect(desk.cell('lee', 0)).toHaveText(score);

  await page.goto('/#/studio');
  await page.getByLabel('Switch course').selectOption('examples');
  await expect(page.getByLabel('Course title')).toHaveValue('My examples');
  const zip = await bench.download('Download the course as a zip');
  await go('Grade');
  const course = page.getByRole('combobox', { name: 'Course' });
  await course.selectOption('My examples (in the studio)');
  await page.getByRole('checkbox', { name: 'Down the stairs' }).check();
  const work = { 'class.zip': canvasZip([{ name: 'Lee, Ann', id: '1', code: FIVE_STAIRS }]) };
  await desk.give(work);
  await desk.grade();
  await expectScore('100');

  await go('Studio');
  await bench.press('Mazes');
  await bench.press('Add a private maze');
  await page.getByLabel('The maze as text').fill(SIX_STAIRS);
  await go('Grade');
  await bench.press('Regrade with it');
  await expectScore('0');
  await expect(bench.status).toContainText('1 score changed');

  const other = new Bench(await context.newPage());
  await other.page.goto('/#/studio');
  await other.press('Mazes');
  await other.press('maze 1.txt');
  await other.page.getByLabel('The maze as text').fill('D.\n.N\n');
  await bench.press('Regrade with it');
  await expectScore('100');

  await bench.press('Your classes');
  await bench.choose('Open a course zip', zip);
  await expect(page.getByText('The studio has a different version')).toBeVisible();
  await course.selectOption('My examples (in the studio)');
  other.page.once('dialog', (dialog) => dialog.accept());
  await other.press('Delete this course');
  await expect(other.page.getByLabel('Course title')).toHaveValue('My course');
  await desk.give(work);
  await bench.press('Grade');
  await expect(page.getByText('That course was deleted').first()).toBeVisible();
});
