import { existsSync } from 'node:fs';
import { join } from 'node:path';
import config from '../../playwright.config.js';
import { wayTowards } from '../../src/engine/ways.ts';
import { start, step } from '../../src/engine/world.ts';
import { DIRECTIONS, indexOf, neighbour, sameSquare, squareOf } from '../../src/maze/maze.ts';
import { gridOfWays, osmOf } from '../made-up-streets.js';
import { test as base, expect } from './fixtures.js';
import { CITY, startMapServer } from './map-server.js';

const PARIS = join(process.env.DORY_REAL_FILES ?? '../shared/real-files', 'tiles');
const QUARTERS = ['north west', 'north east', 'south east', 'south west'];
const IN_CITY = `${CITY.latitude}, ${CITY.longitude}`;
const { launchOptions } = config.use;

const test = base.extend({
  tiles: [undefined, { option: true }],
  maps: async ({ page, tiles }, use) => {
    const maps = await startMapServer(tiles);
    const index = await (await page.request.get('/course/index.json')).json();
    await page.route('**/course/index.json', (route) =>
      route.fulfill({ json: { ...index, services: maps.services } }),
    );
    await use(maps);
    maps.close();
  },
});

test.use({
  // Without a graphics card, every pixel of the map costs time.
  viewport: { width: 1000, height: 700 },
  launchOptions: {
    ...launchOptions,
    args: [...launchOptions.args, '--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  },
});

async function find(page, text) {
  await page.getByRole('searchbox').fill(text);
  await page.keyboard.press('Enter');
}

async function expectFault(page, words) {
  await expect(page.getByRole('alert')).toContainText(words);
  await page.getByRole('button', { name: 'Pick an offline town' }).click();
  await expect(page.getByRole('button', { name: 'Play Coral Blocks' })).toBeFocused();
}

const expectGame = (page, name) => expect(page.getByRole('heading', { level: 1 })).toHaveText(name);

/** Not every key leads away from Dory's start. */
async function swimUntilScoring(page) {
  const keys = ['ArrowLeft', 'ArrowUp', 'ArrowRight', 'ArrowDown'];
  await expect(async () => {
    keys.push(keys.shift());
    await page.keyboard.press(keys[0]);
    await expect(page.getByText(/^Score [1-9]/)).toBeVisible({ timeout: 1500 });
  }).toPass();
}

async function leaveAndDownload(bench, name) {
  await bench.press('Choose another town');
  return bench.download(`Download ${name}`);
}

/** Swims, with no hunters about, from Dory's start to each side of the place in turn. */
function quartersSwumRound({ bounds, maze, points }, { latitude, longitude }) {
  const x = ((longitude - bounds.west) / (bounds.east - bounds.west)) * maze.width;
  const y = ((bounds.north - latitude) / (bounds.north - bounds.south)) * maze.height;
  const quarterOf = (point) =>
    `${point.y < y ? 'north' : 'south'} ${point.x < x ? 'west' : 'east'}`;
  let world = start({ maze });
  return QUARTERS.map((quarter) => {
    const goal = squareOf(
      maze,
      points.findIndex((point) => point && quarterOf(point) === quarter),
    );
    for (const square of wayTowards(maze, world.dory, goal).slice(1)) {
      const dory = DIRECTIONS.find((way) => sameSquare(neighbour(world.dory, way), square));
      world = step({ maze }, world, { dory });
    }
    return quarterOf(points[indexOf(maze, world.dory)]);
  });
}

test('a place is found, played over its map, saved, and played with no service', async ({
  page,
  bench,
  maps,
}) => {
  const files = [];
  page.on('request', (request) => files.push(request.url()));
  await page.goto('/#/chase');
  await page.getByRole('searchbox').pressSequentially('reef');
  await expect(page.getByText(`goes to ${new URL(maps.services.placeSearch).host}`)).toBeVisible();
  expect([...maps.asked, ...files.filter((url) => url.includes('maplibre'))]).toEqual([]);

  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Test Tiles' })).toBeVisible();
  expect(maps.asked[0]).toBe('/api?q=reef&limit=5');
  await bench.press('Reef Desert Seaside, Atlantis');
  await bench.press('Play');
  await expectFault(page, 'Too few roads');

  await bench.press('Reef Town Seaside, Atlantis');
  await bench.press('Play');
  await expectGame(page, 'Reef Town');
  await expect(page.locator('.maplibregl-canvas')).toBeVisible();
  await expect(page.getByText('Test Tiles © OpenStreetMap')).toBeVisible();
  await swimUntilScoring(page);

  const town = JSON.parse((await leaveAndDownload(bench, 'Reef Town')).buffer);
  expect(quartersSwumRound(town, CITY)).toEqual(QUARTERS);
  // Only the railway and the ferry run for long due east or due south.
  const tracks = town.roads.filter(
    (road) => road.length > 4 && ['x', 'y'].some((at) => road.every((p) => p[at] === road[0][at])),
  );
  expect(tracks).toEqual([]);

  // Another shape of window shows other streets, which would make another town.
  await page.setViewportSize({ width: 920, height: 800 });
  await find(page, `(${IN_CITY})`);
  await expect(page.getByRole('status')).toContainText('Play opens your town Reef Town');
  await bench.press('Play');
  await expect(page.getByRole('table', { name: 'High scores: You' })).toBeVisible();
  await page.goBack();
  await bench.press('Make a new town');
  await expect(page.getByText('None yet.')).toBeVisible();
  await page.goBack();
  await find(page, '48.8865,');
  await expectFault(page, 'it was not sent');
  expect(maps.asked.filter((path) => path.startsWith('/api'))).toHaveLength(1);

  await page.reload();
  maps.asked.length = 0;
  await bench.press('Play Reef Town');
  await swimUntilScoring(page);
  expect(maps.asked).toEqual([]);
});

test('the location is asked for on a click, and a wide view says to zoom in', async ({
  page,
  bench,
  context,
  maps,
}) => {
  await context.grantPermissions([]);
  await page.goto('/#/chase');
  await bench.press('Use my location');
  await expectFault(page, 'Your location was not shared');
  expect(maps.asked).toEqual([]);

  await context.grantPermissions(['geolocation']);
  await context.setGeolocation(CITY);
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await bench.press('Use my location');
  await bench.press('Zoom out');
  await bench.press('Zoom out');
  await bench.press('Play');
  await expectFault(page, 'Zoom in');
  await bench.press('Zoom in');
  await bench.press('Zoom in');
  await bench.press('Play');
  await expectGame(page, 'My streets');
});

test('each fault of a service has a message, and leads to the offline towns', async ({
  page,
  bench,
  maps,
}) => {
  await page.clock.install();
  await page.goto('/#/chase');
  await find(page, 'Nowhere');
  await expectFault(page, 'No place called “Nowhere”');
  maps.faults.api = 503;
  await find(page, 'reef');
  await expectFault(page, 'The place search answered 503');

  maps.faults.style = 500;
  await find(page, IN_CITY);
  await expectFault(page, 'The map could not be loaded');
  Object.assign(maps.faults, { style: undefined, tiles: 500 });
  await bench.press('Try again');
  await expect.poll(() => maps.asked.join()).toContain('/tiles/');
  await expectFault(page, 'The map could not be loaded');

  maps.faults.tiles = 'silence';
  await bench.press('Try again');
  await bench.press('Play');
  await expect(page.getByRole('status')).toHaveText('Waiting for the streets…');
  await page.clock.fastForward(20_000);
  await expectFault(page, 'slow to answer');

  maps.close();
  await find(page, 'reef');
  await expectFault(page, 'The place search cannot be reached');
});

test('without WebGL, or with the services off, the page says so', async ({ page, maps }) => {
  await page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind.startsWith('webgl') ? null : getContext.call(this, kind, ...rest);
    };
  });
  maps.services.placeSearch = null;
  await page.goto('/#/chase');
  await find(page, 'reef');
  await expectFault(page, 'Search by name is off');
  await find(page, IN_CITY);
  await expectFault(page, 'needs WebGL');

  maps.services.mapStyle = null;
  await page.reload();
  await expect(page.getByText('The map is switched off')).toBeVisible();
  expect(maps.asked).toEqual([]);
});

test('towns come from files and from the studio, and can be deleted', async ({
  page,
  bench,
  maps,
}) => {
  const open = (name, text) => bench.choose('Open a file', { name, buffer: Buffer.from(text) });
  await page.goto('/#/chase');
  await open('cut.osm', '<osm><way>');
  await expect(page.getByRole('alert')).toContainText('cut.osm: this file is cut short');
  await open('Home.osm', osmOf(gridOfWays(4)));
  await expectGame(page, 'Home');
  const file = await leaveAndDownload(bench, 'Home');
  await bench.press('Delete Home');
  await expect(page.getByRole('button', { name: 'Undo deleting Home' })).toBeFocused();
  await bench.choose('Open a file', file);
  await expectGame(page, 'Home');
  await bench.press('Choose another town');
  await open('Pond.txt', 'D....\n.###.\n....N');
  await expectGame(page, 'Pond');
  await bench.press('Choose another town');

  await page.getByRole('link', { name: 'Draw one in the studio' }).click();
  await bench.press('New maze');
  await page.getByRole('link', { name: 'Chase', exact: true }).click();
  await expect(page.getByRole('list', { name: 'Saved towns' }).locator('li')).toHaveCount(2);
  await bench.press('Play this maze');
  await expectGame(page, 'maze 1');
  expect(maps.asked).toEqual([]);
});

test.describe('with real tiles', () => {
  test.skip(!existsSync(PARIS), `There are no tiles in ${PARIS}.`);
  test.use({ tiles: PARIS });

  test('Paris is one town across the point where four tiles meet', async ({
    page,
    bench,
    maps,
  }) => {
    const corner = { latitude: 48.8792, longitude: 2.3511 };
    await page.goto('/#/chase');
    await find(page, `${corner.latitude} N, ${corner.longitude} E`);
    await bench.press('Play');
    await expectGame(page, '48.8792, 2.3511');
    await swimUntilScoring(page);
    const file = await leaveAndDownload(bench, '48.8792, 2.3511');
    expect(quartersSwumRound(JSON.parse(file.buffer), corner)).toEqual(QUARTERS);
    expect(new Set(maps.asked.filter((path) => path.startsWith('/tiles/14'))).size).toBe(4);
    // The reader refuses a town with a pearl that Dory cannot reach.
    await bench.choose('Open a file', file);
    await expectGame(page, '48.8792, 2.3511');
  });
});
