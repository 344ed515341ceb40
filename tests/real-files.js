// Checks the built command against a folder of other people's mazes and its expected.tsv.
// Usage: node tests/real-files.js FOLDER
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';

const BIN = process.env.DORY_BIN ?? 'dist/cli/dory.js';
const [folder] = process.argv.slice(2);
if (!folder) {
  console.error('Usage: node tests/real-files.js FOLDER');
  process.exit(2);
}

function failureOf({ file, options, width, height, shortestPath }) {
  const args = [BIN, 'maze', join(folder, file), ...options.split(' ').filter(Boolean), '--json'];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: 'utf8' });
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

const table = readFileSync(join(folder, 'expected.tsv'), 'utf8');
const { data: rows } = Papa.parse(table, { delimiter: '\t', header: true, skipEmptyLines: true });
let failed = 0;
for (const row of rows) {
  const failure = failureOf(row);
  if (!failure) continue;
  failed++;
  console.error(`${row.file} ${row.options}: ${failure.trim()}`);
}
console.log(`${rows.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 || rows.length === 0 ? 1 : 0;
