import type { Node } from '@babel/types';
import { quote } from '../../../../program/problem';
import type { NodeOf } from '../../compile/syntax-tree';
import { after, before, fixBy, through, type Span } from '../mistake';
import type { LikelyMistake, Subject } from './rule';

function isBare(node: Node, operators: RegExp): node is NodeOf<'BinaryExpression'> {
  return (
    node.type === 'BinaryExpression' && operators.test(node.operator) && !node.extra?.parenthesized
  );
}

/** The part that was meant to be worked out first, if `??` or `||` is not given it. */
function meantFirst({ left, operator, right }: NodeOf<'LogicalExpression'>): Span | null {
  if (operator === '&&') return null;
  // A calculation always has a value, so `??` after one does nothing.
  if (operator === '??' && isBare(left, /^[-+*]$/)) return through(left.right, right);
  // Nobody calculates with 0 on purpose, while `?? 60 * 1000` is right.
  const operators = operator === '??' ? /^([-+*]|[<>]=?|[=!]==?)$/ : /^[-+*]$/;
  let first: Node = right;
  while (isBare(first, operators)) first = first.left;
  const isZero = first !== right && first.type === 'NumericLiteral' && first.value === 0;
  return isZero ? through(left, first) : null;
}

/** `counts.get(color) ?? 0 + 1` and `1 + counts.get(color) ?? 0`. */
export function* lateFallbacks({ code }: Subject): Iterable<LikelyMistake> {
  for (const node of code.all('LogicalExpression')) {
    const part = meantFirst(node);
    if (!part) continue;
    yield {
      at: node,
      message: `${quote(node.operator)} is done last, after the rest of this calculation. Add brackets: ${quote(`(${code.textOf(part)})`)}.`,
      fix: fixBy('Add the brackets', [before(part), '('], [after(part), ')']),
    };
  }
}
