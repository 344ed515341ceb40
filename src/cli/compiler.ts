import { createRequire } from 'node:module';
import { createCompiler } from '../languages/typescript/compile/compiler';

// An import would first search the whole of this CommonJS file for its exports.
const esbuild = createRequire(import.meta.url)('esbuild') as typeof import('esbuild');

export const compile = createCompiler(esbuild.build);
