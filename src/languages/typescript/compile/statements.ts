import type { Node } from '@babel/types';
import { isFunction, isLoop } from './syntax-tree';

/** Statements that do nothing at their own place, or whose loop test is their step. */
const STEPLESS =
  /^(Block|Empty|Try|While|DoWhile)Statement$|^(Function|Class|Import|ExportAll)Declaration$|^TS/;

export function takesStep(statement: Node): boolean {
  if (statement.type === 'LabeledStatement') return takesStep(statement.body);
  if ('declaration' in statement) return statement.declaration?.type === 'VariableDeclaration';
  return !STEPLESS.test(statement.type) && statement.type !== 'ExportNamedDeclaration';
}

/** It takes no step, but runs code, so an error there needs its line. */
export function runsWithoutStep(statement: Node): boolean {
  const node = ('declaration' in statement && statement.declaration) || statement;
  if (node.type === 'ClassDeclaration') return true;
  return statement.type === 'ExportDefaultDeclaration' && !isFunction(node);
}

/** A default export of these kinds gets the name "default". */
export function isNamedDefault(node: Node): boolean {
  return node.type === 'ArrowFunctionExpression' || (node.type === 'ClassDeclaration' && !node.id);
}

export function isListedStatement(node: Node, parent: Node): boolean {
  if (parent.type === 'SwitchCase') return node !== parent.test;
  const isList = ['Program', 'BlockStatement', 'StaticBlock'].includes(parent.type);
  return isList && !node.type.endsWith('Directive');
}

export function isBranch(node: Node, parent: Node): boolean {
  if (parent.type === 'IfStatement') return node !== parent.test;
  return isLoop(parent) && node === parent.body;
}

export function withoutLabels(statement: Node): Node {
  return statement.type === 'LabeledStatement' ? withoutLabels(statement.body) : statement;
}

/** The loop that a statement is, behind any labels. */
export function loopOf(statement: Node): Node | null {
  const node = withoutLabels(statement);
  return isLoop(node) ? node : null;
}
