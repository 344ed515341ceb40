import { expect, test } from './fixtures.js';

test('a prediction is picked, checked and then played', async ({ page, bench }) => {
  await page.setViewportSize({ width: 1366, height: 680 });
  await page.goto('/#/lesson/which-way');
  await expect(page.getByRole('heading', { name: 'Your task' })).toBeInViewport();
  await expect(page.getByRole('button', { name: 'Run', exact: true })).toBeDisabled();
  await page.getByRole('application', { name: /put your flag/ }).press('Space');
  await expect(bench.maze).toHaveAccessibleName(/Your flag is on row 1, column 0/);
  await bench.speed('Instant');
  await bench.press('Check');
  await expect(bench.status).toContainText('Dory does not end at row 1, column 0');
  await bench.expectDoryAt(2, 3);
  await page.getByLabel('Row', { exact: true }).selectOption('2');
  await page.getByLabel('Column', { exact: true }).selectOption('3');
  await bench.press('Check');
  await expect(bench.status).toContainText('Passed!');
});

test('lines are moved by mouse and by keyboard, also in the projector view', async ({
  page,
  bench,
}) => {
  await page.goto('/#/lesson/coral-wall');
  const tiles = page.getByRole('button', { name: /^Line \d+:/ });
  const first = (await tiles.first().textContent()).trim();
  await tiles.first().dragTo(tiles.nth(2));
  await expect(tiles.nth(2)).toHaveText(first);
  await expect(tiles.nth(2)).toBeFocused();
  await page.keyboard.press('End');
  await expect(tiles.last()).toHaveText(first);
  await expect(tiles.last()).toBeFocused();
  await bench.press('Projector view');
  await expect(page.getByRole('banner')).toBeHidden();
  await tiles.last().press('Home');
  await expect(tiles.first()).toHaveText(first);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('region', { name: 'Lesson', exact: true })).toBeVisible();
});
