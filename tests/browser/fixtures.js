import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';

export { expect };

export const read = (path) => readFileSync(path, 'utf8');
export const controller = (body) =>
  `export default function controller(maze: Maze) {\n${body}\n}\n`;

const TELL_STEPS = new URL('tell-steps.js', import.meta.url).href;

/** What the command says of this program, on the first maze of the lesson "dodge". */
export function doryRun(path, code) {
  writeFileSync(path, code);
  const command = ['dist/cli/dory.js', 'run', path, '--maze', 'hardMaze', '--json'];
  const { stdout, stderr } = spawnSync(process.execPath, ['--import', TELL_STEPS, ...command]);
  return { ...JSON.parse(stdout), steps: Number(stderr) };
}

/** For the page. It keeps what the sandbox reports of its runs, as `window.reported`. */
export function noteReports() {
  const reported = (window.reported = { moves: '', steps: 0 });
  window.Worker = class extends Worker {
    constructor(...parameters) {
      super(...parameters);
      this.addEventListener('message', ({ data: { part } }) => {
        if (part)
          Object.assign(reported, { moves: reported.moves + part.moves, steps: part.steps });
      });
    }
  };
}

/** The workbench, as a learner sees it. */
export class Bench {
  constructor(page) {
    this.page = page;
    this.status = page.getByRole('status');
    this.log = page.getByRole('log');
    this.input = page.getByLabel('Console input');
    this.code = page.locator('.monaco-editor .view-lines');
    this.maze = page.getByRole('region', { name: 'Maze', exact: true }).getByRole('img');
    this.picker = page.getByRole('combobox', { name: 'Maze' });
  }

  /** The page that was there stays for a moment, and must not be taken for the new one. */
  async open(route, site = '/') {
    await this.page.evaluate(() => document.querySelector('main')?.classList.add('leaving'));
    await this.page.goto(`${site}#/${route}`);
    await expect(this.page.locator('main:not(.leaving) .view-lines')).toBeVisible();
  }

  press(name) {
    return this.page.getByRole('button', { name, exact: true }).click();
  }

  /** Presses a button that downloads, and gives the file as `choose` takes it. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.press(name)]);
    return {
      name: download.suggestedFilename(),
      mimeType: '',
      buffer: readFileSync(await download.path()),
    };
  }

  /** The hand-in of a learner who gives no name. */
  async downloadWork() {
    await this.press('Download my work');
    return this.download('Download without a name');
  }

  async choose(name, file) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.press(name)]);
    await chooser.setFiles({ mimeType: '', ...file });
  }

  /** Presses a button that shares, and gives the link. */
  async share(name) {
    await this.press(name);
    const link = await this.page.getByLabel('Link', { exact: true }).inputValue();
    await this.page.keyboard.press('Escape');
    return link;
  }

  speed(name) {
    return this.page.getByLabel('Speed', { exact: true }).selectOption(name);
  }

  /** Replaces the open file's text, as pasting does. */
  async write(text) {
    await this.page.locator('.monaco-editor textarea.inputarea').focus();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.locator('.monaco-editor textarea.inputarea').evaluate((area, pasted) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', pasted);
      area.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
    }, text);
    await expect(this.code).toContainText(text.trim().split('\n').at(-1).trim());
  }

  async run(body) {
    await this.write(controller(body));
    await this.press('Run');
  }

  async type(line) {
    await expect(this.input).toBeFocused();
    await this.page.keyboard.type(line);
    await this.page.keyboard.press('Enter');
  }

  expectDoryAt(row, column) {
    return expect(this.maze).toHaveAccessibleName(
      new RegExp(`Dory is at row ${row}, column ${column}\\b`),
    );
  }

  /** The number of the line that a decoration or squiggle of this class is on. */
  lineOf(selector) {
    return this.page.evaluate((wanted) => {
      const top = (element) => element.parentElement.style.top;
      const mark = document.querySelector(`.monaco-editor ${wanted}`);
      const numbers = [...document.querySelectorAll('.monaco-editor .line-numbers')];
      return mark && Number(numbers.find((number) => top(number) === top(mark))?.textContent);
    }, selector);
  }
}

export const test = base.extend({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const server = spawn(process.execPath, ['dist/cli/dory.js', 'serve', '--port', '0']);
      const [line] = await once(server.stdout, 'data');
      await use(/http:\S+/.exec(String(line))[0]);
      server.kill();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site),

  /** Every test fails on an uncaught error, a breach of the security policy, or another host. */
  // eslint-disable-next-line no-empty-pattern -- as above
  watch: async ({}, use) => {
    const faults = [];
    await use((context) => {
      context.on('weberror', (error) => faults.push(error.error().stack));
      context.on('console', (message) => {
        if (/Content Security Policy|breach:/i.test(message.text())) faults.push(message.text());
      });
      context.on('request', (request) => {
        if (/^https?:(?!\/\/127\.0\.0\.1:)/.test(request.url())) faults.push(request.url());
      });
      return context.addInitScript(() => {
        addEventListener('securitypolicyviolation', (event) =>
          console.log(`breach: ${event.violatedDirective}`),
        );
      });
    });
    expect(faults).toEqual([]);
  },
  context: async ({ context, watch }, use) => {
    await watch(context);
    await use(context);
  },
  /** Someone else, in a browser profile of their own. */
  stranger: async ({ browser, watch }, use) => {
    const context = await browser.newContext({ serviceWorkers: 'block' });
    await watch(context);
    await use(new Bench(await context.newPage()));
    await context.close();
  },
  bench: ({ page }, use) => use(new Bench(page)),
});
