import { build, initialize } from 'esbuild-wasm';
import wasmURL from 'esbuild-wasm/esbuild.wasm?url';
import { createCompiler } from '../languages/typescript/compile/compiler';
import { DEFAULT_LANGUAGE } from '../languages';
import type { Compile } from '../program/program';

/** Put in by the build. A host that compresses the file states another length. */
declare const ESBUILD_BYTES: number;

async function followDownload(
  response: Response,
  report: (percent: number) => void,
): Promise<void> {
  let [bytes, told] = [0, 0];
  const write = (chunk: Uint8Array): void => {
    const percent = Math.floor((100 * (bytes += chunk.length)) / ESBUILD_BYTES);
    if (percent > told) report((told = percent));
  };
  await response.body!.pipeTo(new WritableStream({ write }));
}

async function fetchWasm(report: (percent: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(wasmURL);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const download = followDownload(response.clone(), report);
  // A browser keeps compiled code only for the host's own response, which must have the right type.
  const headers = { 'content-type': 'application/wasm' };
  const isTyped = response.headers.get('content-type') === headers['content-type'];
  const typed = isTyped ? response : new Response(response.body, { headers });
  return (await Promise.all([WebAssembly.compileStreaming(typed), download]))[0];
}

/** Starts esbuild in this worker. It can be called only once. */
export async function startCompiler(
  report: (percent: number) => void = () => {},
): Promise<Compile> {
  await initialize({ wasmModule: await fetchWasm(report), worker: false });
  const compile = createCompiler(build);
  // The first build is much slower than the rest, so it is made while the learner reads.
  await compile(
    {
      entry: DEFAULT_LANGUAGE.mainFile,
      files: { [DEFAULT_LANGUAGE.mainFile]: 'export default (maze: Maze) => maze;' },
    },
    { abilities: [] },
  );
  return compile;
}
