// From a lesson's address to the result of its first Run, with Run pressed as soon as it shows.
import { mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { findChromium } from '../find-chromium.js';
import { startHost } from '../static-host.js';
import { median, report } from './measure.js';

const SITE = process.env.DORY_SITE ?? 'dist/site';
const BYTES_PER_MS = 1250;
const LATENCY_MS = 40;
/** Of the first release, by this method on the machine in docs/speed.md. */
const SECOND_VISIT_BEFORE_MS = 2200;

const zipped = new Map(
  readdirSync(SITE, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map((entry) => join(entry.parentPath, entry.name))
    .map((path) => [path, gzipSync(readFileSync(path))]),
);

/** Chromium's own throttle passes over workers, so all responses share one slow line here. */
const sending = [];
let sentUntil = performance.now();
const line = setInterval(() => {
  const now = performance.now();
  const share = Math.ceil(((now - sentUntil) * BYTES_PER_MS) / sending.length);
  sentUntil = now;
  for (const each of [...sending]) {
    each.response.write(each.body.subarray(0, share));
    each.body = each.body.subarray(share);
    if (each.body.length === 0) sending.splice(sending.indexOf(each), 1)[0].response.end();
  }
}, 2);

const requested = new Set();
const host = await startHost(SITE, (response, _, path) => {
  requested.add(join(SITE, path));
  if (path.endsWith('.wasm')) response.setHeader('content-type', 'application/wasm');
  response.writeHead(200, { 'content-encoding': 'gzip', 'cache-control': 'max-age=600' });
  setTimeout(() => sending.push({ response, body: zipped.get(join(SITE, path)) }), LATENCY_MS);
});

/** Afterwards the service worker fetches the whole site, with other workers' copies of a part. */
let untilFirstResult;

/** A profile on disk, since only that has a cache of compiled code. */
async function visit(profile, stay) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: findChromium(),
    args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
  });
  const page = await context.newPage();
  await page.waitForTimeout(1000);
  await page.addInitScript(() => {
    let isPressed = false;
    // The result is told once Dory has swum, which must take no time here.
    function press(run) {
      const instant = [...document.querySelectorAll('option')].find(
        ({ text }) => text === 'Instant',
      );
      instant.selected = true;
      instant.parentElement.dispatchEvent(new Event('change', { bubbles: true }));
      run.click();
    }
    new MutationObserver(() => {
      const run = [...document.querySelectorAll('button')].find(
        (each) => each.textContent.trim() === 'Run',
      );
      if (run && !isPressed) setTimeout(() => press(run));
      isPressed ||= Boolean(run);
      if (document.querySelector('main [role=status]')?.textContent.includes('The program ended'))
        window.resultAt ??= performance.now();
    }).observe(document, { subtree: true, childList: true, characterData: true });
  });
  await page.goto(`${host.address}/#/lesson/straight-across`, { waitUntil: 'commit' });
  const ms = await (
    await page.waitForFunction(() => window.resultAt, null, { polling: 250 })
  ).jsonValue();
  untilFirstResult ??= [...requested];
  if (stay)
    await page.waitForFunction(() => navigator.serviceWorker.controller, null, { polling: 250 });
  await context.close();
  return ms;
}

try {
  const [cold, second] = [[], []];
  for (let round = 0; round < 3; round++) {
    const profile = mkdtempSync(join(tmpdir(), 'dory-bench-'));
    cold.push(await visit(profile, true));
    second.push(await visit(profile, false));
    rmSync(profile, { recursive: true });
  }
  const own = untilFirstResult.filter((path) =>
    /\/(esbuild|browser-|compiler|reader|review|sandbox|emscripten)/.test(path),
  );
  const floor = own.reduce((sum, path) => sum + zipped.get(path).length, 0) / BYTES_PER_MS;
  report('Cold visit, to the first result', median(cold), 'ms', floor * 1.3, [
    "the compiler's and sandbox's bytes",
    floor,
  ]);
  report('Second visit, to the first result', median(second), 'ms', SECOND_VISIT_BEFORE_MS / 2, [
    'the first release',
    SECOND_VISIT_BEFORE_MS,
  ]);
} finally {
  clearInterval(line);
  host.close();
}
