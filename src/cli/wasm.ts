import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export const QUICKJS_WASM = '@jitl/quickjs-wasmfile-release-sync/wasm';

export function pathOf(specifier: string): string {
  return createRequire(import.meta.url).resolve(specifier);
}

export async function loadQuickJs(): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(pathOf(QUICKJS_WASM)));
}
