import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import which from 'which';

/** The first is Chromium without its windows, in which the tests are quicker. */
const ON_PATH = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** The browser for the tests: the one that DORY_CHROMIUM names, or any that is installed. */
export function findChromium() {
  const { DORY_CHROMIUM, PROGRAMFILES = '' } = process.env;
  if (DORY_CHROMIUM) return DORY_CHROMIUM;
  return [
    ...ON_PATH.map((name) => which.sync(name, { nothrow: true })),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    join(PROGRAMFILES, 'Google', 'Chrome', 'Application', 'chrome.exe'),
    chromium.executablePath(),
  ].find((path) => path && existsSync(path));
}
