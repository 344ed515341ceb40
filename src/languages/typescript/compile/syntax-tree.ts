import type { Function as FunctionNode, Node } from '@babel/types';

export type { FunctionNode };

function isNode(value: unknown): value is Node {
  return typeof (value as Node | null)?.type === 'string';
}

/** A node's children, in the order of the text. */
export function childrenOf(node: Node): Node[] {
  // Every walk comes through here, and `flat` takes several times as long.
  const children: Node[] = [];
  for (const value of Object.values(node)) {
    if (isNode(value)) children.push(value);
    else if (Array.isArray(value)) for (const item of value) if (isNode(item)) children.push(item);
  }
  return children.sort((a, b) => a.start! - b.start!);
}

/** Visits a node and all below it. Returning false from `visit` skips that node's children. */
export function walk(
  node: Node,
  visit: (node: Node, parent: Node | null) => unknown,
  parent: Node | null = null,
): void {
  if (visit(node, parent) === false) return;
  for (const child of childrenOf(node)) walk(child, visit, node);
}

export const FUNCTIONS = [
  'FunctionDeclaration',
  'FunctionExpression',
  'ArrowFunctionExpression',
  'ObjectMethod',
  'ClassMethod',
  'ClassPrivateMethod',
] as const;

export function isFunction(node: Node): node is FunctionNode {
  return (FUNCTIONS as readonly string[]).includes(node.type);
}

/** The last name in `queue`, `this.queue` or `this.#queue`. */
export function lastName(node: Node | null | undefined): string | null {
  switch (node?.type) {
    case 'Identifier':
      return node.name;
    case 'PrivateName':
      return `#${node.id.name}`;
    case 'MemberExpression':
    case 'OptionalMemberExpression':
      return node.computed ? null : lastName(node.property);
    default:
      return null;
  }
}

/** The names by which a function can be called: its own, and that of what it is stored in. */
export function functionNames(node: FunctionNode, parent: Node | null): string[] {
  const own = 'key' in node ? node.key : 'id' in node ? node.id : null;
  let holder: Node | null = null;
  if (parent?.type === 'VariableDeclarator') holder = parent.id;
  else if (parent?.type === 'AssignmentExpression') holder = parent.left;
  else if (parent && 'key' in parent && 'value' in parent) holder = parent.key;
  return [lastName(own), lastName(holder)].filter((name) => name !== null);
}

/** The variables that a parameter or the left side of a declaration brings in. */
export function boundNames(pattern: Node | null | undefined): string[] {
  switch (pattern?.type) {
    case 'Identifier':
      return [pattern.name];
    case 'AssignmentPattern':
      return boundNames(pattern.left);
    case 'RestElement':
      return boundNames(pattern.argument);
    case 'TSParameterProperty':
      return boundNames(pattern.parameter);
    case 'ArrayPattern':
      return pattern.elements.flatMap(boundNames);
    case 'ObjectPattern':
      return pattern.properties.flatMap(boundNames);
    case 'ObjectProperty':
      return boundNames(pattern.value);
    default:
      return [];
  }
}
