import { expose } from 'comlink';
import { review, type Review } from '../languages/typescript/compile/review';
import { pauseLines } from '../languages/typescript/pause-lines';
import type { Compile, CompileOptions, Source } from '../program/program';
import { startCompiler } from './esbuild';

let compile: Compile;

const compiler = {
  async load(report: (percent: number) => void): Promise<void> {
    compile = await startCompiler(report);
  },
  compile: (source: Source, options: CompileOptions) => compile(source, options),
  pauseLines,
  review(source: Source, options: CompileOptions): Review {
    const { problem, warnings } = review(source, options);
    return { problem, warnings };
  },
};

export type CompilerWorker = typeof compiler;
expose(compiler);
