import * as fs from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import * as native from 'esbuild';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { readProgram } from '../../src/cli/program-files';
import { bundle } from '../../src/languages/typescript/compile/bundle';
import { createCompiler } from '../../src/languages/typescript/compile/compiler';
import { ABILITY_NAMES } from '../../src/program/abilities';

const require = createRequire(import.meta.url);
/** The build that the page uses, which has no way to the disk. */
let inPage;

/** A working folder full of what would change a build that read it. */
const folder = fs.mkdtempSync(join(tmpdir(), 'dory bundlers '));
const inFolder = (options) => native.build({ ...options, absWorkingDir: folder });

beforeAll(async () => {
  globalThis.self = globalThis;
  inPage = require('esbuild-wasm/lib/browser.js');
  const wasm = fs.readFileSync(require.resolve('esbuild-wasm/esbuild.wasm'));
  await inPage.initialize({ wasmModule: await WebAssembly.compile(wasm), worker: false });

  const files = {
    0: 'console.log("secret");',
    'secret.ts': 'console.log("secret");',
    'tsconfig.json': '{ "compilerOptions": { "useDefineForClassFields": false } }',
    'package.json':
      '{ "type": "commonjs", "sideEffects": false, "imports": { "#s": "./secret.ts" } }',
  };
  for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
});
afterAll(() => fs.rmSync(folder, { recursive: true }));

test('the command and the page have the same version of esbuild', () => {
  expect(native.version).toBe(inPage.version);
});

test('they make the same of the solutions and helpers of the lessons', async () => {
  const programs = ['lessons', 'examples'].flatMap((course) =>
    fs
      .readdirSync(course, { recursive: true })
      .filter((path) => /solution.*\.ts$/.test(path))
      .map((path) => join(course, path)),
  );
  expect(programs.length).toBeGreaterThan(60);
  for (const path of programs) {
    const source = await readProgram(path);
    const compile = ({ build }) => createCompiler(build)(source, { abilities: ABILITY_NAMES });
    expect(await compile(native), path).toEqual(await compile(inPage));
  }
});

test.each([
  'class Fish { name; } console.log(new Fish());',
  "import './secret';",
  "import '#s';",
  `import ${JSON.stringify(join(folder, 'secret.ts'))};`,
  "import './helper'; require('./secret');",
  "import './helper'; require('./' + prompt() + '.ts');",
  "import './helper'; import(`./${prompt()}.ts`);",
  "import './helper'; import(`../${prompt()}/secret.ts`);",
  "import './helper'; (0, module.require)(true ? (`./${prompt()}` as string) + '.ts' : '');",
  "import { absent } from './helper'; String.raw`${1}`; console.log(`${absent}` + 1);",
  '//# sourceMappingURL=secret.ts',
])('the files on the disk make no difference to %s', async (code) => {
  const files = new Map([
    ['controller.ts', code],
    ['helper.ts', 'console.log(1);'],
  ]);
  const outcome = (build) =>
    bundle(build, files).catch((error) => error.problem ?? Promise.reject(error));
  expect(await outcome(inFolder)).toEqual(await outcome(inPage.build));
});
