import { execFileSync } from 'node:child_process';
import { controller, expect, read, test } from './fixtures.js';

const SOLUTION = 'lessons/045-find-nemo/solution.ts';
const dory = (args, input) =>
  JSON.parse(execFileSync(process.execPath, ['dist/cli/dory.js', ...args, '--json'], { input }));

test('the assignment, in the page and at the command line', async ({ page, bench }) => {
  await bench.open('lesson/find-nemo');
  await bench.write(read(SOLUTION));
  await bench.picker.selectOption('hardMaze.txt');
  await bench.speed('Instant');
  await page.keyboard.press('ControlOrMeta+Enter');
  await bench.type('s');
  await expect(bench.log).toContainText('Dory found Nemo!');

  const command = dory(['run', SOLUTION, '--maze', 'mazes/hardMaze.txt'], 's\n');
  await expect.poll(() => bench.log.textContent()).toBe(command.output);
  let [row, column] = [4, 0];
  for (const [index, letter] of [...command.moves].entries()) {
    row += { U: -1, D: 1 }[letter] ?? 0;
    column += { L: -1, R: 1 }[letter] ?? 0;
    await page.getByLabel('Timeline').fill(String(index + 1));
    await bench.expectDoryAt(row, column);
  }

  await bench.press('Check');
  await expect(bench.status).toContainText(
    `Passed! Score: ${dory(['check', 'find-nemo', SOLUTION]).score} out of 100`,
  );
  await page.reload();
  await page.getByRole('link', { name: 'Course', exact: true }).click();
  await expect(page.getByRole('link', { name: /Assignment/ })).toContainText('done');
});

test('the timeline steps both ways, with its line and its part of the console', async ({
  bench,
}) => {
  await bench.open('playground');
  await bench.speed('Instant');
  await bench.run("maze.moveRight();\nconsole.log('one');\nmaze.moveUp();\nconsole.log('two');");
  await expect(bench.log).toHaveText('one two');
  await bench.press('Step back');
  await expect(bench.log).toHaveText('one');
  await bench.expectDoryAt(3, 1);
  await expect.poll(() => bench.lineOf('.dory-current')).toBe(2);
  await bench.press('Step forward');
  await bench.expectDoryAt(2, 1);
  await expect.poll(() => bench.lineOf('.dory-current')).toBe(4);
});

test('a move takes half a second, and Pause holds Dory', async ({ page, bench }) => {
  await page.clock.install();
  await bench.open('playground');
  await bench.write(controller('for (let i = 0; i < 9; i++) maze.moveRight();'));
  await page.clock.pauseAt(Date.now() + 600_000);
  await bench.press('Run');
  await expect(page.getByText('Move 1 of 9')).toBeVisible();
  await page.clock.runFor(1750);
  await expect(page.getByText('Move 4 of 9')).toBeVisible();
  await bench.press('Pause');
  await page.clock.runFor(3000);
  await bench.expectDoryAt(3, 4);
});

test('a failed Check loads the smallest failing maze, stopped where it went wrong', async ({
  page,
  bench,
}) => {
  await bench.open('lesson/dodge');
  await bench.write(
    controller(
      'while (!maze.isDone()) {\nif (!maze.moveRight()) maze.moveUp();\n}\nmaze.moveLeft();',
    ),
  );
  await bench.press('Check');
  await expect(bench.status).toContainText('Dory went left from row 0, column 1');
  await expect(bench.maze).toHaveAccessibleName(/2 wide and 1 high/);
  await expect(page.getByText('expected way')).toBeVisible();
  await expect.poll(() => bench.lineOf('.dory-current')).toBe(5);
});

test('a maze file opens, and a bad one gets its line and cause', async ({ page, bench }) => {
  await bench.open('playground');
  const open = (text) =>
    page
      .getByRole('region', { name: 'Maze', exact: true })
      .locator('input[type=file]')
      .setInputFiles({ name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(text) });
  await open('D.N\r\n..\r\n...');
  await expect(page.getByRole('main').getByRole('alert')).toContainText(
    'line 2: this row has 2 squares',
  );
  await open('\uFEFFd.n\r\n.S.\r\n');
  await expect(bench.maze).toHaveAccessibleName(/mine.txt, 3 wide and 2 high/);
  await expect(page.getByRole('main').getByRole('alert')).toBeHidden();
});

test('a walk-through waits for the right prediction, and hints open one at a time', async ({
  page,
  bench,
}) => {
  await bench.open('lesson/dodge');
  await bench.press('Show hint 1 of 3');
  await expect(page.getByRole('region', { name: 'Hints' }).getByRole('heading')).toHaveText([
    'Hint 1',
  ]);
  await bench.press('Walk-through');
  await bench.press('Next');
  await bench.press('Next');
  await bench.press('down');
  await expect(page.getByRole('button', { name: 'Next', exact: true })).toBeDisabled();
  await bench.press('up');
  await expect(page.getByRole('img', { name: /Walk-through maze/ })).toHaveAccessibleName(
    /Dory is at row 1, column 2/,
  );
  await bench.press('Next');
});

test('the dodger is broken by painting the maze', async ({ page, bench }) => {
  await bench.open('lesson/break-the-dodger');
  await bench.press('Check');
  await expect(bench.status).toContainText('still finds Nemo');
  await bench.write('D.N\n...');
  await expect(bench.maze).toHaveAccessibleName(/3 wide and 2 high/);
  const { width, height } = await bench.maze.boundingBox();
  await bench.maze.click({ position: { x: width / 2, y: height / 2 - 30 } });
  await expect(bench.code).toContainText('DSN');
  await page.getByRole('button', { name: 'Check' }).click();
  await expect(bench.status).toContainText('Passed!');
});
