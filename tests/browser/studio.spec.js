import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { unpackParcel } from '../../src/course/parcel.ts';
import { controller, expect, read, test } from './fixtures.js';

const textOf = (page) => page.getByLabel('The maze as text');
const unzipped = ({ buffer }) =>
  Object.fromEntries(
    Object.entries(unzipSync(buffer)).map(([path, bytes]) => [path, strFromU8(bytes, true)]),
  );
const lessonFile = (files, folder, name) =>
  Object.entries(files).find(
    ([path]) => path.startsWith(`lessons/${folder}-`) && path.endsWith(`/${name}`),
  )?.[1];

/** The middle of a square, on a maze of this size that fits the editor. */
async function pointAt(page, [width, height], row, column) {
  const box = await page.getByRole('application').locator('canvas').boundingBox();
  const side = Math.floor(Math.min((box.width - 30) / width, (box.height - 30) / height, 120));
  const [left, top] = [box.width - width * side, box.height - height * side].map((spare) =>
    Math.max(22, spare / 2),
  );
  return [box.x + left + (column + 0.5) * side, box.y + top + (row + 0.5) * side];
}

async function drag(page, size, from, to) {
  await page.mouse.move(...(await pointAt(page, size, ...from)));
  await page.mouse.down();
  await page.mouse.move(...(await pointAt(page, size, ...to)));
  await page.mouse.up();
}

async function newLesson(bench, title, model) {
  await bench.press('New lesson');
  const dialog = bench.page.getByRole('dialog');
  await dialog.getByLabel('Title').fill(title);
  if (model) await dialog.getByLabel('Start from').selectOption(model);
  await bench.press('Add lesson');
}

test('a teacher draws a maze and writes a lesson, and a stranger takes it from the link', async ({
  page,
  context,
  bench,
  stranger,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('/#/studio');
  await drag(page, [9, 5], [1, 0], [1, 8]);
  await bench.press('Make a lesson of it');
  await page.getByRole('dialog').getByLabel('Title').fill('Under the reef');
  await bench.press('Add lesson');
  await page.getByLabel('Text, in Markdown').fill('Swim **right** until Nemo.');
  await expect(page.getByRole('region', { name: 'Preview' }).locator('strong')).toHaveText('right');
  await bench.press('Add a hint');
  await page.getByRole('textbox', { name: 'Hint 1' }).fill('Try a loop.');
  await expect(bench.status).toContainText('The solution fails on mazes/maze 1.txt');

  await bench.press('Code');
  await bench.write(controller('while (!maze.isDone()) maze.moveRight(); // top secret'));
  await expect(bench.status).toContainText('a fixed route passes too');
  await bench.press('Mazes');
  await bench.press('Add a private maze');
  await textOf(page).fill('D....S....N');
  await expect(bench.status).toContainText('The solution fails on private/maze 2.txt');
  await textOf(page).fill('D....*....N');
  await bench.press('Generated mazes');
  await bench.press('Add a generator');
  await expect(page.getByRole('img', { name: /Sample/ })).toHaveCount(4);
  await expect(bench.status).toContainText('The lesson is sound');
  await bench.press('Try as a learner');
  await expect(bench.code).toContainText('Write your program here');
  await page.getByRole('link', { name: 'Back to the studio' }).click();
  await bench.press('Share lesson');
  await bench.press('Copy link');
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(JSON.stringify(unpackParcel(link.split('#/open/')[1]))).not.toMatch(
    /secret|\*\.{4}N|gradingSeed/,
  );

  await stranger.page.goto(link);
  await expect(stranger.page.getByRole('heading', { name: 'Under the reef' })).toBeVisible();
  await stranger.press('Show hint 1 of 1');
  await expect(stranger.page.getByText('Try a loop.')).toBeVisible();
  await stranger.write(controller('maze.moveRight();\n'.repeat(8)));
  await stranger.press('Check');
  await expect(stranger.status).toContainText('she had not found Nemo');
  await stranger.write(controller('for (let i = 1; i < maze.getWidth(); i++) maze.moveRight();'));
  await stranger.press('Check');
  await expect(stranger.status).toContainText('Passed!');

  await stranger.page.getByRole('link', { name: "Dory's Maze" }).click();
  await stranger.page.getByRole('link', { name: 'Under the reef' }).click();
  await expect(stranger.code).toContainText('getWidth');
});

test('the maze editor paints, drags, resizes, generates and undoes, in step with its text', async ({
  page,
  bench,
}) => {
  await page.goto('/#/studio');
  await textOf(page).fill('....\nD..N\n....');
  await expect(page.getByText('Nemo can be reached in 3 moves')).toBeVisible();
  await drag(page, [4, 3], [0, 1], [2, 1]);
  await expect(textOf(page)).toHaveValue('.#..\nD#.N\n.#..\n');
  await expect(page.getByText('Nemo cannot be reached')).toBeVisible();
  await drag(page, [4, 3], [1, 0], [0, 2]);
  await expect(textOf(page)).toHaveValue('.#D.\n.#.N\n.#..\n');
  await bench.press('Undo');
  await bench.press('Undo');
  await expect(textOf(page)).toHaveValue('....\nD..N\n....');
  await bench.press('Redo');

  await page.getByRole('application').focus();
  for (const key of ['ArrowUp', 'h', 'ArrowRight', ' ', 'ArrowRight', 's'])
    await page.keyboard.press(key);
  await expect(textOf(page)).toHaveValue('H.S.\nD#.N\n.#..\n');
  await page.getByLabel('Width').fill('3');
  await page.keyboard.press('Enter');
  await expect(textOf(page)).toHaveValue('H.S\nD#N\n.#.\n');
  await bench.press('Generate');
  await expect(textOf(page)).toHaveValue(/^D..\n.#.\n..N\n$/);
  await textOf(page).fill('D?N');
  await expect(page.getByText(/not a maze yet: line 1/)).toBeVisible();
  await page.reload();
  await expect(textOf(page)).toHaveValue('D?N');
  for (const name of ['Share maze', 'Download as Text', 'Make a lesson of it'])
    await expect(page.getByRole('button', { name })).toBeDisabled();
  await expect(page.getByRole('application')).toHaveCount(0);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true });
  test('a tap paints', async ({ page, bench }) => {
    await page.goto('/#/studio');
    await textOf(page).fill('D.N');
    await bench.press('Paint pearls');
    await page.touchscreen.tap(...(await pointAt(page, [3, 1], 0, 1)));
    await expect(textOf(page)).toHaveValue('D*N\n');
  });
});

test('an exported maze opens again, as text, SVG and PNG', async ({ page, bench }) => {
  await page.goto('/#/studio');
  for (const format of ['Text', 'SVG', 'PNG']) {
    await textOf(page).fill('DS#\nJ*N\n');
    const file = await bench.download(`Download as ${format}`);
    await textOf(page).fill('DN');
    await bench.choose('Open a maze file', file);
    await expect(textOf(page)).toHaveValue('DS#\nJ*N\n');
  }
});

test('a maze with unknown symbols asks which is which, whether dropped or pasted', async ({
  page,
  bench,
}) => {
  await bench.open('playground');
  const send = (type, text) =>
    page.locator('main').evaluate(
      (main, [type, text]) => {
        const data = new DataTransfer();
        if (type === 'drop') data.items.add(new File([text], 'odd.txt'));
        else data.setData('text/plain', text);
        const options = { bubbles: true, dataTransfer: data, clipboardData: data };
        main.dispatchEvent(
          type === 'drop' ? new DragEvent(type, options) : new ClipboardEvent(type, options),
        );
      },
      [type, text],
    );

  await send('drop', 'C-Y-\n-Y-Q');
  await expect(page.getByRole('button', { name: 'Use this maze' })).toBeDisabled();
  for (const [symbol, role] of Object.entries({ C: 'dory', Y: 'shark', Q: 'nemo' })) {
    await page.getByLabel(`What ${symbol} is`).selectOption(role);
  }
  await bench.press('Use this maze');
  await expect(bench.maze).toHaveAccessibleName(
    /odd.txt, 4 wide and 2 high.*Nemo is at row 1, column 3/,
  );

  await send('paste', '#####\n#...#\n#####');
  await page.getByLabel("Dory's row").fill('1');
  await page.getByLabel("Dory's column").fill('1');
  await page.getByLabel("Nemo's row").fill('1');
  await page.getByLabel("Nemo's column").fill('3');
  await bench.press('Use this maze');
  await bench.expectDoryAt(1, 1);
});

test('a maze edited in the playground is kept, and the code is not touched', async ({
  page,
  bench,
}) => {
  await bench.open('playground');
  await bench.write(controller('// mine'));
  await bench.press('Edit this maze');
  await textOf(page).fill('N.D');
  await bench.press('Done');
  await bench.expectDoryAt(0, 2);
  await page.reload();
  await bench.picker.selectOption('My maze 1.txt');
  await bench.expectDoryAt(0, 2);
  await expect(bench.code).toContainText('mine');
});

test('lessons are copied and arranged, and a rubric is edited, with the rest left as written', async ({
  page,
  bench,
}) => {
  await page.goto('/#/studio');
  await newLesson(bench, 'First', 'Down the stairs');
  await newLesson(bench, 'Second', 'The diving bell');
  await bench.press('Move up');
  await bench.press('Goal');
  await page.getByLabel('Costs').first().fill('3');
  await expect(bench.status).toContainText('The lesson is sound');
  await page.getByRole('button', { name: 'What it tests' }).nth(2).click();
  await page.getByLabel('hidden/ledge.txt').uncheck();
  await expect(bench.status).toContainText('hidden/ledge.txt belongs to no rubric item');

  await page.reload();
  const files = unzipped(await bench.download('Download the course as a zip'));
  expect(lessonFile(files, '01-second', 'lesson.md')).toMatch(/points: 3\n\s+tests/);
  expect(lessonFile(files, '02-first', 'lesson.md')).toContain('abilities: [moveRight, moveDown,');
  expect(files['course.yaml']).toMatch(/gradingSeed: "?[\da-f]{32}/);
});

test('a course zip comes back with nothing lost, and each new course has its own seed', async ({
  page,
  bench,
}) => {
  await page.goto('/#/studio');
  const first = unzipped(await bench.download('Download the course as a zip'));
  await page.getByLabel('Switch course').selectOption('examples');
  await expect(page.getByRole('button', { name: /5\. Trap/ })).toBeVisible();
  const copy = unzipped(await bench.download('Download the course as a zip'));
  expect(/Seed.*/.exec(copy['course.yaml'])[0]).not.toBe(/Seed.*/.exec(first['course.yaml'])[0]);

  const sent = {
    ...copy,
    'notes/photo.png': '\x89\xff\x00',
    'course.yaml': `${copy['course.yaml']}# note\n`,
  };
  const wrapped = Object.entries(sent).map(([path, text]) => [
    `my course/${path}`,
    strToU8(text, true),
  ]);
  const buffer = Buffer.from(
    zipSync({ ...Object.fromEntries(wrapped), '__MACOSX/._x': strToU8('x') }),
  );
  await bench.press('Open a course');
  await bench.choose('Open a course zip', { name: 'mine.zip', buffer });
  await expect(page.getByRole('option', { name: 'My examples' })).toBeAttached();
  expect(unzipped(await bench.download('Download the course as a zip'))).toEqual(sent);
});

test('a mistyped setting names the key and the nearest right one', async ({ page, bench }) => {
  await page.goto('/#/studio');
  await newLesson(bench, 'Typo');
  await bench.press('Files');
  await page.getByLabel('Text of lesson.md').fill('---\ntitel: Typo\n---\n');
  await expect(bench.status).toContainText(
    'lesson.md: "titel" is not a setting. Did you mean "title"?',
  );
});

const courseOf = async (bench) => unzipped(await bench.download('Download the course as a zip'));

test('every deletion is undone, the last first, and a double-click deletes once', async ({
  page,
  bench,
}) => {
  const button = (name) => page.getByRole('button', { name, exact: true }).first();
  await page.goto('/#/studio');
  await page.getByLabel('Switch course').selectOption('examples');
  await page.getByRole('button', { name: /diving bell/ }).click();
  const whole = await courseOf(bench);

  await button('Delete hint 1').dblclick();
  await expect(page.getByRole('textbox', { name: /^Hint/ })).toHaveCount(1);
  await bench.press('Code');
  await bench.press('mistakes/repeats-the-order.ts');
  await button('Delete this file').dblclick();
  await bench.press('Goal');
  await button('What it tests').click();
  await button('Delete this input').dblclick();
  await expect(page.getByLabel('Input typed at prompt()')).toHaveCount(2);
  for (let item = 0; item < 3; item++) await button('Delete item 1').dblclick();
  await expect(page.getByLabel('Input typed at prompt()')).toHaveValue('20');
  await bench.press('Mazes');
  await button('Delete this maze').dblclick();
  await button('Delete this generator').dblclick();
  await button('Delete this lesson').dblclick();
  await bench.press('lagoon.txt');
  await button('Delete this maze').dblclick();
  page.once('dialog', (dialog) => dialog.accept());
  await bench.press('Delete this course');
  await expect(page.getByLabel('Course title')).toHaveValue('My course');

  await bench.press('Undo the deletion');
  await expect(page.getByLabel('Course title')).toHaveValue('My examples');
  for (let deletion = 0; deletion < 10; deletion++) await button('Undo the deletion').dblclick();
  await expect(button('Undo the deletion')).toBeHidden();
  await page.reload();
  expect(await courseOf(bench)).toEqual(whole);
});

test('a lesson keeps the maze that it was made of, and says before sharing that it is not ready', async ({
  page,
  bench,
}) => {
  await page.goto('/#/studio');
  await textOf(page).fill('D#N\n');
  await bench.press('Make a lesson of it');
  await page.getByLabel('Start from').selectOption('The diving bell');
  await bench.press('Add lesson');
  expect(lessonFile(await courseOf(bench), '01-the-diving-bell', 'mazes/maze 1.txt')).toBe('D#N\n');

  await bench.press('Goal');
  await page.getByLabel('Costs').first().fill('150');
  await page.reload();
  await expect(bench.status).toContainText('rubric item 1, points: an item costs from 0 to 100');
  await bench.press('Goal');
  await page.getByLabel('Costs').first().fill('50');

  await bench.press('Files');
  await page.getByLabel('File', { exact: true }).selectOption('starter.ts');
  await page
    .getByLabel('Text of starter.ts')
    .fill(read('examples/lessons/03-the-diving-bell/solution.ts'));
  for (const share of ['Share lesson', 'Share course']) {
    await bench.press(share);
    await expect(page.getByRole('dialog')).toContainText(/is not ready.\s+The starter passes/);
    await expect(page.getByLabel('Link', { exact: true })).toBeHidden();
    await bench.press('Go back and mend it');
  }
  await bench.press('Share lesson');
  expect(await bench.share('Share it all the same')).toContain('#/open/');
});

test('built-in lessons join a course as they are, and a new lesson never gets an old id', async ({
  page,
  bench,
  stranger,
}) => {
  const ids = async () =>
    new Set(
      Object.keys(await courseOf(bench)).flatMap(
        (path) => /^lessons\/([^/]+)/.exec(path)?.[1] ?? [],
      ),
    );
  await page.goto('/#/studio');
  await newLesson(bench, '');
  const [deleted] = await ids();
  await bench.press('Delete this lesson');
  await newLesson(bench, 'New lesson', 'Down the stairs');
  await bench.press('Built-in lessons');
  await page.getByLabel('Straight across').check();
  await bench.press('Add to the course');
  await bench.press('Move up');
  const [first, second] = await ids();
  expect([first, second]).toEqual(['01-straight-across', expect.stringMatching(/^02-new-lesson/)]);
  expect(second.slice(3)).not.toBe(deleted.slice(3));
  await expect(page.getByRole('button', { name: 'Code', exact: true })).toBeHidden();

  await stranger.page.goto(await bench.share('Share course'));
  await stranger.page.getByRole('link', { name: /^Start/ }).click();
  await stranger.write(read('lessons/020-straight-across/solution.ts'));
  await stranger.press('Check');
  await expect(stranger.status).toContainText('Passed!');
});

test('the folder from dory init opens with its solutions, and a broken course.yaml is explained', async ({
  page,
  bench,
}, info) => {
  const folder = info.outputPath('my course');
  execFileSync(process.execPath, ['dist/cli/dory.js', 'init', folder]);
  await page.goto('/#/studio');
  await bench.press('Open a course');
  const buffer = Buffer.from(zipSync({ 'course.yaml': strToU8('title: Week 3: dodging') }));
  await bench.choose('Open a course zip', { name: 'week.zip', buffer });
  await expect(page.getByRole('alert')).toContainText('title: "Week 3: dodging"');

  await bench.press('Open a course');
  await page.locator('[webkitdirectory]').setInputFiles(folder);
  await expect(page.getByLabel('Course title')).toHaveValue('my course');
  const files = await courseOf(bench);
  expect(files['course.yaml']).toBe(read(`${folder}/course.yaml`));
  expect(files['lessons/024-dodge/solution.ts']).toBe(read('lessons/024-dodge/solution.ts'));
});

/** Puts versions into the studio's database, as an earlier visit would have left them. */
async function openStored(page, versions) {
  await page.goto('/#/studio');
  await expect(textOf(page)).toBeVisible();
  await page.evaluate(
    (all) =>
      new Promise((resolve) => {
        indexedDB.open('dorys-maze/studio/drafts').onsuccess = ({ target }) => {
          const transaction = target.result.transaction('versions', 'readwrite');
          for (const version of all) transaction.objectStore('versions').put(version);
          transaction.oncomplete = () => resolve();
        };
      }),
    versions,
  );
  await page.reload();
}

test('a draft in format 1 opens whole, with its history', async ({ page, bench }) => {
  await openStored(page, JSON.parse(read('tests/fixtures/v1/studio/draft-versions.json')));
  await expect(bench.status).toContainText('The lesson is sound');
  const buffer = readFileSync('tests/fixtures/v1/studio/reef-club.zip');
  expect(await courseOf(bench)).toEqual(unzipped({ buffer }));
  await bench.press('History');
  await expect(page.getByRole('button', { name: 'Restore' })).toHaveCount(3);
});

test('a stored course.yaml with a fault can be mended', async ({ page, bench }) => {
  const files = { 'course.yaml': 'title: Week 3: dodging' };
  await openStored(page, [{ id: '1', workspace: 'draft/1', savedAt: 1, files }]);
  await bench.press('Mend it');
  await page.getByLabel('Text of course.yaml').fill('title: "Week 3: dodging"');
  await bench.press('Close');
  await expect(page.getByLabel('Course title')).toHaveValue('Week 3: dodging');
});
