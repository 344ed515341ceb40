import { expect, test } from './fixtures.js';

test.use({ timezoneId: 'Europe/Berlin', locale: 'de-DE' });

test('the editor offers what the sandbox has, and the machine changes no run', async ({
  page,
  bench,
}) => {
  await bench.open('playground');
  await bench.run('console.log(new Date(2026, 0, 1), structuredClone([1234.5]).toLocaleString());');
  await expect(bench.log).toHaveText('2026-01-01T00:00:00.000Z 1,234.5');

  const suggestions = page.locator('.suggest-widget');
  await bench.write('');
  await page.keyboard.type('console.ta');
  await expect(suggestions).toContainText('table');
  await page.keyboard.type(';Int');
  await expect(suggestions).toContainText('Int8Array');
  await expect(suggestions).not.toContainText('Intl');
});
