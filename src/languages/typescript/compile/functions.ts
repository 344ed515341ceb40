import type { FunctionDeclaration, Node } from '@babel/types';
import type MagicString from 'magic-string';
import { DEEP_MARK, HOOK_PREFIX as $ } from '../hooks';
import { isFunction, lastName, walk, type FunctionNode } from './syntax-tree';

/** A function's body and all in it, but for the insides of other functions and of classes. */
export function ownNodes(node: FunctionNode): Node[] {
  const nodes: Node[] = [];
  walk(node.body, (inner) => {
    nodes.push(inner);
    return !isFunction(inner) && inner.type !== 'ClassBody';
  });
  return nodes;
}

/** TypeScript's `this: Type` is no parameter. */
export function parametersOf({ params }: FunctionNode): Node[] {
  return params.filter((one) => lastName(one) !== 'this');
}

/** A constructor's parameter without the `private` or `readonly` that makes it a field too. */
export function withoutModifiers(parameter: Node): Node {
  return parameter.type === 'TSParameterProperty' ? parameter.parameter : parameter;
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

/** Where a function's body starts, with the bracket of `() => ({})`. */
export function startOfBody({ body }: FunctionNode): number {
  return (body.extra?.parenStart as number | undefined) ?? body.start!;
}

/** A function's `length`. */
function lengthOf(node: FunctionNode): number {
  const real = parametersOf(node);
  const end = real.findIndex(({ type }) => type === 'AssignmentPattern' || type === 'RestElement');
  return end < 0 ? real.length : end;
}

/**
 * Turns `f(a, b = 1) {…}` into `f(_) { return deep(function* (a, b = 1) {…}, this, arguments) }`,
 * and returns the text that must follow it. Parameters and body stay together, so `var` and
 * defaults mean what they meant, and none of the learner's code runs before `deep` is reached.
 */
export function openGenerator(node: FunctionNode, text: MagicString): string {
  const [first] = node.params;
  const body = startOfBody(node);
  const start = `{return ${$}deep(function*(`;
  const close = (values: string): string => `,this,${values},"${DEEP_MARK}")}`;
  const isArrow = node.type === 'ArrowFunctionExpression';
  if (!first) {
    text.appendLeft(body, `${start})`);
    return close(isArrow ? '[]' : 'arguments');
  }
  const standIns = Array.from({ length: lengthOf(node) }, (_, index) => `${$}${index}`);
  const all = [...standIns, `...${$}rest`];
  if (isArrow) text.remove(node.start!, first.start!);
  text.appendLeft(first.start!, isArrow ? `(${all})=>${start}` : `${standIns})${start}`);
  text.remove(node.params.at(-1)!.end!, body).appendLeft(body, ')');
  return close(isArrow ? `[${all}]` : 'arguments');
}

/** The function that `openAssignment` puts around a declaration. */
export function assignerOf(node: FunctionDeclaration): string {
  return `${$}declare${node.start}`;
}

/** Turns `function f() {}` into `function declare() { f = function () {}`, which a `}` must follow. */
export function openAssignment(node: FunctionDeclaration, name: string, text: MagicString): void {
  text.appendLeft(node.start!, `function ${assignerOf(node)}(){${name}=`);
  text.remove(node.id!.start!, node.id!.end!);
}
