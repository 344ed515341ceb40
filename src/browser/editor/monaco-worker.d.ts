/** Monaco gives no types for its TypeScript worker. These are the parts that are used. */
declare module 'monaco-editor/languages/features/typescript/ts.worker' {
  import type TypeScript from 'typescript';

  export const libFileMap: Record<string, string>;
  export const ts: { typescript: typeof TypeScript };
  export class TypeScriptWorker {
    getScriptText(file: string): Promise<string | undefined>;
    getSemanticDiagnostics(file: string): Promise<TypeScript.Diagnostic[]>;
  }
}
