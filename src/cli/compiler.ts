import { createRequire } from 'node:module';
import { createCompiler } from '../program/compile/compiler';
import type { Compile } from '../program/program';
import { loadWasm } from './wasm';

let starting: Promise<Compile> | undefined;

/** esbuild's browser build is the one that the page uses, and it has no way to the disk. */
async function start(): Promise<Compile> {
  Object.assign(globalThis, { self: globalThis });
  const require = createRequire(import.meta.url);
  const esbuild = require('esbuild-wasm/lib/browser.js') as typeof import('esbuild-wasm');
  const wasmModule = await loadWasm('esbuild-wasm/esbuild.wasm');
  await esbuild.initialize({ wasmModule, worker: false });
  return createCompiler(esbuild.build);
}

export const compile: Compile = async (source, options) =>
  (await (starting ??= start()))(source, options);
