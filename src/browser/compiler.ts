import { proxy, wrap, type Remote } from 'comlink';
import type { Review } from '../languages/language';
import type { Compile, CompileOptions, Source } from '../program/program';
import type { CompilerWorker } from './compiler.worker';

interface Connection {
  remote: Remote<CompilerWorker>;
  /** Rejects if the worker's script cannot be loaded. */
  broken: Promise<never>;
  loaded: Promise<void>;
}

const NOT_LOADED = 'The compiler could not be loaded. Check your connection.';

let connection: Connection | null = null;
let reportProgress: (percent: number) => void = () => {};
let reportLoaded: () => void;

/** Settles once something else has had the compiler loaded. */
export const whenCompilerIsLoaded = new Promise<void>((resolve) => (reportLoaded = resolve));

export function watchCompilerDownload(report: (percent: number) => void): void {
  reportProgress = report;
}

/** A connection that fails is dropped, so the next call tries afresh. */
function connect(): Connection {
  if (connection) return connection;
  const worker = new Worker(new URL('./compiler.worker.ts', import.meta.url), { type: 'module' });
  const remote = wrap<CompilerWorker>(worker);
  let breakOff: (error: unknown) => void;
  const broken = new Promise<never>((_, reject) => (breakOff = reject));
  worker.onerror = () => breakOff(new Error(NOT_LOADED));
  const loaded = Promise.race([
    remote.load(proxy((percent: number) => reportProgress(percent))),
    broken,
  ]).catch((cause: unknown) => {
    throw new Error(NOT_LOADED, { cause });
  });
  loaded.then(reportLoaded, (error) => {
    reportProgress(100);
    breakOff(error);
    worker.terminate();
    connection = null;
  });
  return (connection = { remote, broken, loaded });
}

export function loadCompiler(): Promise<void> {
  return connect().loaded;
}

export const compile: Compile = async (source, options) => {
  const { remote, loaded } = connect();
  await loaded;
  return remote.compile(source, options);
};

/** Needs no esbuild, so it answers while that is still on its way. */
export function review(source: Source, options: CompileOptions): Promise<Review> {
  const { remote, broken } = connect();
  return Promise.race([remote.review(source, options), broken]);
}

/** Where breakpoints on these lines of a file belong. Like `review`, it needs no esbuild. */
export function pauseLines(text: string, lines: number[]): Promise<(number | null)[]> {
  const { remote, broken } = connect();
  return Promise.race([remote.pauseLines(text, lines), broken]);
}
