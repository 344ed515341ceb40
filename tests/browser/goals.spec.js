import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { strToU8, zipSync } from 'fflate';
import { canvasZip } from '../made-up-class.js';
import { expect, read, test as base } from './fixtures.js';
import { GradePage } from './grade-page.js';

const test = base.extend({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  examples: async ({}, use) => {
    const serve = ['dist/cli/dory.js', 'serve', '--port', '0', '--course', 'examples'];
    const server = spawn(process.execPath, serve);
    await use(/http:\S+/.exec(String(await once(server.stdout, 'data')))[0]);
    server.kill();
  },
});

test('the target follows the maze, and Check marks what differs', async ({
  page,
  bench,
  examples,
}) => {
  const target = page.getByRole('region', { name: 'Target' }).getByRole('img');
  await bench.open('lesson/mend-the-pillars', examples);
  await expect(target).toHaveAccessibleName(/^The target, 10 wide and 5 high\. Shells: 1 at/);
  await expect(page.getByRole('list', { name: 'Rules' })).toContainText('Use a function');

  await bench.write(read('examples/lessons/07-mend-the-pillars/mistakes/never-looks.ts'));
  await bench.press('Check');
  await expect(bench.status).toContainText(/\(0 of 70\)[^]*\(30 of 30\)/);
  for (const picture of [bench.maze, target])
    await expect(picture).toHaveAccessibleName(/1 wide.*Squares that differ: row 1, column 0/);
  await bench.picker.selectOption({ index: 0 });
  await expect(target).toHaveAccessibleName(/^The target, 10 wide(?!.*differ)/);
});

test("a lesson of calls is handed in, graded and replayed at the teacher's private call", async ({
  page,
  bench,
  examples,
}) => {
  const folder = 'lessons/15-speak-whale';
  const calls = page.getByRole('region', { name: 'Calls' });
  const solution = read(`examples/${folder}/solution.ts`);
  await bench.open('lesson/speak-whale', examples);
  await bench.write(solution.replace('aeiouAEIOU', 'aeiouA'));
  await bench.press('Run');
  await expect(bench.status).toHaveText(
    /^\s*3 of 3 calls did what is wanted\. Press Check when you are ready\.\s*$/,
  );
  const code = (await bench.download('Download')).buffer;

  const paths = [
    'course.yaml',
    ...['lesson.md', 'starter.ts', 'solution.ts', 'starter.py', 'solution.py'].map(
      (name) => `${folder}/${name}`,
    ),
  ];
  const course = zipSync(
    Object.fromEntries(paths.map((path) => [path, strToU8(read(`examples/${path}`))])),
  );
  const students = [
    { name: 'Ada', id: '1', code },
    { name: 'Bo', id: '2', code: solution },
  ];
  await page.goto('/#/grade');
  const desk = new GradePage(bench);
  await desk.give({ 'course.zip': course, 'submissions.zip': canvasZip(students) });
  await desk.grade();
  await expect(desk.cell('bo')).toContainText('100');
  await desk.cell('ada').click();
  await bench.press('Open in the debugger');
  await expect(calls).toContainText(/Out of AIR!'\)\s*hidden\s*✗ wrong/);
  await bench.press('Step through');
  await expect(page.getByRole('region', { name: 'Debugger' })).toContainText("'Out of AIR!'");
});
