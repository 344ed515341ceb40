// Checks the built command against a folder of other people's mazes and its expected.tsv,
// opens each world in its karel/, reeborg/ and worlds/, and makes a town of each network in its osm/.
// Usage: node tests/real-files.js FOLDER
import { spawnSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import Papa from 'papaparse';
import { factsOfMaze, factsOfWorldFile } from './robot-world-facts.js';

const BIN = process.env.DORY_BIN ?? 'dist/cli/dory.js';
const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node tests/real-files.js FOLDER');
  process.exit(2);
}

function dory(...args) {
  return spawnSync(process.execPath, [BIN, ...args, '--json'], { encoding: 'utf8' });
}

function failureOf({ file, options, width, height, shortestPath }) {
  const args = [join(folder, file), ...options.split(' ').filter(Boolean)];
  const { status, stdout, stderr } = dory('maze', ...args);
  if (shortestPath === 'refused') {
    const explains = stderr.trim() && !stderr.startsWith('Cannot read');
    return status === 2 && explains ? null : `not refused: status ${status}. ${stdout}${stderr}`;
  }
  if (status !== 0) return `status ${status}. ${stderr}`;
  const maze = JSON.parse(stdout);
  const found = `${maze.width} by ${maze.height}, path ${maze.shortestPath}`;
  const expected = `${width} by ${height}, path ${shortestPath}`;
  return found === expected ? null : `expected ${expected}, but got ${found}`;
}

function failureOfWorld(file, scratch) {
  const out = join(scratch, `${file.replace(/\W/g, '-')}.txt`);
  const { status, stdout, stderr } = dory('maze', join(folder, file), '--out', out);
  if (status !== 0) return `status ${status}. ${stderr}`;
  const found = factsOfMaze(JSON.parse(stdout), readFileSync(out, 'utf8'));
  const wrong = Object.entries(factsOfWorldFile(join(folder, file))).find(
    ([name, fact]) => !isDeepStrictEqual(found[name], fact),
  );
  return wrong ? `${wrong[0]}: expected ${wrong[1]}, but got ${found[wrong[0]]}` : null;
}

function failureOfStreets(file, scratch) {
  const [json, grid] = ['town.json', 'town.txt'].map((name) => join(scratch, name));
  const runs = [json, grid].map((out) => dory('streets', join(folder, file), '--out', out));
  const refused = [...runs, dory('maze', grid)].find(({ status }) => status !== 0);
  if (refused) return `status ${refused.status}. ${refused.stderr}`;
  const { pearls } = JSON.parse(runs[0].stdout);
  if (pearls < 100 || pearls > 600) return `${pearls} pearls are no game of a few minutes`;
  const { width, tiles } = JSON.parse(readFileSync(json, 'utf8')).maze;
  const wide = new RegExp(`[^#]{2}.{${width - 2}}[^#]{2}`);
  return wide.test(tiles) ? 'a corridor is two squares wide' : null;
}

const table = readFileSync(join(folder, 'expected.tsv'), 'utf8');
const { data: rows } = Papa.parse(table, { delimiter: '\t', header: true, skipEmptyLines: true });
const filesIn = (name) => (existsSync(join(folder, name)) ? readdirSync(join(folder, name)) : []);
const networks = filesIn('osm');
const worlds = ['karel', 'reeborg', 'worlds']
  .flatMap((part) => filesIn(part).map((name) => `${part}/${name}`))
  .filter((file) => /\.(w|json)$/.test(file) && !rows.some((row) => row.file === file));
const scratch = mkdtempSync(join(tmpdir(), 'dory-streets-'));
const results = [
  ...rows.map((row) => [`${row.file} ${row.options}`, failureOf(row)]),
  ...worlds.map((file) => [file, failureOfWorld(file, scratch)]),
  ...networks.map((name) => [name, failureOfStreets(join('osm', name), scratch)]),
];
rmSync(scratch, { recursive: true });

const failed = results.filter(([, failure]) => failure);
for (const [name, failure] of failed) console.error(`${name}: ${failure.trim()}`);
console.log(`${results.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length > 0 || rows.length === 0 ? 1 : 0;
