import type TypeScript from 'typescript';
import { MISSING_GLOBALS } from '../globals';
import { withPlainWords } from './type-words';

/** TypeScript's code for a plain “Cannot find name”, for which it offers no other spelling. */
const NO_SUCH_NAME = 2304;
/** All its codes for an unknown name. The others' advice is to respell it or to install types. */
const UNKNOWN_NAME = [NO_SUCH_NAME, 2552, 2580, 2583, 2584, 2591];
/** Its codes for a type or a namespace that is used as a value. */
const NOT_A_VALUE = [2693, 2708];

/**
 * One of TypeScript's library files without the values that the sandbox lacks, such as `Intl`.
 * Their types stay, because other declarations use them.
 */
export function withoutMissingGlobals(ts: typeof TypeScript, library: string): string {
  const declared = [...library.matchAll(/^declare (?:var|namespace|function) (\w+)/gm)];
  if (!declared.some(([, name]) => MISSING_GLOBALS.has(name!))) return library;
  const file = ts.createSourceFile('lib.d.ts', library, ts.ScriptTarget.Latest);
  const isMissing = ({ name }: TypeScript.NamedDeclaration): boolean =>
    MISSING_GLOBALS.has(name?.getText(file) ?? '');
  const isValue = (node: TypeScript.Node): boolean =>
    ts.isVariableStatement(node) || ts.isFunctionDeclaration(node) || ts.isClassDeclaration(node);

  const unwanted = file.statements.flatMap((node) => {
    if (ts.isVariableStatement(node))
      return node.declarationList.declarations.some(isMissing) ? [node] : [];
    if (ts.isModuleDeclaration(node) && isMissing(node))
      return (node.body as TypeScript.ModuleBlock).statements.filter(isValue);
    return [];
  });
  return unwanted.reduceRight(
    (text, { pos, end }) => text.slice(0, pos) + text.slice(end),
    library,
  );
}

/** In plain words. Where a standard global is missing here, TypeScript would guess at another cause. */
export function reworded(found: TypeScript.Diagnostic, source: string): TypeScript.Diagnostic {
  const { code, start = 0, length = 0 } = found;
  const name = source.slice(start, start + length);
  const isAboutMissing =
    MISSING_GLOBALS.has(name) && [...UNKNOWN_NAME, ...NOT_A_VALUE].includes(code);
  if (!isAboutMissing) return withPlainWords(found);
  return {
    ...found,
    code: NO_SUCH_NAME,
    messageText: `There is no “${name}” here.`,
    relatedInformation: undefined,
  };
}
