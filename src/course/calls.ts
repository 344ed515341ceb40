import { parseExpression } from '@babel/parser';
import type { Node } from '@babel/types';
import { InputError } from '../maze/input-error';
import type { Json } from '../program/job';
import type { GoalSettings } from './goals';
import { smallestCallFirst, type WrittenCall } from './lesson';

export interface TestCall {
  call: WrittenCall;
  isShown: boolean;
  secret: boolean;
}

function entryOf(node: Node): [string, Json] {
  if (node.type !== 'ObjectProperty' || node.computed) throw new SyntaxError();
  const { key, value } = node;
  return [key.type === 'Identifier' ? key.name : String(dataOf(key)), dataOf(value)];
}

function dataOf(node: Node | null): Json {
  if (node?.type === 'NullLiteral') return null;
  if (node?.type === 'StringLiteral' || node?.type === 'BooleanLiteral') return node.value;
  if (node?.type === 'NumericLiteral' && Number.isFinite(node.value)) return node.value;
  if (node?.type === 'ArrayExpression') return node.elements.map(dataOf);
  if (node?.type === 'ObjectExpression') return Object.fromEntries(node.properties.map(entryOf));
  if (node?.type === 'UnaryExpression' && node.operator === '-') {
    const number = dataOf(node.argument);
    if (typeof number === 'number') return 0 - number;
  }
  throw new SyntaxError();
}

/** Reads a call such as `reverse('fin')`, and runs none of it. Throws InputError. */
export function readCall(text: string): WrittenCall {
  try {
    const call = parseExpression(text.replace(/;\s*$/, ''));
    if (call.type !== 'CallExpression' || call.callee.type !== 'Identifier')
      throw new SyntaxError();
    const args = call.arguments.map(dataOf);
    return { name: call.callee.name, args, text: text.slice(call.start!, call.end!) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(
      `the call ${text} cannot be read. Write it in quotes, as in "repeat('fin', 2)". Its arguments can be numbers, text in quotes, true, false, null, and arrays or objects of those.`,
    );
  }
}

/** A goal's calls, each one once: smallest first, and the private ones last. */
export function callsOf({ calls }: GoalSettings): TestCall[] {
  const unique = new Map<string, TestCall>();
  for (const list of ['shown', 'hidden', 'private'] as const) {
    for (const call of (calls?.[list] ?? []).map(readCall)) {
      const key = JSON.stringify([call.name, call.args]);
      if (!unique.has(key))
        unique.set(key, { call, isShown: list === 'shown', secret: list === 'private' });
    }
  }
  return [...unique.values()].sort(
    (a, b) => Number(a.secret) - Number(b.secret) || smallestCallFirst(a.call, b.call),
  );
}
