import { expect, test } from './fixtures.js';

const PANES = ['Lesson', 'Code', 'Maze', 'Console'];
const boxOf = (page, name) => page.getByRole('region', { name, exact: true }).boundingBox();
const overflow = (page) =>
  page
    .locator('html')
    .evaluate((root) => [
      root.scrollWidth > root.clientWidth,
      root.scrollHeight > root.clientHeight,
    ]);

/** The part of the canvas that has been drawn on, as fractions of its size. */
const painted = (bench) =>
  bench.maze.locator('canvas').evaluate((canvas) => {
    const { data, width, height } = canvas
      .getContext('2d')
      .getImageData(0, 0, canvas.width, canvas.height);
    let [right, bottom, left] = [0, 0, width];
    for (let index = 0; index < width * height; index++) {
      if (!data[index * 4 + 3]) continue;
      [left, right] = [Math.min(left, index % width), Math.max(right, index % width)];
      bottom = Math.floor(index / width);
    }
    return {
      clipped: right === width - 1 || bottom === height - 1,
      across: (right - left) / width,
    };
  });

test('all four panes fit a school laptop, and can be resized', async ({ page, bench }) => {
  await bench.open('lesson/find-nemo');
  expect(await overflow(page)).toEqual([false, false]);
  for (const name of PANES)
    await expect(page.getByRole('region', { name, exact: true })).toBeInViewport({ ratio: 0.99 });
  const before = await boxOf(page, 'Maze');
  await page.mouse.move(before.x - 4, 300);
  await page.mouse.down();
  await page.mouse.move(before.x - 154, 300, { steps: 3 });
  await page.mouse.up();
  expect((await boxOf(page, 'Maze')).width).toBeGreaterThan(before.width + 100);
});

test('on a phone the panes stack', async ({ page, bench }) => {
  await page.setViewportSize({ width: 390, height: 844 });
  await bench.open('lesson/find-nemo');
  const boxes = await Promise.all(PANES.map((name) => boxOf(page, name)));
  for (const [index, box] of boxes.slice(1).entries()) {
    expect(box.y).toBeGreaterThanOrEqual(boxes[index].y + boxes[index].height);
  }
  expect((await overflow(page))[0]).toBe(false);
});

test('the smallest and the largest maze fit, and the large one can be followed', async ({
  bench,
}) => {
  await bench.open('playground');
  for (const name of ['Next door, 2 × 1', 'Ocean, 512 × 512']) {
    await bench.picker.selectOption(name);
    await expect(bench.maze).toHaveAccessibleName(new RegExp(name));
    await expect.poll(async () => (await painted(bench)).across).toBeGreaterThan(0.5);
    expect((await painted(bench)).clipped).toBe(false);
  }
  await bench.press('Follow Dory');
  await expect.poll(async () => (await painted(bench)).clipped).toBe(true);
  await bench.press('Show the whole maze');
  await expect.poll(async () => (await painted(bench)).clipped).toBe(false);
});

test('the theme follows the system until one is chosen, and the choice is kept', async ({
  page,
  bench,
}) => {
  await page.emulateMedia({ colorScheme: 'dark' });
  await bench.open('playground');
  await expect(page.locator('.monaco-editor').first()).toHaveClass(/vs-dark/);
  await bench.press('Light theme');
  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'light');
});

test('an unknown address leads back to the course', async ({ page }) => {
  await page.goto('/#/lesson/absent');
  await page.getByRole('link', { name: 'course page' }).click();
  await expect(page.getByRole('link', { name: /^Start:/ })).toBeVisible();
});
