import type { build, BuildFailure, BuildOptions, Message, Plugin } from 'esbuild-wasm';
import { ProblemError } from '../../../program/problem';
import { HOOK_NAMES, HOOK_PREFIX } from '../../../program/program';
import { resolveImport } from './imports';
import { restoreNames } from './names';

export type Build = typeof build;

const NAMESPACE = 'learner';

/** Answers every import, so that esbuild never looks anywhere else. Entry points go by number. */
function fromMemory(files: Map<string, string>): Plugin {
  const names = [...files.keys()];
  return {
    name: NAMESPACE,
    setup(plugin) {
      plugin.onResolve({ filter: /^/ }, ({ path: request, importer, kind }) => {
        if (kind === 'entry-point') return { path: names[Number(request)]!, namespace: NAMESPACE };
        const path = resolveImport(importer, request, (name) => files.get(name));
        if (path && kind === 'import-statement') return { path, namespace: NAMESPACE };
        const text =
          `"${request}" cannot be imported. A program can import only its own files, with a ` +
          "line at the top such as: import { swim } from './helper';";
        return { errors: [{ text }] };
      });
      plugin.onLoad({ filter: /^/ }, ({ path }) => ({ contents: files.get(path)!, loader: 'ts' }));
    },
  };
}

function toProblem(entry: string, { text, location }: Message): ProblemError {
  const message = restoreNames(text).replaceAll(`${NAMESPACE}:`, '');
  if (!location?.file.startsWith(`${NAMESPACE}:`)) {
    return new ProblemError({ file: entry, line: 1, column: 1, message });
  }
  // esbuild counts columns in bytes.
  const before = new TextEncoder().encode(location.lineText).slice(0, location.column);
  return new ProblemError({
    file: location.file.slice(NAMESPACE.length + 1),
    line: location.line,
    column: new TextDecoder().decode(before).length + 1,
    message,
  });
}

/**
 * Runs a file the first time that it is asked for, and gives its exports. Each file comes with the
 * numbers of those that it imports.
 */
const LOAD = `(files) => {
  const modules = [];
  const load = (number) => {
    const [imports, run] = files[number];
    if (!modules[number]) run((modules[number] = { exports: {} }), (path) => load(imports[path]));
    return modules[number].exports;
  };
  return load(0);
}`;

/**
 * Joins the files, entry first, into the text of one function, which takes the sandbox's hooks.
 * Each file keeps a scope of its own: esbuild's own bundle turns `const` and `class` into `var`.
 */
export async function bundle(esbuild: Build, files: Map<string, string>): Promise<string> {
  const names = [...files.keys()];
  const options = {
    write: false,
    outdir: '/',
    target: 'es2022',
    treeShaking: false,
    legalComments: 'none',
    logLevel: 'silent',
    logOverride: { 'assign-to-constant': 'error' },
    plugins: [fromMemory(files)],
  } satisfies BuildOptions;
  try {
    const { outputFiles, metafile } = await esbuild({
      ...options,
      entryPoints: names.map((_, number) => ({ in: `${number}`, out: `${number}` })),
      format: 'cjs',
      metafile: true,
    });
    const outputs = Object.values(metafile.outputs);
    if (outputs.some(({ imports }) => imports.length > 0)) {
      // Only a real bundle finds out whether all that is imported exists.
      await esbuild({ ...options, entryPoints: ['0'], bundle: true, format: 'iife' });
    }
    const numbers = new Map<string | null, number>(names.map((name, number) => [name, number]));
    const modules = names.map((name, number) => {
      const imports = outputs[number]!.imports.map(({ path }) => [
        path,
        numbers.get(resolveImport(name, path, (other) => files.get(other))),
      ]);
      const code = restoreNames(outputFiles[number]!.text);
      return `[${JSON.stringify(Object.fromEntries(imports))},function(module,require){\n${code}}]`;
    });
    const hooks = HOOK_NAMES.map((name) => `${name}:${HOOK_PREFIX}${name}`);
    const start = `${HOOK_PREFIX}main((${LOAD})([${modules}]).default)`;
    return `(function({${hooks}}){(function(){"use strict";${start}})()})`;
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    throw first ? toProblem(names[0]!, first) : error;
  }
}
