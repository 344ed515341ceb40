import type { Node } from '@babel/types';
import { quote } from '../../../../program/problem';
import {
  isCall,
  isFunction,
  isLoop,
  isMember,
  unwrap,
  type NodeOf,
} from '../../compile/syntax-tree';
import { BACKWARD_ARROW } from '../syntax/operators';
import type { Code } from './code';
import type { LikelyMistake, Subject } from './rule';
import { isCondition, isDiscarded, isEquality, isPlainValue } from './usage';

/** `while (next = queue.pop())` and a second pair of brackets are how it is done on purpose. */
function isDeliberate(node: NodeOf<'AssignmentExpression'>, subject: Subject): boolean {
  if (isPlainValue(node.right)) return false;
  const { code, scopes, kinds } = subject;
  const value = unwrap(node.right);
  // Only a call, or a step along a list or a chain of links, gives a loop something new each time.
  const names = code.textOf(value).split(/[^\w$]/);
  const advances = isCall(value)
    ? !kinds.asksMaze(value)
    : isMember(value) && (value.computed || names.includes(code.textOf(node.left)));
  // A variable that was made without a value is there to be filled.
  const made = scopes.bindingOf(node.left)?.declaration;
  const isBlank =
    made?.type === 'VariableDeclarator' &&
    !made.init &&
    !('left' in code.parentOf(code.parentOf(made)));
  return !!node.extra?.parenthesized || (advances && (isBlank || isLoop(code.parentOf(node))));
}

/** `if (n = 3)`, `if (n =! 3)` and `n =+ 1`. */
export function* wrongAssignments(subject: Subject): Iterable<LikelyMistake> {
  const { code } = subject;
  for (const node of code.all('AssignmentExpression')) {
    if (node.operator !== '=') continue;
    const sign = code.signBetween(node.left, '=', node.right);
    const joined = sign && /^=([!+-]) /.exec(code.file.text.slice(sign.start!, sign.start! + 3));
    const pair = sign && { start: sign.start, end: sign.start! + 2 };
    if (isCondition(code, node) && !isDeliberate(node, subject)) {
      if (pair && code.textOf(pair) === '=!') {
        const message = 'TypeScript has no “=!”. For “is not equal to”, write “!==”.';
        yield { at: pair, message, meant: '!==' };
        continue;
      }
      const message = `A single “=” changes ${quote(code.textOf(node.left))} instead of testing it. To compare, write “===”.`;
      yield { at: sign ?? node, message, meant: sign && '===' };
    } else if (joined && pair && joined[1] !== '!' && code.file.text[sign.start! - 1] === ' ') {
      const meant = `${joined[1]}=`;
      const message = `${quote(`=${joined[1]}`)} forgets the old value. To build on it, write ${quote(meant)}.`;
      yield { at: pair, message, meant };
    }
  }
}

/** In `const far = n => 3`, an `n` that hides a variable and is never used was meant as that variable. */
export function isMeantAsTest(node: Node, { code, scopes }: Subject): boolean {
  if (node.type !== 'ArrowFunctionExpression' || node.body.type === 'BlockStatement') return false;
  const [only] = node.params;
  if (only?.type !== 'Identifier' || only.start !== node.start) return false;
  const parent = code.parentOf(node);
  const uses = (parent.type === 'VariableDeclarator' && scopes.bindingOf(parent.id)?.uses) || [];
  const tested = uses.length > 0 && uses.every((use) => isCondition(code, use));
  const returned = parent.type === 'ReturnStatement' && node.body.type === 'NumericLiteral';
  if (!(tested || returned) || scopes.bindingOf(only)!.uses.length > 0) return false;
  return !!scopes.lookUp(only.name, node);
}

/** `if (n => 3)`, which parses as a function. */
export function* arrowsAsTests(subject: Subject): Iterable<LikelyMistake> {
  const { code } = subject;
  for (const node of code.all('ArrowFunctionExpression')) {
    const [only] = node.params;
    if (!only || !(isCondition(code, node) || isMeantAsTest(node, subject))) continue;
    const sign = code.signBetween(only, '=>', node.body);
    yield { at: sign ?? node, message: BACKWARD_ARROW, meant: sign && '>=' };
  }
}

/** The last comparison in `a === 1 || a === 2 || 3`. */
function lastComparison(node: Node, joiner: string): NodeOf<'BinaryExpression'> | null {
  while (node.type === 'LogicalExpression') {
    node = isPlainValue(node.right) && node.operator === joiner ? node.left : node.right;
  }
  return isEquality(node) ? node : null;
}

/** `d === 'l' || 'r'` and `d !== 'l' || d !== 'r'`. */
export function* halfComparisons(subject: Subject): Iterable<LikelyMistake> {
  const { code } = subject;
  for (const node of code.all('LogicalExpression')) {
    const { left, right, operator } = node;
    const isWord = right.type === 'StringLiteral' || right.type === 'NumericLiteral';
    const parent = code.parentOf(node);
    const value = code.textOf(right);
    const grouped = isEquality(parent) || (parent.type === 'SwitchCase' && parent.test === node);
    if (isWord && isPlainValue(left) && grouped) {
      const advice =
        parent.type === 'SwitchCase'
          ? 'Give each value a “case” of its own'
          : 'Compare with each value in turn';
      yield {
        at: node,
        message: `${quote(code.textOf(node))} is just one of its two values. ${advice}.`,
      };
      continue;
    }
    const test =
      (isWord || isEquality(right)) && operator !== '??' && lastComparison(left, operator);
    if (!test || !isPlainValue(test.right)) continue;
    const compared = code.textOf(test.left);
    // `n === 1 && 'one'` picks a value, and is a test only where a test is asked for.
    if (isWord && (operator === '||' || isCondition(code, node))) {
      const whole = `${compared} ${test.operator} ${value}`;
      const message = `${quote(value)} on its own is not compared with anything. Each side of ${quote(operator)} needs a whole test: ${quote(whole)}.`;
      const sure = (operator === '||') === test.operator.startsWith('=') && !isCall(test.left);
      yield { at: right, message, meant: sure && whole };
    } else if (test === left && isEquality(right) && isHopeless(subject, test, operator, right)) {
      const [always, meant] = operator === '||' ? ['true', '&&'] : ['false', '||'];
      const sign = code.signBetween(left, operator, right);
      const message = `This is always ${always}, because ${quote(compared)} cannot be both values at once. Use ${quote(meant)}.`;
      yield { at: sign ?? node, message, meant: sign && meant };
    }
  }
}

function isHopeless(
  { code, kinds }: Subject,
  left: NodeOf<'BinaryExpression'>,
  joiner: string,
  right: NodeOf<'BinaryExpression'>,
): boolean {
  const wanted = joiner === '||' ? '!' : '=';
  const compared = code.textOf(left.left);
  // Any other call may answer differently the second time.
  const asked = kinds.asksMaze(left.left) ? compared.replace(/\([^()+-]*\)$/, '') : compared;
  const steady = !/[(+-]/.test(asked);
  const differ =
    'value' in left.right && 'value' in right.right && left.right.value !== right.right.value;
  const alike = left.operator[0] === wanted && right.operator[0] === wanted;
  return alike && steady && differ && compared === code.textOf(right.left);
}

/** At a function's end, or just under a `return`, a lost value has a message of its own. */
function isMeantAsAnswer(code: Code, node: Node): boolean {
  const statement = code.parentOf(node);
  if (code.file.text.slice(0, statement.start!).trimEnd().endsWith('return')) return true;
  return isFunction(code.parentOf(code.parentOf(statement))) && !code.following(statement);
}

/** `0 < n < 5`, and `n === 3;` or `n + 1;` as a statement. */
export function* idleComparisons({ code }: Subject): Iterable<LikelyMistake> {
  const orders = (node: Node): boolean =>
    node.type === 'BinaryExpression' && /^[<>]=?$/.test(node.operator);
  for (const node of code.all('BinaryExpression')) {
    if (orders(node) && orders(node.left)) {
      const message =
        'TypeScript cannot chain comparisons. Join two tests with “&&”, as in “0 < n && n < 5”.';
      yield { at: node, message };
    } else if (isEquality(node) && isDiscarded(code, node) && !isCall(node.left)) {
      const message = `${quote(node.operator)} only compares, and here the answer is thrown away. To give a variable a value, use a single “=”.`;
      yield { at: node, message };
    } else if (
      /^[-+*/]$/.test(node.operator) &&
      isDiscarded(code, node) &&
      !isMeantAsAnswer(code, node)
    ) {
      const message = `This works out a value and then throws it away. To change a variable, write ${quote(`${node.operator}=`)}.`;
      yield { at: node, message };
    }
  }
}
