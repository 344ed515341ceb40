import { build, initialize } from 'esbuild-wasm';
import wasmURL from 'esbuild-wasm/esbuild.wasm?url';
import { createCompiler } from '../languages/typescript/compile/compiler';
import { MAIN_FILE, type Compile } from '../program/program';

/** Put in by the build. A host that compresses the file states another length. */
declare const ESBUILD_BYTES: number;

async function fetchWasm(report: (percent: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(wasmURL);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  let [bytes, told] = [0, 0];
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, stream) {
      const percent = Math.floor((100 * (bytes += chunk.length)) / ESBUILD_BYTES);
      if (percent > told) report((told = percent));
      stream.enqueue(chunk);
    },
  });
  const headers = { 'content-type': 'application/wasm' };
  return WebAssembly.compileStreaming(
    new Response(response.body!.pipeThrough(counter), { headers }),
  );
}

/** Starts esbuild in this worker. It can be called only once. */
export async function startCompiler(
  report: (percent: number) => void = () => {},
): Promise<Compile> {
  await initialize({ wasmModule: await fetchWasm(report), worker: false });
  const compile = createCompiler(build);
  // The first build is much slower than the rest, so it is made while the learner reads.
  await compile(
    { entry: MAIN_FILE, files: { [MAIN_FILE]: 'export default (maze: Maze) => maze;' } },
    { abilities: [] },
  );
  return compile;
}
