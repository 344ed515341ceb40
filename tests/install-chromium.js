import { execFileSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { findChromium } from './find-chromium.js';

const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
const run = (command, ...args) => execFileSync(command, args, { stdio: 'inherit', env });
const isDebian =
  existsSync('/etc/os-release') && /^ID=debian$/m.test(readFileSync('/etc/os-release', 'utf8'));

if (!findChromium()) {
  console.log('No Chromium or Chrome was found, so one is being installed.');
  // Debian's package brings the libraries that a bare container lacks.
  if (isDebian && process.getuid() === 0) {
    run('apt-get', 'update', '-qq');
    run('apt-get', 'install', '-y', '-qq', 'chromium-headless-shell');
  } else {
    const playwright = createRequire(import.meta.url).resolve('@playwright/test/cli');
    run(process.execPath, playwright, 'install', '--no-shell', 'chromium');
  }
}
