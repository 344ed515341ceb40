import type { Node } from '@babel/types';
import { quote } from '../../../../program/problem';
import { contains, isCall, isMember, lastName } from '../../compile/syntax-tree';
import type { LikelyMistake, Subject } from './rule';
import { isEquality, userOf } from './usage';

/** It is used as nobody would use '0'. A call of the learner's own function is followed once. */
function isUsedAsItem(use: Node, subject: Subject, follow = true): boolean {
  const { code, scopes, kinds } = subject;
  const [user, child] = userOf(code, use);
  if (isMember(user)) {
    return user.object === child && (user.computed || !(lastName(user)! in String.prototype));
  }
  if (isEquality(user)) {
    const other = user.left === child ? user.right : user.left;
    return other.type === 'StringLiteral' && !/^\d*$/.test(other.value);
  }
  if (user.type === 'VariableDeclarator') return user.id.type.endsWith('Pattern');
  if (user.type === 'AssignmentExpression') {
    return user.operator === '+=' && kinds.valuesOf(user.left)[0]?.type === 'NumericLiteral';
  }
  if (!isCall(user)) return false;
  if (/^(move|look|paint|buildWall)$/.test(kinds.abilityOf(user.callee) ?? '')) return true;
  const parameter = scopes.functionOf(user.callee)?.params[
    (user.arguments as Node[]).indexOf(child)
  ];
  const uses = (follow && scopes.bindingOf(parameter)?.uses) || [];
  return uses.some((one) => isUsedAsItem(one, subject, false));
}

/** `for (const step in STEPS)`, where `step` is then taken for one of the steps. */
export function* keysAsItems(subject: Subject): Iterable<LikelyMistake> {
  const { code, scopes, kinds } = subject;
  for (const { left, right, body } of code.all('ForInStatement')) {
    const variable = left.type === 'VariableDeclaration' ? left.declarations[0]!.id : left;
    const uses = scopes.bindingOf(variable)?.uses ?? [];
    const wantsItem = (use: Node): boolean => contains(body, use) && isUsedAsItem(use, subject);
    if (kinds.of(right) !== 'array') continue;
    if (!variable.type.endsWith('Pattern') && !uses.some(wantsItem)) continue;
    const word = code.signBetween(left, 'in', right);
    yield {
      at: word ?? left,
      message: `With “in”, ${quote(code.textOf(variable))} gets the positions in ${quote(code.textOf(right))} as text ('0', '1', …), not its items. Write “of” to get the items of an array.`,
      meant: word && 'of',
    };
  }
}
