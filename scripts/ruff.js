// Lints the project's Python and checks its layout. With --write, it lays the files out instead.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

function ruff(lint, builtins = []) {
  const settings = { 'line-length': 100, 'target-version': 'py314', builtins, lint };
  return new Workspace(settings, PositionEncoding.Utf16);
}

const source = ruff({ select: ['E', 'F', 'W', 'B', 'UP', 'ANN'], ignore: ['ANN401'] });
const inLesson = (ignore) =>
  ruff({ select: ['E', 'F', 'W'], ignore: ['F403', 'F405', ...ignore] }, ['maze', 'Maze']);
// A starter names things that the learner is to use.
const [lesson, starter] = [inLesson([]), inLesson(['F401', 'F841'])];

// Some mistakes, and a starter that is to be repaired, are wrong in their syntax on purpose.
const BROKEN = /mistakes|call-for-nemo.starter/;
const paths = ['src', 'scripts', 'lessons', 'examples']
  .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => join(folder, path)))
  .filter((path) => /\.pyi?$/.test(path) && !BROKEN.test(path));

for (const path of paths) {
  const rules = /^(src|scripts)/.test(path) ? source : path.includes('starter') ? starter : lesson;
  const text = readFileSync(path, 'utf8');
  const laidOut = rules.format(text);
  if (process.argv.includes('--write')) {
    if (laidOut !== text) writeFileSync(path, laidOut);
    continue;
  }
  const faults = rules
    .check(text)
    .map((it) => `${it.start_location.row}: ${it.code} ${it.message}`);
  if (laidOut !== text) faults.push('1: it is not laid out. Run npm run format.');
  for (const fault of faults) console.error(`${path}:${fault}`);
  if (faults.length > 0) process.exitCode = 1;
}
