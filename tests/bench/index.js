// Measures the built product. Name parts to run only those: npm run bench -- page
import { execFileSync } from 'node:child_process';
import { cpus } from 'node:os';

const parts =
  process.argv.length > 2
    ? process.argv.slice(2)
    : ['page', 'first-run', 'games', 'grading', 'compiling', 'command'];
console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.versions.node}`);
for (const part of parts)
  execFileSync(process.execPath, [`tests/bench/${part}.js`], { stdio: 'inherit' });
