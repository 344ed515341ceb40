import { expect } from './fixtures.js';

/** The Grade page, as a teacher sees it. */
export class GradePage {
  constructor(bench) {
    this.bench = bench;
    this.page = bench.page;
    this.dialog = this.page.getByRole('dialog').last();
    this.toDo = this.page.getByRole('region', { name: 'To do' });
  }

  async give(files) {
    const [chooser] = await Promise.all([
      this.page.waitForEvent('filechooser'),
      this.bench.press('Open files'),
    ]);
    await chooser.setFiles(
      Object.entries(files).map(([name, data]) => ({
        name,
        mimeType: '',
        buffer: Buffer.from(data),
      })),
    );
  }

  async tick(...titles) {
    await expect(this.page.locator('.ticks')).toBeVisible();
    await this.page
      .locator('.ticks [aria-expanded=false]')
      .evaluateAll((units) => units.forEach((unit) => unit.click()));
    for (const name of titles) await this.page.getByRole('checkbox', { name, exact: true }).check();
  }

  /** Presses Grade, and waits for the table. */
  async grade(news = 'Graded') {
    await this.bench.press('Grade');
    await expect(this.bench.status).toContainText(news, { timeout: 100_000 });
  }

  /** Lessons count from 1, and 0 is the total. */
  cell(student, lesson = 1) {
    const header = this.page.getByRole('rowheader', { name: student });
    return this.page.getByRole('row').filter({ has: header }).locator('td').nth(lesson);
  }
}

export const FIND_NEMO = 'Assignment: find Nemo';
