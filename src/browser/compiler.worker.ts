import { expose } from 'comlink';
import { DEFAULT_LANGUAGE } from '../languages';
import { readerFor } from '../languages/readers';
import type { Compile, CompileOptions, Source } from '../program/program';
import { startCompiler } from './esbuild';

const { review, pauseLines } = readerFor(DEFAULT_LANGUAGE.mainFile);
let compile: Compile;

const compiler = {
  async load(report: (percent: number) => void): Promise<void> {
    compile = await startCompiler(report);
  },
  compile: (source: Source, options: CompileOptions) => compile(source, options),
  pauseLines,
  review,
};

export type CompilerWorker = typeof compiler;
expose(compiler);
