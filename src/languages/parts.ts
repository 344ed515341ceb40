// The heavy parts of each language, loaded when a file of that language first needs them. Each
// kind has a table of its own, so that a worker's bundle holds only the kinds that it uses.
import { languageOf } from '.';
import type { RunJob } from '../program/job';
import type { Compile } from '../program/program';
import type { Language, Reader } from './language';
import type { Build } from './typescript/compile/bundle';

/** What the page and the command each load in their own way. */
type CompilerEngines = { esbuild(): Promise<Build> };
type SandboxEngines = { quickjs(): Promise<WebAssembly.Module> };

type Loaders<Given, Part> = Record<Language['id'], (given: Given) => Promise<Part>>;
/** Gives the part for a file's language. */
export type PartFor<Part> = (path: string) => Promise<Part>;

const READERS: Loaders<void, Reader> = {
  typescript: async () => (await import('./typescript/reader')).reader,
  python: async () => (await import('./python/reader')).loadReader(),
};

const COMPILERS: Loaders<CompilerEngines, Compile> = {
  async typescript({ esbuild }) {
    const [{ createCompiler }, build] = await Promise.all([
      import('./typescript/compile/compiler'),
      esbuild(),
    ]);
    return createCompiler(build);
  },
  python: async () => (await import('./python/compiler')).loadCompiler(),
};

const SANDBOXES: Loaders<SandboxEngines, RunJob> = {
  async typescript({ quickjs }) {
    const [start, wasm] = await Promise.all([
      import('./typescript/sandbox/sandbox').then(({ startSandbox }) => startSandbox),
      quickjs(),
    ]);
    return start(wasm);
  },
  python: async () => (await import('./python/sandbox/sandbox')).startSandbox(),
};

/** Calls `load` once for each language. */
export function perLanguage<Part>(load: (language: Language) => Promise<Part>): PartFor<Part> {
  const loaded: Partial<Record<Language['id'], Promise<Part>>> = {};
  return (path) => (loaded[languageOf(path).id] ??= load(languageOf(path)));
}

export const readerFor: PartFor<Reader> = (path) => READERS[languageOf(path).id]();

export function compilersOn(engines: CompilerEngines): PartFor<Compile> {
  return perLanguage(({ id }) => COMPILERS[id](engines));
}

export function sandboxesOn(engines: SandboxEngines): PartFor<RunJob> {
  return perLanguage(({ id }) => SANDBOXES[id](engines));
}
