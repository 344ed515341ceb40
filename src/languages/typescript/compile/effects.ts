// Tells code that does something from code that is only there to be seen.
import type { Node } from '@babel/types';
import { isCall, isFunction, unwrap, walk, type FunctionNode } from './syntax-tree';

const EFFECT =
  /^((Optional)?Call|New|TaggedTemplate|Assignment|Update|Yield|Await)Expression$|^ThrowStatement$/;
const JUMP = /^(Return|Break|Continue)Statement$/;

/** Whether the test holds for any node that runs with this one. */
export function holds(root: Node | null | undefined, test: (node: Node) => boolean): boolean {
  let isFound = false;
  if (root) walk(root, (node) => !isFunction(node) && !(isFound ||= test(node)));
  return isFound;
}

function isEffect(node: Node): boolean {
  if (node.type === 'ReturnStatement') return !!node.argument;
  return EFFECT.test(node.type) || (node.type === 'UnaryExpression' && node.operator === 'delete');
}

export function doesSomething(node: Node | null | undefined): boolean {
  return holds(node, isEffect);
}

/** To leave a loop or a function early is work for a branch. */
export function branchWorks(branch: Node): boolean {
  return holds(branch, (node) => isEffect(node) || JUMP.test(node.type));
}

/** The work may all be in the brackets, as in `while (maze.moveRight()) {}`. */
export function loopWorks(loop: Node & { body: Node }): boolean {
  if (doesSomething(loop.body) || ('test' in loop && doesSomething(loop.test))) return true;
  if (loop.type !== 'ForStatement' || !loop.update) return false;
  // A counter that the loop itself declares is gone when it ends.
  return loop.init?.type !== 'VariableDeclaration' || holds(loop.update, isCall);
}

export function functionWorks({ body, params }: FunctionNode): boolean {
  const setsFields = params.some(({ type }) => type === 'TSParameterProperty');
  return setsFields || body.type !== 'BlockStatement' || doesSomething(body);
}

/** As in `if (true)` and `if (1 < 2)`, which decide nothing. */
export function isFixed(test: Node): boolean {
  const isConstant = /^(Boolean|Numeric|String|Null)Literal$|^(Unary|Binary|Logical)Expression$/;
  return !holds(unwrap(test), ({ type }) => !isConstant.test(type));
}
