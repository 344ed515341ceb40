import type { Identifier, Node } from '@babel/types';
import type { ParsedFile } from '../compile/parse';
import { isFunction, lastName, type FunctionNode } from '../compile/syntax-tree';
import { quote, type Problem } from '../../../program/problem';
import { after, fixBy, toProblem, type Mistake } from './mistake';

interface Candidate {
  id: Identifier;
  node: FunctionNode;
  /** The whole statement, with its `export` if it has one. */
  statement: Node;
}

/** What the file exports as its default: a declaration, an expression or a name. */
export function defaultExportOf({ tree }: ParsedFile): Node | null {
  for (const node of tree.body) {
    if (node.type === 'ExportDefaultDeclaration') return node.declaration;
    if (node.type !== 'ExportNamedDeclaration') continue;
    const specifier = node.specifiers.find(({ exported }) => lastName(exported) === 'default');
    if (specifier) return 'local' in specifier ? specifier.local : specifier;
  }
  return null;
}

function functionsIn(statement: Node): Candidate[] {
  const node = statement.type === 'ExportNamedDeclaration' ? statement.declaration : statement;
  if (node?.type === 'FunctionDeclaration') return [{ id: node.id!, node, statement }];
  if (node?.type !== 'VariableDeclaration') return [];
  return node.declarations.flatMap(({ id, init }) =>
    id.type === 'Identifier' && init && isFunction(init) ? [{ id, node: init, statement }] : [],
  );
}

/** The functions that look most like a controller: by name, or as the ones that nothing calls. */
function likelyControllers({ tree, text }: ParsedFile): Candidate[] {
  const all = tree.body.flatMap(functionsIn);
  const named = all.filter(({ id }) => /^controller$/i.test(id.name));
  if (named.length > 0) return named;
  const mentions = new Map<string, number>();
  for (const word of text.match(/[\w$]+/g) ?? []) mentions.set(word, (mentions.get(word) ?? 0) + 1);
  const fitting = all.filter(({ node }) => node.params.length <= 1);
  const uncalled = fitting.filter(({ id }) => mentions.get(id.name) === 1);
  return uncalled.length > 0 ? uncalled : fitting;
}

function pointAt({ id, node, statement }: Candidate, sure: boolean): Mistake {
  const declared = node.type === 'FunctionDeclaration';
  const exportLine = `export default ${id.name};`;
  const advice = declared
    ? `Write “export default” in front of ${quote(`function ${id.name}`)}`
    : `Add the line ${quote(exportLine)}`;
  const fix = fixBy(
    `Make ${quote(id.name)} the default export`,
    declared
      ? [{ start: statement.start, end: node.start }, 'export default ']
      : [after(statement), `\n\n${exportLine}`],
  );
  return {
    at: { start: id.start, end: id.start! + id.name.length },
    message: `There is no default export, so Run does not know where to start. ${advice}${sure ? '' : ', if that is your controller'}.`,
    fix: sure ? fix : undefined,
  };
}

/** The entry file must have a default export, because that is what Run calls. */
export function checkEntry(file: ParsedFile): Problem | null {
  if (defaultExportOf(file)) return null;
  const [likely, other] = likelyControllers(file);
  if (likely) return toProblem(file, pointAt(likely, !other));
  const message =
    'There is no default export to run. Put your code inside: ' +
    'export default function controller(maze: Maze) { … }';
  return { kind: 'compile', file: file.name, line: 1, column: 1, message };
}
