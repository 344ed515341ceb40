import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

/** Compiles a WebAssembly file that a package ships. */
export async function loadWasm(specifier: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(createRequire(import.meta.url).resolve(specifier)));
}

export const QUICKJS_WASM = '@jitl/quickjs-wasmfile-release-sync/wasm';
