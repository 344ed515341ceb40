import type { Node } from '@babel/types';
import { boundNames, isFunction, walk } from './syntax-tree';

function declaredBy(statement: Node | null | undefined): string[] {
  if (statement?.type === 'ExportNamedDeclaration') return declaredBy(statement.declaration);
  if (statement?.type !== 'VariableDeclaration' || statement.declare) return [];
  return statement.declarations.flatMap(({ id }) => boundNames(id));
}

function hoistedVars(body: Node): string[] {
  const names: string[] = [];
  walk(body, (node) => {
    if (node.type === 'VariableDeclaration' && node.kind === 'var') names.push(...declaredBy(node));
    return !isFunction(node);
  });
  return names;
}

/** The variables that come into sight inside this node, for the debugger to show. */
export function variablesOf(node: Node): string[] {
  if (isFunction(node)) {
    const self = 'key' in node ? ['this'] : [];
    return [...self, ...node.params.flatMap(boundNames), ...hoistedVars(node.body)];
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
