import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export const QUICKJS_WASM = '@jitl/quickjs-wasmfile-release-sync/wasm';
export const ESBUILD_WASM = 'esbuild-wasm/esbuild.wasm';
export const ESBUILD_SCRIPT = 'esbuild-wasm/lib/browser.js';

/** All that running a program loads from packages, rather than from the command's own bundle. */
export const PACKAGED_FILES = [QUICKJS_WASM, ESBUILD_WASM, ESBUILD_SCRIPT];

export function pathOf(specifier: string): string {
  return createRequire(import.meta.url).resolve(specifier);
}

/** Compiles a WebAssembly file that a package ships. */
export async function loadWasm(specifier: string): Promise<WebAssembly.Module> {
  return WebAssembly.compile(await readFile(pathOf(specifier)));
}
