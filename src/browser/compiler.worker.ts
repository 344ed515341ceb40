import { expose } from 'comlink';
import { build, initialize } from 'esbuild-wasm';
import wasmURL from 'esbuild-wasm/esbuild.wasm?url';
import { createCompiler } from '../program/compile/compiler';
import { review, type Review } from '../program/compile/review';
import type { CompileOptions, Source } from '../program/program';

const compiler = {
  async load(): Promise<void> {
    await initialize({ wasmURL, worker: false });
    // The first build is much slower than the rest, so it is made while the learner reads.
    await build({ stdin: { contents: 'let warm: 1', loader: 'ts' }, bundle: true, write: false });
  },
  compile: createCompiler(build),
  review(source: Source, options: CompileOptions): Review {
    const { problem, warnings } = review(source, options);
    return { problem, warnings };
  },
};

export type CompilerWorker = typeof compiler;
expose(compiler);
