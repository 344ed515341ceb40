import { build, initialize } from 'esbuild-wasm';
import wasmURL from 'esbuild-wasm/esbuild.wasm?url';
import { createCompiler } from '../program/compile/compiler';
import type { Compile } from '../program/program';

/** Starts esbuild in this worker. It can be called only once. */
export async function startCompiler(): Promise<Compile> {
  await initialize({ wasmURL, worker: false });
  // The first build is much slower than the rest, so it is made while the learner reads.
  await build({ stdin: { contents: 'let warm: 1', loader: 'ts' }, bundle: true, write: false });
  return createCompiler(build);
}
