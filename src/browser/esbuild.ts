import wasmURL from 'esbuild-wasm/esbuild.wasm?url';
import { compilersOn, perLanguage, type PartFor } from '../languages/parts';
import type { Compile } from '../program/program';
import { fetchWasm } from './fetch-wasm';

/** Put in by the build. */
declare const ESBUILD_BYTES: number;

/** A worker can call this only once, since esbuild can be started in it only once. */
export function startCompilers(): PartFor<Compile> {
  const compilerFor = compilersOn({
    async esbuild() {
      const [esbuild, wasmModule] = await Promise.all([
        import('esbuild-wasm'),
        fetchWasm(wasmURL, ESBUILD_BYTES),
      ]);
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
