import type { Node } from '@babel/types';
import { parametersOf, withoutModifiers } from '../../compile/functions';
import { lastName, type FunctionNode, type NodeOf } from '../../compile/syntax-tree';
import { plural, quote } from '../../../../program/problem';
import { keptIn } from '../../kept-in';
import type { LikelyMistake, Subject } from './rule';
import { isCondition, isEquality, isPlainValue, userOf } from './usage';

type Call = NodeOf<'CallExpression' | 'NewExpression'>;

/** The learner's function that the call is sure to reach. */
function functionCalled({ type, callee }: Call, subject: Subject): FunctionNode | null {
  const { scopes, kinds, members } = subject;
  if (type !== 'NewExpression') return kinds.functionOf(callee);
  const owner = scopes.originOf(callee)?.declaration;
  const [made] = owner ? members.definitionsOf(owner, 'constructor') : [];
  return made?.type === 'ClassMethod' ? made : scopes.functionOf(callee);
}

/** Stored, compared or passed on, a value may be missing without harm. */
function isHandedOn(use: Node, { code, kinds }: Subject): boolean {
  const [user, child] = userOf(code, use);
  if ('callee' in user) return user.callee !== child && !kinds.abilityOf(user.callee);
  if (user.type === 'AssignmentExpression') return user.operator === '=';
  return isEquality(user) || /^(ObjectProperty|ArrayExpression|SpreadElement)$/.test(user.type);
}

/** Plain JavaScript marks no parameter as optional: it asks whether the value is there. */
function allowsForAbsence(use: Node, { code }: Subject): boolean {
  const [user, child] = userOf(code, use);
  if (isEquality(user)) return !isPlainValue(user.left === child ? user.right : user.left);
  if (user.type === 'UnaryExpression' && user.operator === 'typeof') return true;
  if (user.type === 'AssignmentExpression') return /^(\?\?|\|\|)=$/.test(user.operator);
  return /^(Logical|Optional)/.test(user.type) || isCondition(code, use);
}

function isNeeded(parameter: Node, subject: Subject): boolean {
  const name = withoutModifiers(parameter);
  if (name.type !== 'Identifier') return /^(Array|Object)Pattern$/.test(name.type);
  const { code, scopes } = subject;
  if (name.optional || /\b(void|undefined)$/.test(code.textOf(name))) return false;
  const uses = scopes.bindingOf(name)?.uses ?? [];
  const isUsed =
    name !== parameter || uses.some((use) => name.typeAnnotation ?? !isHandedOn(use, subject));
  return isUsed && !uses.some((use) => allowsForAbsence(use, subject));
}

/** `around('right')`, for `function around(maze, way)`. */
export function* missingArguments(subject: Subject): Iterable<LikelyMistake> {
  const { code } = subject;
  const needs = new Map<FunctionNode, Node[]>();
  for (const call of code.all('CallExpression', 'NewExpression')) {
    const called = functionCalled(call, subject);
    if (!called || !code.holds(called)) continue;
    const needed = keptIn(needs, called, () => {
      const all = parametersOf(called);
      return all.slice(0, all.findLastIndex((one) => isNeeded(one, subject)) + 1);
    });
    const given = call.arguments;
    if (given.length >= needed.length || given.some(({ type }) => type === 'SpreadElement'))
      continue;
    const names = needed.map((one) => lastName(withoutModifiers(one)) ?? '…');
    const header = `${code.textOf(call.callee)}(${names.join(', ')})`;
    yield {
      at: call,
      message: `${quote(header)} needs ${plural(needed.length, 'value')}, but this call gives ${given.length || 'none'}. Give one for each parameter, in the same order.`,
      cause: { kind: 'missing-argument' },
      throws: called,
    };
  }
}
