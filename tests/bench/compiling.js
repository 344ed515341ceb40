import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { medianOf, report } from './measure.js';

const scratch = mkdtempSync(join(tmpdir(), 'dory-bench-'));
const MAZE = join(scratch, 'maze.txt');
writeFileSync(MAZE, 'DN');
const name = (index) => `_${index.toString(36)}`;

/** Each makes one line of a program. 6,900 lines nearly fill the 200 kB that it may have. */
const SHAPES = {
  'a chain of functions': (index) => `function ${name(index)}(){${name(index + 1)}()}`,
  'a chain of arrow functions': (index) => `const ${name(index)}=()=>${name(index + 1)}();`,
  variables: (index) => `let ${name(index)}=${index};`,
};

function secondsFor(line, count) {
  const file = join(scratch, 'controller.ts');
  const lines = Array.from({ length: count }, (_, index) => line(index));
  const end = `function ${name(count)}(){}\nexport default () => console.log('compiled');`;
  writeFileSync(file, [...lines, end].join('\n'));
  return medianOf(3, () => {
    const start = performance.now();
    const { stdout } = spawnSync(process.execPath, [
      'dist/cli/dory.js',
      'run',
      file,
      '--maze',
      MAZE,
    ]);
    if (!stdout.includes('compiled')) throw new Error('The program did not run.');
    return (performance.now() - start) / 1000;
  });
}

try {
  for (const [shape, line] of Object.entries(SHAPES)) {
    const quarter = await secondsFor(line, 1725);
    const whole = await secondsFor(line, 6900);
    report(`Compiling 6,900 lines, ${shape}`, whole, 's', quarter * 4, ['1,725', quarter]);
  }
} finally {
  rmSync(scratch, { recursive: true });
}
