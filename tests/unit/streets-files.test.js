import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/maze/input-error';
import { readCoordinates } from '../../src/maze/streets/place';
import { townOfOsm } from '../../src/maze/streets/read-osm';
import { kindOfTileRoad } from '../../src/maze/streets/road-kinds';
import { readTown, writeTown } from '../../src/maze/streets/town-file';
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

  test('gives its middle if it has too many roads', { timeout: 30_000 }, () => {
    expect(read(osmOf(gridOfWays(60))).isTrimmed).toBe(true);
  });

  test.each([
    ['', 'not OpenStreetMap XML'],
    [GRID.slice(0, 900), 'damaged or cut short'],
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

describe('typed coordinates', () => {
  test.each([
    ['48.8792, 2.3511', '48.8792, 2.3511'],
    [' -33.86 151.2 ', '-33.8600, 151.2000'],
    ['40.7 N, 74 W', '40.7000, -74.0000'],
    [`48°52'45.1"N 2°21'04.0"E`, '48.8792, 2.3511'],
    ['42 Wallaby Way', undefined],
    ['75018', undefined],
  ])('%s', (text, name) => {
    expect(readCoordinates(text)?.name).toBe(name);
  });

  test('off the map say which comes first', () => {
    expect(() => readCoordinates('151.2, -33.86')).toThrow('latitude first');
  });
});
