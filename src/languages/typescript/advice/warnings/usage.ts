import type { Node } from '@babel/types';
import { isCall, wrapped, type CallNode, type NodeOf } from '../../compile/syntax-tree';
import type { Code } from './code';

/** The node together with any `await`, `!` or `as` around it. */
function withWrappers(code: Code, node: Node): Node {
  while (wrapped(code.parentOf(node)) === node) node = code.parentOf(node);
  return node;
}

/** The node that uses this one's value, and the child through which it does. */
export function userOf(code: Code, node: Node): [user: Node, child: Node] {
  const child = withWrappers(code, node);
  return [code.parentOf(child), child];
}

/** The call that calls this node, if it is called. */
export function callOf(code: Code, node: Node): CallNode | null {
  const [user, child] = userOf(code, node);
  return isCall(user) && user.callee === child ? user : null;
}

/** It stands alone as a statement, so its value goes nowhere. */
export function isDiscarded(code: Code, node: Node): boolean {
  return userOf(code, node)[0].type === 'ExpressionStatement';
}

/** Its value is only asked whether it is true. */
export function isCondition(code: Code, node: Node): boolean {
  let [user, child] = userOf(code, node);
  while (user.type === 'LogicalExpression' && user.operator !== '??') {
    [user, child] = userOf(code, user);
  }
  if (user.type === 'UnaryExpression') return user.operator === '!';
  return user.type !== 'SwitchCase' && 'test' in user && user.test === child;
}

export function isAssigned(code: Code, node: Node): boolean {
  const [user, child] = userOf(code, node);
  switch (user.type) {
    case 'AssignmentExpression':
    case 'AssignmentPattern':
    case 'ForOfStatement':
    case 'ForInStatement':
      return user.left === child;
    case 'VariableDeclarator':
      return user.id === child;
    case 'ObjectProperty':
      return user.value === child && code.parentOf(user).type === 'ObjectPattern';
    default:
      return /^(UpdateExpression|ArrayPattern|RestElement)$/.test(user.type);
  }
}

type Equality = NodeOf<'BinaryExpression'> & { operator: '==' | '===' | '!=' | '!==' };

export function isEquality(node: Node): node is Equality {
  return node.type === 'BinaryExpression' && /^[=!]==?$/.test(node.operator);
}

export function isPlainValue({ type }: Node): boolean {
  return /^(String|Numeric|Boolean)Literal$/.test(type);
}

/** It is used as a number, a string or a boolean, which a function or `undefined` is not. */
export function needsPlainValue(code: Code, node: Node): boolean {
  const [user, child] = userOf(code, node);
  if (isEquality(user)) return isPlainValue(user.left === child ? user.right : user.left);
  switch (user.type) {
    case 'BinaryExpression':
      return user.operator !== 'in' && user.operator !== 'instanceof';
    case 'TemplateLiteral':
      return code.parentOf(user).type !== 'TaggedTemplateExpression';
    case 'SwitchStatement':
      return user.cases.some(({ test }) => test && isPlainValue(test));
    case 'AssignmentExpression':
      return /^[-+*/]=$/.test(user.operator);
    case 'UpdateExpression':
      return true;
    default:
      return isCondition(code, node);
  }
}
