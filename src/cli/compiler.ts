import { createRequire } from 'node:module';
import { createCompiler } from '../languages/typescript/compile/compiler';
import type { Compile } from '../program/program';
import { ESBUILD_SCRIPT, ESBUILD_WASM, loadWasm } from './wasm';

let starting: Promise<Compile> | undefined;

/** esbuild's browser build is the one that the page uses, and it has no way to the disk. */
async function start(): Promise<Compile> {
  Object.assign(globalThis, { self: globalThis });
  const esbuild = createRequire(import.meta.url)(ESBUILD_SCRIPT) as typeof import('esbuild-wasm');
  await esbuild.initialize({ wasmModule: await loadWasm(ESBUILD_WASM), worker: false });
  return createCompiler(esbuild.build);
}

export function loadCompiler(): Promise<Compile> {
  return (starting ??= start());
}

export const compile: Compile = async (source, options) => (await loadCompiler())(source, options);
