import type { build, BuildFailure, BuildOptions, Message, Plugin } from 'esbuild-wasm';
import MagicString from 'magic-string';
import { ProblemError, quote } from '../../../program/problem';
import { HOOK_NAMES, HOOK_PREFIX } from '../hooks';
import { resolveImport } from './imports';
import { restoreNames } from './names';
import { parseFile } from './parse';
import { walk } from './syntax-tree';

export type Build = typeof build;

const NAMESPACE = 'learner';

/** Answers every import, so that esbuild never looks anywhere else. Entry points go by number. */
function fromMemory(files: Map<string, string>): Plugin {
  const names = [...files.keys()];
  return {
    name: NAMESPACE,
    setup(plugin) {
      plugin.onResolve({ filter: /^/ }, ({ path: request, importer, kind }) => {
        // Native esbuild puts ./ before the number if the working folder has a file of that name.
        const entry = kind === 'entry-point' && names[Number(request.replace('./', ''))];
        if (entry) return { path: entry, namespace: NAMESPACE };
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

/**
 * In a real bundle, esbuild takes `import('./' + name)` for a pattern and searches the disk without
 * asking the plugin. This puts all joined text in an array, which is never a pattern.
 */
function withoutPatterns([name, text]: [string, string]): [string, string] {
  const file = parseFile(name, text);
  if ('error' in file) throw file.error;
  const edited = new MagicString(text);
  walk(file.tree, (node, parent) => {
    const isJoined =
      node.type === 'TemplateLiteral'
        ? node.expressions.length > 0 && !(parent && 'quasi' in parent && parent.quasi === node)
        : node.type === 'BinaryExpression' && node.operator === '+';
    if (isJoined) edited.appendRight(node.start!, '[').appendLeft(node.end!, ']');
  });
  return [name, edited.toString()];
}

function inPlainWords(text: string): string {
  const [, constant] = /"(.+)" (?:because it )?is a constant$/.exec(text) ?? [];
  if (constant) return `${quote(constant)} is a “const”, so it cannot change.`;
  const [, imported] = /^Cannot assign to import "(.+)"$/.exec(text) ?? [];
  if (imported) return `${quote(imported)} is imported, so only its own file can change it.`;
  return text;
}

function toProblem(entry: string, { text, location }: Message): ProblemError {
  const message = inPlainWords(restoreNames(text).replaceAll(`${NAMESPACE}:`, ''));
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
    tsconfigRaw: {},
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
      const plugins = [fromMemory(new Map([...files].map(withoutPatterns)))];
      await esbuild({ ...options, plugins, entryPoints: ['0'], bundle: true, format: 'iife' });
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
    const start = `${HOOK_PREFIX}main((${LOAD})([${modules}]))`;
    return `(function({${hooks}}){(function(){"use strict";${start}})()})`;
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    throw first ? toProblem(names[0]!, first) : error;
  }
}
