import { controller, expect, read, test } from './fixtures.js';

/** Does what Chrome's translator does to a page, now and as it changes, with capitals as the language. */
function translate() {
  const pass = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!text.data.trim() || !parent.translate || parent.closest('font, option, textarea, style'))
        continue;
      const font = document.createElement('font');
      font.append(text.data.toUpperCase());
      text.before(font);
      text.remove();
    }
  };
  pass();
  setInterval(pass, 100);
}

test('a page whose text nodes are replaced keeps working, and its code stays as it is', async ({
  page,
  bench,
}) => {
  const press = (name) => page.getByRole('button', { name: new RegExp(`^${name}$`, 'i') }).click();
  await bench.open('lesson/dodge');
  await bench.speed('Instant');
  await page.evaluate(translate);
  const lesson = page.getByRole('region', { name: 'Lesson' });
  await expect(lesson.getByRole('heading', { level: 1 })).toHaveText('DODGE');
  await expect(lesson).toContainText('maze.');
  await expect(lesson).not.toContainText('MAZE.MOVE');

  await bench.write(controller('console.log("Keep swimming");\nmaze.moveRight();'));
  await press('Run');
  await expect(bench.status).toContainText('AFTER 1 MOVE');
  await expect(bench.log).toContainText('Keep swimming');
  await bench.write(controller('maze.moveRight();\nmaze.moveLeft();'));
  await press('Run');
  await expect(bench.status).toContainText('AFTER 2 MOVES');
  await expect(bench.status).not.toContainText('AFTER 1 MOVE');

  await press('Check');
  await expect(bench.status).toContainText('SHE SHOULD HAVE');
  await bench.write(read('lessons/024-dodge/solution.ts'));
  await press('Check');
  await expect(bench.status).toContainText('PASSED!');
  await expect(bench.status).not.toContainText('SHE SHOULD HAVE');
  await page.getByRole('link', { name: /next lesson/i }).click();
  await expect(lesson.getByRole('heading', { level: 1 })).toHaveText(/^(?!DODGE)[^a-z]+$/);
});
