import { createRequire } from 'node:module';
import { compilersOn } from '../languages/parts';
import type { Compile } from '../program/program';

export const compilerFor = compilersOn({
  // An import would first search the whole of this CommonJS file for its exports.
  esbuild: async () => createRequire(import.meta.url)('esbuild').build,
});

export const compile: Compile = async (source, options) =>
  (await compilerFor(source.entry))(source, options);
