import type { ParsedFile } from '../compile/parse';
import { lastName } from '../compile/syntax-tree';
import type { Problem } from '../problem';

/** The entry file must have a default export, because that is what Run calls. */
export function checkEntry(file: ParsedFile): Problem | null {
  const exported = file.tree.body.some(
    (node) =>
      node.type === 'ExportDefaultDeclaration' ||
      (node.type === 'ExportNamedDeclaration' &&
        node.specifiers.some((specifier) => lastName(specifier.exported) === 'default')),
  );
  if (exported) return null;
  const message =
    'There is no default export to run. Put your code inside: ' +
    'export default function controller(maze: Maze) { … }';
  return { file: file.name, line: 1, column: 1, message };
}
