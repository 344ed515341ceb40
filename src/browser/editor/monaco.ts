import * as monaco from 'monaco-editor/editor';
import EditorWorker from 'monaco-editor/editor/editor.worker?worker';
import 'monaco-editor/features/register.all';
import 'monaco-editor/languages/definitions/typescript/register';
import { typescriptDefaults } from 'monaco-editor/languages/features/typescript/register';
import TypeScriptWorker from './typescript-worker?worker';

export { monaco };

/** TypeScript's own numbers for settings that Monaco's enums do not list. */
const ESNEXT = 99;
const BUNDLER_RESOLUTION = 100;
const EVERY_FILE_IS_A_MODULE = 3;
const AWAIT_OUTSIDE_ASYNC = 1308;

self.MonacoEnvironment = {
  getWorker: (_, label) => (label === 'typescript' ? new TypeScriptWorker() : new EditorWorker()),
};

typescriptDefaults.setEagerModelSync(true);
typescriptDefaults.setCompilerOptions({
  target: ESNEXT,
  module: ESNEXT,
  moduleResolution: BUNDLER_RESOLUTION as number,
  moduleDetection: EVERY_FILE_IS_A_MODULE,
  lib: ['lib.es2023.d.ts'],
  strict: true,
  noEmit: true,
  allowImportingTsExtensions: true,
  allowNonTsExtensions: true,
});

/** Monaco checks a file again only when it changes or when this is called. */
export function checkTypesAgain(): void {
  typescriptDefaults.setDiagnosticsOptions({
    // Syntax errors come from the compiler, in plainer words.
    noSyntaxValidation: true,
    noSuggestionDiagnostics: true,
    diagnosticCodesToIgnore: [AWAIT_OUTSIDE_ASYNC],
  });
}

let editors = 0;

/**
 * Gives a new editor its typings and a folder for its files. TypeScript's worker knows a file by
 * its path and version, so with an earlier editor's paths it would answer from the earlier text.
 */
export function startProject(typings: string): string {
  const folder = `/${++editors}`;
  typescriptDefaults.setExtraLibs([{ content: typings, filePath: `file://${folder}/maze.d.ts` }]);
  return folder;
}

checkTypesAgain();

monaco.editor.defineTheme('light', {
  base: 'vs',
  inherit: true,
  rules: [],
  colors: { 'editorLineNumber.foreground': '#5b7385', 'editor.lineHighlightBorder': '#00000000' },
});
monaco.editor.defineTheme('dark', {
  base: 'vs-dark',
  inherit: true,
  rules: [],
  colors: {
    'editor.background': '#10212f',
    'editorLineNumber.foreground': '#8ba3b5',
    'editor.lineHighlightBorder': '#00000000',
  },
});
