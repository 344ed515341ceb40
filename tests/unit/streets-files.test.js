import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/maze/input-error';
import { townOfOsm } from '../../src/maze/streets/read-osm';
import { kindOfTileRoad } from '../../src/maze/streets/road-kinds';
import { readTown, writeTown } from '../../src/maze/streets/town-file';
import { townOfFile } from '../../src/ui/chase/places/own-towns';
import { gridOfWays, osmOf } from '../made-up-streets.js';

const GRID = osmOf(gridOfWays(4));
const read = (text) => townOfOsm(text, 'Test');

describe('an .osm file', () => {
  test('gives a town with its place on the map and its credit', () => {
    const { town, isTrimmed } = read(GRID);
    expect([isTrimmed, town.attribution]).toEqual([false, '© OpenStreetMap contributors']);
    expect(town.bounds.west).toBeCloseTo(0, 3);
    expect(town.bounds.north).toBeCloseTo(0.004, 3);
  });

  test.each([
    { railway: 'rail' },
    { route: 'ferry' },
    { highway: 'proposed' },
    { highway: 'primary', tunnel: 'yes' },
  ])('has no road for %o', (tags) => {
    const across = { tags, points: [0, 4].map((y) => [1.5, y]) };
    expect(read(osmOf([...gridOfWays(4), across]))).toEqual(read(GRID));
  });

  test('may lack some of its nodes', () => {
    expect(read(GRID.replace(/<node id="1".*/, '')).town.maze.tiles).toContain('*');
  });

  test('gives its middle if it has too many roads, and says so', { timeout: 30_000 }, async () => {
    const { note } = await townOfFile(new File([osmOf(gridOfWays(60))], 'city.osm'));
    expect(note).toContain('city.osm has too many roads for one town, so this is its middle');
  });

  test.each([
    ['', 'not OpenStreetMap XML'],
    [GRID.slice(0, 900), 'cut short'],
    [GRID.slice(0, GRID.lastIndexOf('<way')), 'cut short'],
    [GRID.replace('</way>', ''), 'damaged on line'],
    ['<osm version="0.6"/>', 'no roads'],
    ['<osm></osm>', 'no roads'],
    ['<osm way="1" node="2"><bounds/></osm>', 'no roads'],
    [GRID.replaceAll('lat="', 'lat="x'), 'no roads'],
    [GRID.replace(/(lat|lon)="[^"]*"/g, '$1="1"'), 'too few roads'],
    [osmOf(gridOfWays(1)), 'too few roads'],
  ])('is refused with a reason: %#', (text, reason) => {
    expect(() => read(text)).toThrow(InputError);
    expect(() => read(text)).toThrow(reason);
  });
});

test('a map tile gives streets and lanes, and nothing that cannot be walked', () => {
  const kinds = [
    { class: 'minor' },
    { class: 'path', subclass: 'pedestrian' },
    { class: 'path', subclass: 'steps' },
    { class: 'path', subclass: 'platform' },
    { class: 'primary', brunnel: 'tunnel' },
    ...['rail', 'transit', 'ferry', 'minor_construction'].map((name) => ({ class: name })),
  ].map(kindOfTileRoad);
  expect(kinds).toEqual(['streets', 'streets', 'lanes', ...Array(6).fill(null)]);
});

describe('a town file', () => {
  const { town } = read(GRID);
  const changed = (change) => {
    const copy = structuredClone(town);
    change(copy);
    return writeTown(copy);
  };

  test.each([
    ['{', 'not JSON'],
    ['null', 'not a town'],
    [changed((copy) => (copy.format = 2)), 'format 2'],
    [changed((copy) => (copy.maze.width = 5000)), 'maze.width'],
    [changed((copy) => copy.points.pop()), 'as many points'],
    [changed((copy) => copy.points.fill(null)), 'no point'],
    [changed((copy) => copy.points.fill({ x: 1, y: 1 })), 'same point'],
    [changed((copy) => (copy.maze.dory.row = -1)), 'Dory is not on a road'],
    [changed(({ maze }) => (maze.tiles = maze.tiles.replaceAll('H', '.'))), 'hunters'],
  ])('is refused with a reason: %#', (text, reason) => {
    expect(() => readTown(text)).toThrow(reason);
  });

  test('keeps its id under a new name, but not with other pearls', () => {
    expect(readTown(changed((copy) => (copy.name = 'Mine'))).id).toBe(town.id);
    const richer = changed(({ maze }) => (maze.tiles = maze.tiles.replace('*', 'O')));
    expect(readTown(richer).id).not.toBe(town.id);
  });
});

describe('a file that is opened for the chase', () => {
  const open = (name, contents) => townOfFile(new File([contents], name));
  const { town } = read(GRID);

  test.each([
    ['map', GRID],
    ['map.osm.txt', GRID],
    ['export.json', GRID],
    ['notepad.osm', Buffer.from(`\uFEFF${GRID}`, 'utf16le')],
    ['town.txt', writeTown(town)],
  ])('is known by what it holds: %s', async (name, contents) => {
    const opened = await open(name, contents);
    expect([opened.town.id, opened.note]).toEqual([town.id, undefined]);
  });

  test.each([
    ['map', GRID.slice(0, 900), 'cut short'],
    ['map', 'You requested too many nodes (limit is 50000).', 'area is too large'],
    ['export.json', '{\n "version": 0.6,\n "osm3s": {},\n "elements": [] }', "Overpass's JSON"],
    ['export.geojson', '{ "type": "FeatureCollection", "features": [] }', 'GeoJSON'],
    ['export.gpx', '<?xml version="1.0"?><gpx version="1.1"></gpx>', 'GPX'],
    ['extract.osm.pbf', '\0\0\0\r\n\tOSMHeader\x18', 'packed'],
    ['map.osm.bz2', 'BZh91AY&SY', 'Unpack it'],
    ['map.osm', '', 'not OpenStreetMap XML'],
    ['town.json', writeTown(town).slice(0, 200), 'damaged'],
  ])('is refused for what it is: %s, %#', async (name, contents, reason) => {
    await expect(open(name, contents)).rejects.toThrow(reason);
  });

  test.each([
    ['pond.txt', 'D..\n..N'],
    ['world.json', '{ "robots": [], "walls": {} }'],
    ['maze.png', Buffer.from('89504e470d0a1a0a0000000d49484452', 'hex')],
  ])('is left to the maze reader: %s', async (name, contents) => {
    expect(await open(name, contents)).toBeNull();
  });
});
