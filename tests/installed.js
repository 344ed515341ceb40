// Installs the package outside the checkout, from a tarball and from git, and uses the command.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { SOLUTION } from './made-up-class.js';

const scratch = mkdtempSync(join(tmpdir(), 'dory installed '));
const npm = (cwd, ...args) =>
  execFileSync(process.execPath, [process.env.npm_execpath, ...args], { cwd, encoding: 'utf8' });

async function tryInstalled(name, spec) {
  const cwd = join(scratch, name);
  mkdirSync(join(cwd, 'my class'), { recursive: true });
  writeFileSync(join(cwd, 'package.json'), '{}');
  writeFileSync(join(cwd, 'my class', 'Blue Tang.ts'), SOLUTION);
  npm(cwd, 'install', '--prefer-offline', spec);
  const bin = join(cwd, 'node_modules', 'dorys-maze', 'dist', 'cli', 'dory.js');
  const dory = (...args) =>
    JSON.parse(
      execFileSync(process.execPath, [bin, ...args, '--json'], {
        cwd,
        input: 's\n',
        stdio: 'pipe',
      }),
    );

  assert.match(npm(cwd, 'exec', '--offline', '--', 'dory', 'grade', '--help'), /Example:/);
  assert.equal(dory('run', join('my class', 'Blue Tang.ts'), '--maze', 'hardMaze.txt').found, true);
  assert.equal(dory('grade', 'find-nemo', 'my class', '--out', 'my grades')[0].score, 100);
  dory('build', '--out', 'my site');
  assert.ok(existsSync(join(cwd, 'my site', 'course', 'lessons', 'find-nemo.json')));
  const server = spawn(process.execPath, [bin, 'serve', '--port', '0'], { cwd });
  try {
    const [address] = /http:\S+/.exec(String((await once(server.stdout, 'data'))[0]));
    assert.equal((await (await fetch(`${address}course/index.json`)).json()).id, 'built-in');
  } finally {
    server.kill();
  }
  console.log(`serve, run, build and grade work when installed ${name}`);
}

try {
  const [{ filename }] = JSON.parse(
    npm(
      '.',
      'pack',
      '--json',
      '--ignore-scripts',
      '--foreground-scripts=false',
      '--pack-destination',
      scratch,
    ),
  );
  await tryInstalled('from a tarball', join(scratch, filename));
  await tryInstalled('from git', `git+${pathToFileURL('.')}`);
} finally {
  rmSync(scratch, { recursive: true });
}
