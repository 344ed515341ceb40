import type { Node } from '@babel/types';
import { lastName, type FunctionNode } from '../../compile/syntax-tree';
import { plural } from '../../problem';
import { quote } from '../finding';
import { isMember, type NodeOf } from './code';
import { NOT_A_FUNCTION, type Doubt, type Subject } from './rule';
import { isAssigned, isCondition, isEquality, isPlainValue, userOf } from './usage';

type Call = NodeOf<'CallExpression' | 'NewExpression'>;

function methodIn(body: Node, name: string | null, isStatic?: boolean): FunctionNode | undefined {
  return (body.type === 'ClassBody' ? body.body : []).find(
    (one): one is NodeOf<'ClassMethod'> =>
      one.type === 'ClassMethod' &&
      /^(method|constructor)$/.test(one.kind) &&
      !one.static === !isStatic &&
      lastName(one.key) === name,
  );
}

/** The function of this file that the call is sure to reach. */
function functionCalled({ type, callee }: Call, { code, scopes }: Subject): FunctionNode | null {
  if (isMember(callee) && callee.object.type === 'ThisExpression') {
    const caller = code.above(callee, (one) => /Method$|^Function|^Class/.test(one.type));
    if (caller.type !== 'ClassMethod') return null;
    return methodIn(code.parentOf(caller), lastName(callee), caller.static) ?? null;
  }
  const binding = scopes.bindingOf(callee);
  if (type === 'NewExpression' && binding?.declaration.type === 'ClassDeclaration') {
    return methodIn(binding.declaration.body, 'constructor') ?? null;
  }
  return scopes.functionOf(callee);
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
  const name = parameter.type === 'TSParameterProperty' ? parameter.parameter : parameter;
  if (name.type !== 'Identifier') return /^(Array|Object)Pattern$/.test(name.type);
  const { code, scopes } = subject;
  if (name.optional || /\b(void|undefined)$/.test(code.textOf(name))) return false;
  const uses = scopes.bindingOf(name)?.uses ?? [];
  const isUsed = uses.length > 0 || name !== parameter;
  return isUsed && !uses.some((use) => allowsForAbsence(use, subject));
}

function nameOf(parameter: Node): string {
  return (
    lastName(parameter.type === 'TSParameterProperty' ? parameter.parameter : parameter) ?? '…'
  );
}

/** `around('right')`, for `function around(maze, way)`. */
export function* missingArguments(subject: Subject): Iterable<Doubt> {
  const { code, scopes } = subject;
  const replaced = new Set(
    scopes.bindings.filter(({ uses }) => uses.some((use) => isAssigned(code, use))),
  );
  const needs = new Map<FunctionNode, Node[]>();
  for (const call of code.all('CallExpression', 'NewExpression')) {
    const called = functionCalled(call, subject);
    if (!called || replaced.has(scopes.bindingOf(call.callee)!)) continue;
    if (!needs.has(called)) {
      const parameters = called.params.filter((one) => lastName(one) !== 'this');
      const last = parameters.findLastIndex((one) => isNeeded(one, subject));
      needs.set(called, parameters.slice(0, last + 1));
    }
    const needed = needs.get(called)!;
    const given = call.arguments;
    if (given.length >= needed.length || given.some(({ type }) => type === 'SpreadElement'))
      continue;
    const header = `${code.textOf(call.callee)}(${needed.map(nameOf).join(', ')})`;
    yield {
      at: call,
      message: `${quote(header)} needs ${plural(needed.length, 'value')}, but this call gives ${given.length || 'none'}. Give one for each parameter, in the same order.`,
      raises: NOT_A_FUNCTION,
      raisesIn: called,
    };
  }
}
