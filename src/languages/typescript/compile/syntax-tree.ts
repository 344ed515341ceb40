import type { Function as FunctionNode, Identifier, Node } from '@babel/types';

export type { FunctionNode };
export type NodeOf<Type extends Node['type']> = Extract<Node, { type: Type }>;
export type CallNode = NodeOf<'CallExpression' | 'OptionalCallExpression'>;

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

export function contains(outer: Node, inner: Node): boolean {
  return outer.start! <= inner.start! && inner.end! <= outer.end!;
}

export function isLoop(
  node: Node,
): node is Extract<Node, { type: `${'For' | 'While' | 'Do'}${string}` }> {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}

export function isMember(node: Node): node is NodeOf<'MemberExpression'> {
  return node.type === 'MemberExpression' || node.type === 'OptionalMemberExpression';
}

export function isCall(node: Node): node is CallNode {
  return node.type === 'CallExpression' || node.type === 'OptionalCallExpression';
}

/** Such as `x!`, `x as T` and `await x`, which all stand for `x`. */
export function wrapped(node: Node): Node | null {
  if (node.type === 'AwaitExpression') return node.argument;
  return node.type.startsWith('TS') && 'expression' in node ? (node.expression as Node) : null;
}

export function unwrap(node: Node): Node {
  for (let inner = wrapped(node); inner; inner = wrapped(node)) node = inner;
  return node;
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

/** The variables that a parameter or the left side of a declaration brings in. */
export function identifiersIn(pattern: Node | null | undefined): Identifier[] {
  if (!pattern) return [];
  if (pattern.type === 'Identifier') return [pattern];
  if (pattern.type === 'ArrayPattern') return pattern.elements.flatMap(identifiersIn);
  if (pattern.type === 'ObjectPattern') return pattern.properties.flatMap(identifiersIn);
  const { left, argument, parameter, value } = pattern as Partial<
    Record<'left' | 'argument' | 'parameter' | 'value', Node>
  >;
  return identifiersIn(left ?? argument ?? parameter ?? value);
}

export function boundNames(pattern: Node | null | undefined): string[] {
  return identifiersIn(pattern).map(({ name }) => name);
}
