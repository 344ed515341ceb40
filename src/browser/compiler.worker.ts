import { expose } from 'comlink';
import { readerFor } from '../languages/parts';
import type { Compile, CompileOptions, Source } from '../program/program';
import { startCompilers } from './esbuild';
import { watchDownload } from './fetch-wasm';

let compile: Compile;

const compiler = {
  async load(entry: string, report: (percent: number) => void): Promise<void> {
    watchDownload(report);
    [compile] = await Promise.all([startCompilers()(entry), readerFor(entry)]);
  },
  compile: (source: Source, options: CompileOptions) => compile(source, options),
  pauseLines: async (text: string, lines: number[], file: string) =>
    (await readerFor(file)).pauseLines(text, lines),
  review: async (source: Source, options: CompileOptions) =>
    (await readerFor(source.entry)).review(source, options),
};

export type CompilerWorker = typeof compiler;
expose(compiler);
