import { proxy, wrap, type Remote } from 'comlink';
import { DEFAULT_LANGUAGE, languageOf } from '../languages';
import type { Language, Review } from '../languages/language';
import type { Compile, CompileOptions, Source } from '../program/program';
import type { CompilerWorker } from './compiler.worker';
import { loadCourse } from './course';
import { describeMissing, siteHas } from './site-languages';

interface Connection {
  remote: Remote<CompilerWorker>;
  /** Rejects if the worker's script cannot be loaded. */
  broken: Promise<never>;
  loaded: Promise<void>;
}

/** Each language has a worker of its own. */
const connections: Partial<Record<Language['id'], Connection>> = {};
const watchers: Partial<Record<Language['id'], (percent: number) => void>> = {};
let reportUse: (language: Language['id']) => void = () => {};
let reportLoaded: () => void;

/** Settles once something else has had the compiler loaded. */
export const whenCompilerIsLoaded = new Promise<void>((resolve) => (reportLoaded = resolve));

/** Tells of each language as its compiler is loaded. */
export function watchLanguagesInUse(report: typeof reportUse): void {
  reportUse = report;
}

export function watchCompilerDownload({ id }: Language, report: (percent: number) => void): void {
  watchers[id] = report;
}

/** A connection that fails is dropped, so the next call tries afresh. */
function connect(entry: string): Connection {
  const { id, name } = languageOf(entry);
  if (connections[id]) return connections[id];
  const notLoaded = `The compiler could not be loaded. Check your connection. ${name} works offline only after it has been used here online.`;
  const reportProgress = (percent: number): void => watchers[id]?.(percent);
  const worker = new Worker(new URL('./compiler.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<CompilerWorker>(worker);
  let breakOff: (error: unknown) => void;
  const broken = new Promise<never>((_, reject) => (breakOff = reject));
  worker.onerror = () => breakOff(new Error(notLoaded));
  const report = proxy(reportProgress);
  const loaded = Promise.race([remote.load(entry, report), broken]).catch(
    async (cause: unknown) => {
      const site = await loadCourse().catch(() => null);
      throw new Error(site && !siteHas(site, id) ? describeMissing(id) : notLoaded, { cause });
    },
  );
  const announce = (): void => {
    reportLoaded();
    reportUse(id);
  };
  loaded.then(announce, (error) => {
    reportProgress(100);
    breakOff(error);
    worker.terminate();
    connections[id] = undefined;
  });
  return (connections[id] = { remote, broken, loaded });
}

export function loadCompiler(entry = DEFAULT_LANGUAGE.mainFile): Promise<void> {
  return connect(entry).loaded;
}

export const compile: Compile = async (source, options) => {
  const { remote, loaded } = connect(source.entry);
  await loaded;
  return remote.compile(source, options);
};

/** In TypeScript it needs no esbuild, so it answers while that is still on its way. */
export function review(source: Source, options: CompileOptions): Promise<Review> {
  const { remote, broken } = connect(source.entry);
  return Promise.race([remote.review(source, options), broken]);
}

/** Where breakpoints on these lines of a file belong. Like `review`, it needs no esbuild. */
export function pauseLines(
  text: string,
  lines: number[],
  file: string,
): Promise<(number | null)[]> {
  const { remote, broken } = connect(file);
  return Promise.race([remote.pauseLines(text, lines, file), broken]);
}
