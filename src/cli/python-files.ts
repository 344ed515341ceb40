import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { PythonFiles } from '../languages/language';
import { PACKAGE_ROOT } from './files';

export async function loadPythonFiles(): Promise<PythonFiles> {
  const read = (name: string): Promise<Uint8Array<ArrayBuffer>> =>
    readFile(join(PACKAGE_ROOT, 'dist', 'python', name));
  const wasm = await WebAssembly.compile(await read('python.wasm'));
  return { wasm, library: await read('python-library.zip') };
}
