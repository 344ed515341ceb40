import type { build, BuildFailure, Message, Plugin } from 'esbuild-wasm';
import { ProblemError } from '../problem';
import { HOOK_NAMES, HOOK_PREFIX } from '../program';
import { resolveImport } from './imports';

export type Build = typeof build;

const NAMESPACE = 'learner';

/** Answers every import, so that esbuild never looks anywhere else. */
function fromMemory(entry: string, files: Map<string, string>): Plugin {
  return {
    name: NAMESPACE,
    setup(plugin) {
      plugin.onResolve({ filter: /^/ }, ({ path: request, importer, namespace, kind }) => {
        if (namespace !== NAMESPACE) return { path: entry, namespace: NAMESPACE };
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
  const message = text.replaceAll(`${NAMESPACE}:`, '');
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

/** Joins the files into the text of one function, which takes the sandbox's hooks. */
export async function bundle(
  esbuild: Build,
  entry: string,
  files: Map<string, string>,
): Promise<string> {
  try {
    const { outputFiles } = await esbuild({
      stdin: { contents: `import controller from 'entry'; ${HOOK_PREFIX}main(controller);` },
      bundle: true,
      write: false,
      format: 'iife',
      target: 'es2022',
      treeShaking: false,
      legalComments: 'none',
      logLevel: 'silent',
      plugins: [fromMemory(entry, files)],
    });
    const hooks = HOOK_NAMES.map((name) => `${name}:${HOOK_PREFIX}${name}`);
    return `(function({${hooks}}){(function(){"use strict";\n${outputFiles[0]!.text}})()})`;
  } catch (error) {
    const [first] = (error as Partial<BuildFailure>).errors ?? [];
    throw first ? toProblem(entry, first) : error;
  }
}
