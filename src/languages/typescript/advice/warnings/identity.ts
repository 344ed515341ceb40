import type { Node } from '@babel/types';
import {
  contains,
  isCall,
  isFunction,
  isLoop,
  isMember,
  lastName,
  unwrap,
} from '../../compile/syntax-tree';
import { keptIn } from '../../kept-in';
import { returnsOf } from './flow';
import type { LikelyMistake, Subject } from './rule';
import { isAssigned, isDiscarded, isEquality, userOf } from './usage';

type Shape = 'array' | 'object';

const LOOKS_UP = /^(has|get|delete|includes|indexOf|lastIndexOf)$/;

/** The callee is such a method of a Set, a Map or an array, which keeps nothing that it is given. */
function looksUp(callee: Node, { kinds }: Subject): boolean {
  if (!isMember(callee) || !LOOKS_UP.test(lastName(callee) ?? '')) return false;
  return /^(set|map|array)$/.test(kinds.of(callee.object) ?? '');
}

function shapeOfLiteral(node: Node | null | undefined): Shape | null {
  const { type } = node ? unwrap(node) : { type: '' };
  if (type === 'ArrayExpression') return 'array';
  return type === 'ObjectExpression' ? 'object' : null;
}

function commonShape(shapes: (Shape | null)[]): Shape | null {
  return shapes.every(Boolean) ? (shapes[0] ?? null) : null;
}

/** Finds the values that are made anew, and so are never `===` to any other. */
class NewValues {
  readonly #subject: Subject;
  readonly #known = new Map<object, Shape | null>();
  readonly #sharing = new Map<Node, Node[]>();

  constructor(subject: Subject) {
    this.#subject = subject;
  }

  /** A literal, or a call of a function that returns only literals. */
  made(node: Node | null): Shape | null {
    const maker = node && isCall(node) && this.#subject.scopes.functionOf(node.callee);
    if (!maker) return shapeOfLiteral(node);
    return keptIn(this.#known, maker, () => {
      if (maker.body.type !== 'BlockStatement') return shapeOfLiteral(maker.body);
      return commonShape(returnsOf(maker).map(({ argument }) => shapeOfLiteral(argument)));
    });
  }

  /** A variable that is only ever given values made for it. */
  held(node: Node): Shape | null {
    const { scopes, kinds } = this.#subject;
    const binding = scopes.originOf(node);
    if (!binding) return null;
    return keptIn(this.#known, binding, () =>
      commonShape(kinds.valuesOf(node).map((one) => this.made(one))),
    );
  }

  /** A new value that nothing else can have got hold of by the time that it is used here. */
  unshared(node: Node): Shape | null {
    const shape = this.held(node);
    if (!shape) return this.made(node);
    const { code, scopes } = this.#subject;
    const { id, uses, declaration, kind } = scopes.originOf(node)!;
    const round = (place: Node): Node => code.above(place, (one) => isLoop(one) || isFunction(one));
    const exported = code.parentOf(code.parentOf(declaration)).type.startsWith('Export');
    const onlyLater = (use: Node): boolean =>
      kind === 'variable' &&
      use.start! > node.start! &&
      round(node) === round(id) &&
      !this.#hoisted(use, id);
    const shared = keptIn(this.#sharing, id, () => uses.filter((use) => !this.#onlyReads(use)));
    return !exported && shared.every(onlyLater) ? shape : null;
  }

  /** A function written further down may still be called earlier. */
  #hoisted(use: Node, id: Node): boolean {
    return !contains(this.#subject.code.above(use, isFunction), id);
  }

  #onlyReads(use: Node): boolean {
    const { code, scopes } = this.#subject;
    const [user] = userOf(code, use);
    if (isCall(user))
      return (
        looksUp(user.callee, this.#subject) || scopes.globalName(user.callee) === 'console.log'
      );
    if (user.type === 'VariableDeclarator') return user.id.type !== 'Identifier';
    return isMember(user) || isEquality(user) || (isAssigned(code, use) && isDiscarded(code, user));
  }
}

/** `here === [0, 0]` and `seen.has([row, column])`. */
export function* comparedByIdentity(subject: Subject): Iterable<LikelyMistake> {
  const { code, scopes } = subject;
  const values = new NewValues(subject);
  for (const node of code.all('BinaryExpression')) {
    const { left, right } = node;
    const testsForNothing = [left, right].some((side) =>
      /^(null|undefined)$/.test(code.textOf(side)),
    );
    if (!isEquality(node) || testsForNothing) continue;
    if (scopes.originOf(left) && scopes.originOf(left) === scopes.originOf(right)) continue;
    const shape =
      (values.held(left) && values.held(right)) ?? values.unshared(left) ?? values.unshared(right);
    if (!shape) continue;
    const example =
      shape === 'array'
        ? 'a[0] === b[0] && a[1] === b[1]'
        : 'a.row === b.row && a.column === b.column';
    const message = `Two different ${shape}s are never equal, even with the same contents. Compare their parts, as in “${example}”.`;
    yield { at: node, message };
  }
  for (const { callee, arguments: given } of code.all('CallExpression')) {
    if (!given[0] || !looksUp(callee, subject)) continue;
    const shape = values.unshared(given[0]);
    if (!shape) continue;
    const message = `This ${shape} is never found, because two different ${shape}s are not equal even with the same contents. Store and look up a string instead, such as row + ',' + column.`;
    yield { at: given[0], message };
  }
}
