import type { Node } from '@babel/types';
import { resolveImport } from '../../compile/imports';
import { lastName } from '../../compile/syntax-tree';
import type { Code } from './code';

/** By each exported name, the file's own name for it, or the value if it has none. */
function exportsOf(code: Code): Map<string | null, Node> {
  const found = new Map<string | null, Node>();
  const idOf = (node: Node): Node => ('id' in node && node.id) || node;
  for (const { declaration } of code.all('ExportDefaultDeclaration')) {
    found.set('default', idOf(declaration));
  }
  for (const { declaration, specifiers, source } of code.all('ExportNamedDeclaration')) {
    const made = declaration?.type === 'VariableDeclaration' ? declaration.declarations : [];
    for (const id of [declaration ?? [], made].flat().map(idOf)) found.set(lastName(id), id);
    for (const one of source ? [] : specifiers) {
      if ('local' in one) found.set(lastName(one.exported), one.local);
    }
  }
  found.delete(null);
  return found;
}

/**
 * Pairs each exported thing with each name that another file takes it by.
 * The name is null where it cannot be followed, as with `import *` and `export … from`.
 */
export function* importsIn(codes: Code[]): Iterable<[exported: Node, local: Node | null]> {
  const exported = new Map(codes.map((code) => [code.file.name, exportsOf(code)]));
  const read = (path: string): string | undefined => (exported.has(path) ? '' : undefined);
  for (const code of codes) {
    const all = code.all('ImportDeclaration', 'ExportNamedDeclaration', 'ExportAllDeclaration');
    for (const node of all) {
      const path = node.source && resolveImport(code.file.name, node.source.value, read);
      if (!path) continue;
      const offered = exported.get(path)!;
      const taken = node.type === 'ImportDeclaration' ? node.specifiers : null;
      if (!taken || taken.some(({ type }) => type === 'ImportNamespaceSpecifier')) {
        for (const origin of offered.values()) yield [origin, null];
        continue;
      }
      for (const one of taken) {
        const origin = offered.get('imported' in one ? lastName(one.imported) : 'default');
        if (origin) yield [origin, one.local];
      }
    }
  }
}
