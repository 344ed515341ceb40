import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, test } from 'vitest';
import { townOfOsm } from '../../src/maze/streets/read-osm';
import { gridOfWays, osmOf } from '../made-up-streets.js';

const BIN = resolve(process.env.DORY_BIN ?? 'dist/cli/dory.js');
const OSM = osmOf(gridOfWays(4));
const cwd = mkdtempSync(join(tmpdir(), 'dory streets '));
writeFileSync(join(cwd, 'home.osm'), OSM);
writeFileSync(join(cwd, 'notes.txt'), 'Turn left at the reef.');
writeFileSync(join(cwd, 'osm.txt'), OSM);
afterAll(() => rmSync(cwd, { recursive: true }));

const dory = (...args) => spawnSync(process.execPath, [BIN, ...args], { cwd, encoding: 'utf8' });

describe('dory streets', { timeout: 60_000 }, () => {
  const { town } = townOfOsm(OSM, 'home');

  test('writes the town that the page makes', () => {
    expect(dory('streets', 'home.osm', '--out', 'home.json').stdout).toContain('OpenStreetMap');
    expect(JSON.parse(readFileSync(join(cwd, 'home.json'), 'utf8'))).toEqual(town);
  });

  test('writes a grid that dory maze reads', () => {
    const { width, height } = town.maze;
    const made = dory('streets', 'home.osm', '--out', 'home.txt', '--json');
    expect(JSON.parse(made.stdout)).toMatchObject({ width, height, trimmed: false });
    const read = JSON.parse(dory('maze', 'home.txt', '--json').stdout);
    expect(read).toMatchObject({ width, height, dory: town.maze.dory, nemo: null });
  });

  test.each([
    ['notes.txt', 'a.json', 'notes.txt: this is not OpenStreetMap XML'],
    ['osm.txt', 'osm.txt', 'would overwrite'],
    ['home.osm', 'a.png', 'End it in .json or .txt'],
    ['home.osm', 'nowhere/a.json', 'no such folder'],
  ])('refuses %s --out %s', (file, out, message) => {
    const { status, stderr } = dory('streets', file, '--out', out);
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });
});
