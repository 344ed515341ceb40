import { controller, expect, test } from './fixtures.js';

const world = (karel, beeper) => `Dimension: (4, 2)\nKarel: ${karel}; east\nBeeper: ${beeper}; 1\n`;

const drop = (page, files) =>
  page.locator('main').evaluate((main, all) => {
    const dataTransfer = new DataTransfer();
    for (const [name, text] of all) dataTransfer.items.add(new File([text], name));
    main.dispatchEvent(new DragEvent('drop', { bubbles: true, dataTransfer }));
  }, Object.entries(files));

test('a pair of Karel worlds becomes a lesson with points, which a stranger takes', async ({
  page,
  bench,
  stranger,
}) => {
  await page.goto('/#/studio');
  await expect(page.getByLabel('The maze as text')).toBeVisible();
  await drop(page, {
    'carry_end.w': world('(3, 1)', '(3, 1)'),
    'carry.w': world('(1, 1)', '(2, 1)'),
  });
  await bench.press('Make a lesson');
  await page.getByLabel('Name of the maze').fill('dead');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Target' })).toContainText('as drawn');
  await bench.press('Add a shown maze');
  await page.getByLabel('Name of the maze').fill('dead_end');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toContainText('the target of the other');

  await bench.press('Goal');
  await page.getByText('Use an idea').click();
  await page.getByRole('group', { name: 'Must use' }).getByLabel('function').check();
  await page.getByLabel('Give points').check();
  await page.getByLabel('Uses the idea').fill('30');
  await bench.press('Code');
  const carry = 'maze.forward(); maze.takeShell(); maze.forward(); maze.putShell();';
  await bench.write(controller(`function carry() { ${carry} }\ncarry();`));
  await bench.press('Your own check');
  await expect(bench.status).toContainText('The lesson is sound');
  await bench.press('Delete this file');
  await expect(bench.status).toContainText('The lesson is sound');

  await stranger.page.goto(await bench.share('Share lesson'));
  await stranger.write(controller(carry));
  await stranger.press('Check');
  await expect(stranger.page.locator('main')).toContainText('a function of your own');
  await expect(stranger.page.locator('main')).toContainText('70');
});

test('a course in Python alone is written without TypeScript', async ({ page, bench }) => {
  await page.goto('/#/studio');
  await page.getByLabel('Languages').selectOption('Python');
  await bench.press('New lesson');
  await bench.press('Add lesson');
  await bench.press('Code');
  await bench.write('maze.move_right()\nwhile not maze.is_done(): maze.move_right()');
  await bench.press('Your own generator');
  await bench.press('Your own check');
  await expect(bench.status).toContainText('The lesson is sound');
  await expect(page.locator('main')).not.toContainText('.ts');

  await page.getByLabel('Languages').selectOption('Python, or TypeScript');
  await expect(bench.status).toContainText('solution.ts is missing');
  await page.getByLabel('Language on view').selectOption('TypeScript');
  await bench.press('Start it in TypeScript');
  await expect(bench.status).toContainText('In TypeScript: The solution fails');
});
