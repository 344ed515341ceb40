import type { FunctionDeclaration, Node, Program } from '@babel/types';
import { ownNodes } from './functions';
import { boundNames, isFunction, type FunctionNode } from './syntax-tree';

function declaredBy(statement: Node | null | undefined): string[] {
  if (statement?.type === 'ExportNamedDeclaration') return declaredBy(statement.declaration);
  if (statement?.type !== 'VariableDeclaration' || statement.declare) return [];
  return statement.declarations.flatMap(({ id }) => boundNames(id));
}

/** All that a file declares or imports at its top. */
export function topNames({ body }: Program): string[] {
  return body.flatMap((statement) => {
    if (statement.type === 'ImportDeclaration')
      return statement.specifiers.map(({ local }) => local.name);
    const node = ('declaration' in statement && statement.declaration) || statement;
    return node.type === 'FunctionDeclaration' ? boundNames(node.id) : declaredBy(node);
  });
}

function hoistedVars(node: FunctionNode): string[] {
  return ownNodes(node).flatMap((one) =>
    'kind' in one && one.kind === 'var' ? declaredBy(one) : [],
  );
}

/** The functions in a body that share a name with a `var` or each other, as no block allows. */
export function redeclaredFunctions(owner: FunctionNode): FunctionDeclaration[] {
  const { body } = owner;
  if (body.type !== 'BlockStatement') return [];
  const functions = body.body.filter((node) => node.type === 'FunctionDeclaration');
  const counts = new Map<string, number>();
  for (const name of [...functions.map(({ id }) => id!.name), ...hoistedVars(owner)]) {
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return functions.filter(({ id }) => counts.get(id!.name)! > 1);
}

/** The variables that come into sight inside this node, for the debugger to show. */
export function variablesOf(node: Node): string[] {
  if (isFunction(node)) {
    const self = 'key' in node ? ['this'] : [];
    return [...self, ...node.params.flatMap(boundNames), ...hoistedVars(node)];
  }
  switch (node.type) {
    case 'Program':
    case 'BlockStatement':
      return node.body.flatMap(declaredBy);
    case 'SwitchStatement':
      return node.cases.flatMap(({ consequent }) => consequent.flatMap(declaredBy));
    case 'ForStatement':
      return declaredBy(node.init);
    case 'ForInStatement':
    case 'ForOfStatement':
      return declaredBy(node.left);
    case 'CatchClause':
      return boundNames(node.param);
    default:
      return [];
  }
}
