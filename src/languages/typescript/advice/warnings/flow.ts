import type { Node, ReturnStatement } from '@babel/types';
import { ownNodes } from '../../compile/functions';
import { isLoop, walk, type FunctionNode } from '../../compile/syntax-tree';

/** A function's own `return` statements, without those of the functions inside it. */
export function returnsOf(node: FunctionNode): ReturnStatement[] {
  return ownNodes(node).filter((one) => one.type === 'ReturnStatement');
}

/** Whether a `break` in here leaves this very loop or switch. */
function isLeftByBreak(statement: Node): boolean {
  let found = false;
  walk(statement, (node) => {
    found ||= node.type === 'BreakStatement' && !node.label;
    const takesBreaks = isLoop(node) || node.type === 'SwitchStatement';
    return node === statement || !(found || takesBreaks || node.type.endsWith('Expression'));
  });
  return found;
}

function isAlwaysTrue(test: Node | null | undefined): boolean {
  return (
    !test || ((test.type === 'BooleanLiteral' || test.type === 'NumericLiteral') && !!test.value)
  );
}

/**
 * Whether the program can go on to the statement after this one. Where only the types could tell,
 * as in a switch that may have a case for every value, the answer is no: that never gives a warning.
 */
export function canFinish(statement: Node): boolean {
  switch (statement.type) {
    case 'ReturnStatement':
    case 'ThrowStatement':
    case 'BreakStatement':
    case 'ContinueStatement':
      return false;
    case 'BlockStatement':
      return statement.body.every(canFinish);
    case 'LabeledStatement':
      return canFinish(statement.body);
    case 'IfStatement':
      return (
        !statement.alternate || canFinish(statement.consequent) || canFinish(statement.alternate)
      );
    case 'WhileStatement':
    case 'ForStatement':
      return !isAlwaysTrue(statement.test) || isLeftByBreak(statement);
    case 'DoWhileStatement':
      return (
        (!isAlwaysTrue(statement.test) && canFinish(statement.body)) || isLeftByBreak(statement)
      );
    case 'SwitchStatement':
      return (
        isLeftByBreak(statement) || (statement.cases.at(-1)?.consequent ?? []).every(canFinish)
      );
    case 'TryStatement': {
      const { block, handler, finalizer } = statement;
      const tried = canFinish(block) || (!!handler && canFinish(handler.body));
      return tried && (!finalizer || canFinish(finalizer));
    }
    default:
      return true;
  }
}
