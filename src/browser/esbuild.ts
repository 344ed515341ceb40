import wasmURL from 'esbuild-wasm/esbuild.wasm?url';
import { compilersOn, perLanguage, type PartFor } from '../languages/parts';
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

/** A worker can call this only once, since esbuild can be started in it only once. */
export function startCompilers(report: (percent: number) => void = () => {}): PartFor<Compile> {
  const compilerFor = compilersOn({
    async esbuild() {
      const [esbuild, wasmModule] = await Promise.all([import('esbuild-wasm'), fetchWasm(report)]);
      await esbuild.initialize({ wasmModule, worker: false });
      return esbuild.build;
    },
  });
  return perLanguage(async ({ mainFile: entry, blankProgram }) => {
    const compile = await compilerFor(entry);
    // The first build is much slower than the rest, so it is made while the learner reads.
    await compile({ entry, files: { [entry]: blankProgram('') } }, { abilities: [] });
    return compile;
  });
}
