// After a build: node tests/bench/games.js
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chromium } from '@playwright/test';
import { findChromium } from '../find-chromium.js';

const DORY = fileURLToPath(new URL('../../dist/cli/dory.js', import.meta.url));
const FRAME_MS = 1000 / 60;
const FRAMES = 240;

const quantile = (values, part) =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length * part)];

/** Twenty slanting, winding streets, with a point every few metres as real ones have. */
function madeUpStreets(streets = 10, pointsPerBlock = 12) {
  const last = (streets - 1) * pointsPerBlock;
  const nodes = new Map();
  const node = (across, down) => {
    const id = 1 + across * (last + 1) + down;
    const [x, y] = [across / pointsPerBlock, down / pointsPerBlock];
    const lon = 10 + (x + 0.3 * y + 0.2 * Math.sin(y)) * 0.0014;
    const lat = 45 + (y - 0.2 * x + 0.2 * Math.sin(x)) * 0.001;
    nodes.set(id, `<node id="${id}" lat="${lat.toFixed(7)}" lon="${lon.toFixed(7)}"/>`);
    return `<nd ref="${id}"/>`;
  };
  const ways = Array.from({ length: 2 * streets }, (_, id) => {
    const at = (id >> 1) * pointsPerBlock;
    const along = (_, step) => (id % 2 ? node(at, step) : node(step, at));
    const points = Array.from({ length: last + 1 }, along).join('');
    return `<way id="${id + 1}">${points}<tag k="highway" v="residential"/></way>`;
  });
  return `<osm version="0.6">${[...nodes.values(), ...ways].join('\n')}</osm>`;
}

const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

/** From choosing the file until the game is on the page. */
async function timeOpening(page, file) {
  const times = [];
  while (times.length < 5) {
    // A fresh page each time, because a player's first town meets no warmed-up code.
    await page.goto('about:blank');
    await page.goto('/#/chase');
    await page.evaluate(() => {
      let began;
      addEventListener('change', () => (began = performance.now()), true);
      window.opening = new Promise((resolve) =>
        new MutationObserver(() => {
          if (document.querySelector('.stage canvas')) resolve(performance.now() - began);
        }).observe(document.body, { childList: true, subtree: true }),
      );
    });
    const choosing = page.waitForEvent('filechooser');
    await press(page, 'Open a file');
    await (await choosing).setFiles(file);
    times.push(await page.evaluate(() => window.opening));
  }
  return times;
}

/**
 * Runs in the page. A frame's cost runs from its first callback to the first task after it, which
 * takes in the game's step, Svelte's updates, the canvases, layout and paint.
 */
function watchFrames() {
  const request = window.requestAnimationFrame.bind(window);
  const { port1, port2 } = new MessageChannel();
  let [stamp, began] = [0, 0];
  window.costs = [];
  port1.onmessage = () => window.costs.push(performance.now() - began);
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      if (now !== stamp) port2.postMessage(null);
      if (now !== stamp) [stamp, began] = [now, performance.now()];
      callback(now);
    });
}

/** Presses the keys in turn while the frames are counted. */
async function timeFrames(page, keys) {
  await page.evaluate((frames) => {
    window.costs = [];
    const keepGoing = () => window.costs.length < frames && requestAnimationFrame(keepGoing);
    keepGoing();
  }, FRAMES);
  for (let turn = 0; (await page.evaluate(() => window.costs.length)) < FRAMES; turn++) {
    if (keys.length > 0) await page.keyboard.press(keys[turn % keys.length]);
    await page.waitForTimeout(400);
  }
  return page.evaluate(() => window.costs);
}

async function timeGames(streets, town) {
  const server = spawn(process.execPath, [DORY, 'serve', '--port', '0']);
  let browser;
  try {
    const [site] = /http:\S+/.exec(String(await once(server.stdout, 'data')));
    browser = await chromium.launch({
      executablePath: findChromium(),
      args: ['--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'],
    });
    const page = await browser.newPage({ baseURL: site, viewport: { width: 1366, height: 768 } });
    await page.addInitScript(watchFrames);
    const keys = ['ArrowRight', 'ArrowDown', 'ArrowLeft', 'ArrowUp'];

    await page.goto('/#/race');
    await page.getByLabel('Size').selectOption('huge');
    await press(page, 'Start');
    await page.getByRole('status').getByText('Go!').waitFor();
    const race = await timeFrames(page, keys);

    const making = await timeOpening(page, streets);
    const opening = await timeOpening(page, town);
    const empty = await timeFrames(page, []);
    return { race, making, opening, empty, chase: await timeFrames(page, keys) };
  } finally {
    await browser?.close();
    server.kill();
  }
}

function report(what, times, limit, baseline, baseTimes) {
  const ms = (values, part = 0.5) => `${quantile(values, part).toFixed(1)} ms`;
  const holds = quantile(times, 0.5) < limit;
  console.log(
    `${what}: ${ms(times)} (95% within ${ms(times, 0.95)}); ${baseline}: ${ms(baseTimes)}; ` +
      `${holds ? 'within' : 'OVER'} ${limit.toFixed(1)} ms`,
  );
  if (!holds) process.exitCode = 1;
}

const folder = mkdtempSync(join(tmpdir(), 'dory-bench-'));
try {
  const [streets, town] = [join(folder, 'streets.osm'), join(folder, 'town.json')];
  writeFileSync(streets, madeUpStreets());
  execFileSync(process.execPath, [DORY, 'streets', streets, '--out', town]);
  const { making, opening, race, chase, empty } = await timeGames(streets, town);
  report('Making a town of an .osm file', making, 1000, 'opening it ready-made', opening);
  report('A frame of the chase in that town', chase, FRAME_MS, 'an empty frame', empty);
  report('A frame of the race on 45 x 31', race, FRAME_MS, 'an empty frame', empty);
} finally {
  rmSync(folder, { recursive: true });
}
