import { quote } from '../../../../program/problem';
import { lastName, type NodeOf } from '../../compile/syntax-tree';
import { CONSOLE } from '../../console-methods';
import { changeTo, through, type Mistake } from '../mistake';
import { nearestNames } from '../spelling';
import type { LikelyMistake, Subject } from './rule';
import { callOf, isAssigned, userOf } from './usage';

interface BuiltIn {
  noun: string;
  members: string[];
  /** Its property that says how much it holds. */
  size?: string;
  /** By their names in Java, in Python or in another of these. */
  renamed: Record<string, string>;
}

const namesOf = Object.getOwnPropertyNames;

const BUILT_INS: Record<string, BuiltIn> = {
  array: {
    noun: 'An array',
    members: namesOf(Array.prototype),
    size: 'length',
    renamed: {
      append: 'push',
      add: 'push',
      offer: 'push',
      poll: 'shift',
      popleft: 'shift',
      contains: 'includes',
      has: 'includes',
      index: 'indexOf',
      get: 'at',
      copy: 'slice',
    },
  },
  set: {
    noun: 'A Set',
    members: namesOf(Set.prototype),
    size: 'size',
    renamed: { push: 'add', append: 'add', contains: 'has', includes: 'has', remove: 'delete' },
  },
  map: {
    noun: 'A Map',
    members: namesOf(Map.prototype),
    size: 'size',
    renamed: { put: 'set', containsKey: 'has', contains: 'has', includes: 'has', remove: 'delete' },
  },
  string: {
    noun: 'A string',
    members: namesOf(String.prototype),
    size: 'length',
    renamed: { lower: 'toLowerCase', upper: 'toUpperCase', strip: 'trim', contains: 'includes' },
  },
  console: {
    noun: 'The console',
    members: Object.keys(CONSOLE),
    renamed: { print: 'log', println: 'log', write: 'log', writeLine: 'log', WriteLine: 'log' },
  },
  Math: { noun: 'Math', members: namesOf(Math), renamed: {} },
};

type Member = NodeOf<'MemberExpression'>;

function javaEquals(node: Member, name: string, { code }: Subject): Mistake | null {
  const call = callOf(code, node);
  const [other] = call?.arguments ?? [];
  if (!call || !other) return null;
  const at = node.property;
  if (name !== 'equals') {
    return {
      at,
      message: `${quote(name)} is Java. In TypeScript, write “a.toLowerCase() === b.toLowerCase()”.`,
    };
  }
  const message = '“.equals” is Java. In TypeScript, compare strings and numbers with “===”.';
  if (other.type !== 'StringLiteral' && node.object.type !== 'StringLiteral')
    return { at, message };
  const [user] = userOf(code, call);
  const negated = user.type === 'UnaryExpression' && user.operator === '!';
  const [left, right] = [node.object, other].map((side) => code.textOf(side));
  const simple =
    !node.object.extra?.parenthesized && !/Binary|Logical|Conditional/.test(other.type);
  const fix = changeTo(negated ? user : call, `${left} ${negated ? '!==' : '==='} ${right}`);
  return { at, message, fix: simple && user.type !== 'BinaryExpression' ? fix : undefined };
}

function wrongMember(
  node: Member,
  name: string,
  builtIn: BuiltIn,
  { code }: Subject,
): Mistake | null {
  const { noun, members, size, renamed } = builtIn;
  const at = node.property;
  const call = callOf(code, node);
  if (size && /^(size|length|len)$/.test(name) && (call || name !== size)) {
    return {
      at,
      message: `${noun} tells how much it holds with ${quote(`.${size}`)}, with no brackets after it.`,
      fix: changeTo(through(at, call ?? at), size),
    };
  }
  if (members.includes(name) || name in {}) return null;
  const cause = `${noun} has no ${quote(name)}.`;
  if (size && name === 'isEmpty')
    return { at, message: `${cause} Write ${quote(`.${size} === 0`)}.` };
  const [meant, other] = Object.hasOwn(renamed, name)
    ? [renamed[name]]
    : nearestNames(name, members);
  if (!meant || other) return null;
  return { at, message: `${cause} Did you mean ${quote(meant)}?`, meant };
}

/** `.equals`, `list.append`, `list.size()`, `console.Log`. */
export function* wrongMembers(subject: Subject): Iterable<LikelyMistake> {
  const { code, kinds, scopes, members } = subject;
  const globals = new Set(scopes.undeclared);
  for (const node of code.all('MemberExpression')) {
    const name = lastName(node);
    if (!name || isAssigned(code, node)) continue;
    const { object } = node;
    const isGlobal = object.type === 'Identifier' && globals.has(object);
    const kind = isGlobal ? object.name : (kinds.of(object) ?? '');
    let mistake: Mistake | null = null;
    if (/^equals(IgnoreCase)?$/.test(name)) {
      if (kind === 'string' || !members.names.has(name)) mistake = javaEquals(node, name, subject);
    } else if (Object.hasOwn(BUILT_INS, kind) && (!isGlobal || !BUILT_INS[kind]!.size)) {
      mistake = wrongMember(node, name, BUILT_INS[kind]!, subject);
    }
    if (mistake && !kinds.isAdded(node))
      yield { ...mistake, cause: { kind: 'not-a-function' }, throws: !!callOf(code, node) };
  }
}
