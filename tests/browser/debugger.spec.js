import { controller, expect, read, test } from './fixtures.js';

const panelOf = (page) => page.getByRole('region', { name: 'Debugger' });
const callsOf = (page) => panelOf(page).getByRole('button', { name: /line \d/ });
const clickNumber = (page, line) =>
  page.locator('.monaco-editor .line-numbers', { hasText: new RegExp(`^${line}$`) }).click();

async function expectPausedOn(bench, line) {
  await expect(callsOf(bench.page).first()).toContainText(new RegExp(`line ${line}$`));
  await expect.poll(() => bench.lineOf('.dory-current')).toBe(line);
}

test('the debugger stops at a breakpoint, and steps both ways', async ({ page, bench }) => {
  await bench.open('playground');
  await bench.speed('Instant');
  await bench.write(
    controller(
      'let total = 0;\nfunction add(n: number) {\ntotal += n;\n}\nfor (const n of [5, 7]) {\nadd(n);\nmaze.moveRight();\n}',
    ),
  );
  await bench.code.getByText('total += n').click();
  await page.keyboard.press('F9');
  await bench.press('Run');

  const panel = page.getByRole('region', { name: 'Debugger' });
  await expect(panel.getByRole('button', { name: /line \d/ })).toHaveText([
    'add line 4',
    'controller line 7',
  ]);
  await bench.press('Next breakpoint');
  await bench.expectDoryAt(3, 1);
  await bench.press('Next statement');
  await expect(panel.locator('.changed')).toHaveText([/total\s*12\s*changed/]);
  await expect.poll(() => bench.lineOf('.dory-current')).toBe(8);
  await bench.press('Previous statement');
  await expect(panel).toContainText(/total\s*5/);
  await bench.press('Previous breakpoint');
  await bench.expectDoryAt(3, 0);
  await bench.press('Play');
  await bench.expectDoryAt(3, 1);
  await bench.press('Play');
  await bench.expectDoryAt(3, 2);
});

test('every stop in a search has its stack, variables and line', async ({ page, bench }) => {
  await bench.open('lesson/backtracking');
  await bench.speed('Instant');
  await bench.picker.selectOption('branches.txt');
  await bench.write(read('lessons/082-backtracking/solution.ts'));
  await page.keyboard.press('ControlOrMeta+Home');
  await clickNumber(page, 13);
  await bench.press('Run');
  await expectPausedOn(bench, 13);
  const next = page.getByRole('button', { name: 'Next breakpoint' });
  let stops = 1;
  for (; await next.isEnabled(); stops++) {
    await next.click();
    await expect(panelOf(page)).toHaveAttribute('aria-busy', 'false');
    await expectPausedOn(bench, 13);
    await expect(panelOf(page).getByRole('term')).toHaveText(['seen', 'row', 'column']);
  }
  expect(stops).toBeGreaterThan(30);
  await bench.press('Play');
  const [, moves] = /Move (\d+) of \1/.exec(await page.getByText(/Move (\d+) of \1/).textContent());
  await expect(bench.status).toContainText(`ended after ${moves} moves`);
});

test('steps go over and out, into a deep stack, and to the end', async ({ page, bench }) => {
  const panel = panelOf(page);
  await bench.open('playground');
  await bench.write(
    controller(
      'let total = 0;\nfunction down(n: number) {\nif (n) return down(n - 1);\ntotal++;\n}\ndown(9999);\ntotal += 5;',
    ),
  );
  await bench.press('Debug');
  await bench.press('Run');
  await expect(panel).toContainText(/At the end.*total\s*6.*the program has ended/s);
  await expect.poll(() => bench.lineOf('.dory-current')).toBe(null);
  await page.keyboard.press('Control+F10');
  await page.keyboard.press('Control+F10');
  await expectPausedOn(bench, 7);
  await page.keyboard.press('F10');
  await expectPausedOn(bench, 8);
  await expect(panel.locator('.changed')).toHaveText([/total\s*1/]);

  await clickNumber(page, 5);
  await expect(page.getByRole('button', { name: 'Previous breakpoint' })).toBeEnabled();
  await bench.press('Step over, backwards');
  await expectPausedOn(bench, 5);
  await expect(panel).toContainText('Call stack (10,001)');
  expect(await callsOf(page).count()).toBeLessThan(100);
  await panel.locator('.list').evaluate((list) => (list.scrollTop = list.scrollHeight));
  await expect(callsOf(page).last()).toHaveText('controller line 7');
  await callsOf(page).nth(-2).click();
  await expect(panel).toContainText(/n\s*9999.*Outside down\s*total/s);
  await page.keyboard.press('Shift+F11');
  await expectPausedOn(bench, 8);
});

test('a breakpoint pauses where it is shown, in either editor', async ({ page, bench }) => {
  await bench.open('playground');
  await bench.press('Add a file');
  await page.keyboard.type('sums\n');
  await bench.write('export function sum() {\nreturn (\n1 +\n2\n);\n}');
  await clickNumber(page, 4);
  await expect.poll(() => page.locator('.breakpoint').count()).toBe(1);
  await page.getByLabel('Plain editor').check();
  const area = page.getByRole('textbox', { name: 'Code editor' });
  await area.press('ControlOrMeta+Home');
  await area.press('Enter');
  await expect(page.locator('.plain .breakpoint')).toHaveCSS('top', '48px');
  await bench.press('controller.ts');
  await area.fill(`import { sum } from './sums';\n${controller('sum();\nmaze.moveUp();')}`);
  await page.locator('.plain pre').click({ position: { x: 30, y: 95 } });
  await expect(page.locator('.plain .breakpoint')).toHaveCSS('top', '67px');
  await page.getByLabel('Plain editor').uncheck();
  await expect(page.locator('.monaco-editor .breakpoint')).toBeVisible();
  await bench.press('Run');
  await expectPausedOn(bench, 3);
  await expect(bench.code).toContainText('return (');
  await bench.press('Next breakpoint');
  await expectPausedOn(bench, 4);
});

test('after an edit, all that shows the old program says so', async ({ page, bench }) => {
  await bench.open('playground');
  await bench.press('Debug');
  await bench.run("console.log('old', prompt('?'));");
  await expectPausedOn(bench, 2);
  await bench.write(controller("console.log('new', prompt('?'));"));
  await expect(bench.status).toContainText('You have made changes since');
  await expect(panelOf(page)).toContainText('before your changes');
  await bench.press('Run the new one');
  await bench.type('x');
  await expect(bench.log).toContainText('new x');
  await expect(page.getByText(/changes/)).toHaveCount(0);
  await bench.press('Run');
  await expect(bench.input).toBeFocused();
  await bench.press('Stop');
  await expect(bench.input).toBeHidden();
});

test('an inspection that fails says so, and can be tried again', async ({ page, bench }) => {
  await bench.open('playground');
  await bench.run('const size = 3;\nconsole.log(size);');
  await expect(bench.log).toHaveText('3');
  await page.context().route('**/sandbox.worker*', (route) => route.abort());
  await bench.press('Debug');
  await expect(panelOf(page).getByRole('alert')).toContainText('could not be found');
  await page.context().unrouteAll();
  await bench.press('Try again');
  await expect(panelOf(page)).toContainText(/size\s*3/);
});

test('where the clock ends a run there is no verdict, and Check can be tried again', async ({
  bench,
}) => {
  await bench.open('lesson/straight-across');
  await bench.write(controller('const size = 50;\n[].indexOf.call({ length: 2 ** size }, 1);'));
  await bench.press('Check');
  await expect(bench.status).toContainText('There is no verdict and no score');
  await expect(bench.status).not.toContainText(/Not yet|not to blame/);
  await expect.poll(() => bench.lineOf('.dory-current')).toBe(3);
  await bench.press('Try again');
  await expect(bench.status).toContainText('Checking');
  await bench.press('Stop');
  await expect(bench.status).toContainText('Stopped.');
});
