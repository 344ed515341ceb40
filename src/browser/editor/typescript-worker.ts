// Monaco's TypeScript worker, told what the sandbox lacks.
import {
  libFileMap,
  ts,
  TypeScriptWorker,
} from 'monaco-editor/languages/features/typescript/ts.worker';
import { reworded, withoutMissingGlobals } from '../../languages/typescript/editor/sandbox-types';

for (const [name, library] of Object.entries(libFileMap)) {
  // The libraries of the DOM and of workers are large, and are never loaded.
  if (name.startsWith('lib.es')) libFileMap[name] = withoutMissingGlobals(ts.typescript, library);
}

const { getSemanticDiagnostics } = TypeScriptWorker.prototype;
TypeScriptWorker.prototype.getSemanticDiagnostics = async function (this: TypeScriptWorker, file) {
  const [source, findings] = await Promise.all([
    this.getScriptText(file),
    getSemanticDiagnostics.call(this, file),
  ]);
  return findings.map((found) => reworded(found, source ?? ''));
};
