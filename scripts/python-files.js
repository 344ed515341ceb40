// Writes dist/python: CPython as WebAssembly, and the part of its library that the sandbox has.
import { createHash } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { loadPyodide, version } from 'pyodide';

const packer = readFileSync('scripts/python_library.py', 'utf8');
const { standard, inner } = JSON.parse(readFileSync('src/languages/python/modules.json', 'utf8'));
const names = [...standard, ...inner];
const stamp = createHash('sha256')
  .update(JSON.stringify([version, packer, names]))
  .digest('hex');
const STAMP = 'dist/python/made-from.txt';

if (!existsSync(STAMP) || readFileSync(STAMP, 'utf8') !== stamp) {
  const python = await loadPyodide({ env: { PYTHONHASHSEED: '0' } });
  python.runPython(packer);
  const library = python.globals.get('pack')(python.toPy(names)).toJs();
  mkdirSync('dist/python', { recursive: true });
  const wasm = createRequire(import.meta.url).resolve('pyodide/pyodide.asm.wasm');
  copyFileSync(wasm, 'dist/python/python.wasm');
  writeFileSync('dist/python/python-library.zip', library);
  writeFileSync(STAMP, stamp);
}
