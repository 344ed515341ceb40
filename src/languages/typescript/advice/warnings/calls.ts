import type { Node } from '@babel/types';
import { ABILITIES } from '../../../../program/abilities';
import { quote } from '../../../../program/problem';
import { contains, FUNCTIONS, isCall, isMember, lastName } from '../../compile/syntax-tree';
import { after, fixBy } from '../mistake';
import { isMeantAsTest } from './conditions';
import type { LikelyMistake, Subject } from './rule';
import { callOf, isAssigned, isDiscarded, needsPlainValue, userOf } from './usage';

const BUILT_IN_METHODS = /^(array\.(pop|shift)|string\.(trim|toLowerCase|toUpperCase))$/;

/** Whether the function that this names takes any arguments, or null if it may not be a function. */
function takesArguments(node: Node, subject: Subject): boolean | null {
  const { kinds, scopes, offered } = subject;
  const own = kinds.functionOf(node);
  if (own) return isMeantAsTest(own, subject) ? null : own.params.length > 0;
  const ability = kinds.abilityOf(node);
  if (ability) return offered.includes(ability) ? ABILITIES[ability].parameters.length > 0 : null;
  const builtIn = isMember(node) ? `${kinds.of(node.object)}.${lastName(node)}` : '';
  return BUILT_IN_METHODS.test(builtIn) || scopes.globalName(node) === 'Math.random' ? false : null;
}

function isWantedAsValue(node: Node, { code, scopes, kinds }: Subject): boolean {
  const [user, child] = userOf(code, node);
  const isArgument = isCall(user) && user.callee !== child;
  const taker =
    isArgument &&
    (kinds.abilityOf(user.callee) ?? scopes.globalName(user.callee) === 'console.log');
  return !!taker || needsPlainValue(code, node);
}

/** As in `const width = maze.getWidth`, where `width` is then used as a number and never called. */
function isStoredAsValue(node: Node, subject: Subject): boolean {
  const { code, scopes } = subject;
  const [user] = userOf(code, node);
  const uses = (user.type === 'VariableDeclarator' && scopes.bindingOf(user.id)?.uses) || [];
  return uses.length > 0 && uses.every((use) => isWantedAsValue(use, subject));
}

/** `maze.moveRight;` and `while (!maze.isDone)`. */
export function* missingBrackets(subject: Subject): Iterable<LikelyMistake> {
  const { code, scopes } = subject;
  for (const node of [
    ...code.all('MemberExpression'),
    ...scopes.bindings.flatMap(({ uses }) => uses),
  ]) {
    const takes = takesArguments(node, subject);
    if (takes === null || isAssigned(code, node)) continue;
    const wanted = isWantedAsValue(node, subject) || isStoredAsValue(node, subject);
    if (!wanted && !isDiscarded(code, node)) continue;
    const text = code.textOf(node);
    const effect = wanted ? 'is the function itself, not its answer' : 'does nothing';
    const shown = `${text}(${takes ? '…' : ''})`;
    yield {
      at: node,
      message: `Without brackets, ${quote(text)} ${effect}. To call it, write ${quote(shown)}.`,
      fix: takes ? undefined : fixBy('Add “()”', [after(node), '()']),
    };
  }
}

export function* neverCalled({ code, scopes, called }: Subject): Iterable<LikelyMistake> {
  // A file that exports nothing has its own message, which points at the same function.
  const exports = code.all('ExportDefaultDeclaration', 'ExportNamedDeclaration');
  if (exports.length + called.length === 0) return;
  for (const node of code.all(...FUNCTIONS)) {
    const name = scopes.nameOf(node);
    const isEmpty = node.body.type === 'BlockStatement' && node.body.body.length === 0;
    if (!name || name.kind === 'other' || isEmpty || called.includes(name.id.name)) continue;
    const declared = name.kind === 'function' ? node : code.parentOf(name.declaration);
    const exported = code.parentOf(declared).type.startsWith('Export');
    if (exported || name.uses.some((use) => !contains(node, use))) continue;
    const call = `${name.id.name}(${node.params.length > 0 ? '…' : ''});`;
    const message = `The function ${quote(name.id.name)} is never called, so its code never runs. Write ${quote(call)} where it should run.`;
    yield { at: { start: name.id.start, end: name.id.start! + name.id.name.length }, message };
  }
}

/** `maze.look('up');` and `command.toLowerCase();`. */
export function* unusedAnswers({ code, kinds, offered }: Subject): Iterable<LikelyMistake> {
  for (const node of code.all('MemberExpression')) {
    const call = callOf(code, node);
    if (!call || !isDiscarded(code, call)) continue;
    const name = kinds.abilityOf(node);
    const shown = quote(code.textOf(call));
    if (name && offered.includes(name) && kinds.asksMaze(call)) {
      const message = `${shown} only gives an answer, and here the answer is thrown away. Keep it in a variable, or test it with “if”.`;
      yield { at: call, message };
    } else if (
      kinds.of(node.object) === 'string' &&
      /^(trim|to\w+Case)$/.test(lastName(node) ?? '')
    ) {
      const message = `${shown} gives a new string and leaves the old one as it is. Keep the answer in a variable.`;
      yield { at: call, message };
    }
  }
}
