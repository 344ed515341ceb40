import type { Node } from '@babel/types';
import { isFunction, isMember, lastName, type NodeOf } from '../../compile/syntax-tree';
import { keptIn } from '../../kept-in';
import type { Code } from './code';
import { isAssigned } from './usage';

type Member = NodeOf<'MemberExpression'>;

/** The class or object whose `this` is meant here. There is none in a plain or a static function. */
export function ownerOfThis(code: Code, node: Node): Node | null {
  const member = code.above(
    node,
    (one) =>
      /^(Class\w*Property|StaticBlock)$/.test(one.type) ||
      (isFunction(one) && one.type !== 'ArrowFunctionExpression'),
  );
  if (member.type === 'ObjectMethod') return code.parentOf(member);
  return 'static' in member && !member.static ? code.parentOf(code.parentOf(member)) : null;
}

/** Where a program's classes and objects get their fields and methods. */
export class Members {
  /** Each name that any of them has, or that is assigned to anything. */
  readonly names = new Set<string | null>();
  readonly #definitions = new Map<Node | null, Map<string | null, Node[]>>();
  readonly #mentions = new Map<string | null, Member[]>();

  constructor(codes: Code[]) {
    for (const code of codes) {
      const inClass = ['ClassMethod', 'ClassPrivateMethod', 'ClassProperty'] as const;
      for (const node of code.all(...inClass, 'ClassPrivateProperty')) {
        const body = code.parentOf(node);
        this.#define(node.static ? body : code.parentOf(body), node.key, node);
      }
      for (const node of code.all('ObjectMethod', 'ObjectProperty')) {
        this.#define(code.parentOf(node), node.key, node);
      }
      for (const { parameter } of code.all('TSParameterProperty')) {
        const id = parameter.type === 'AssignmentPattern' ? parameter.left : parameter;
        this.#define(ownerOfThis(code, id), id, id);
      }
      for (const node of code.all('MemberExpression', 'OptionalMemberExpression')) {
        if (!isMember(node) || node.computed) continue;
        keptIn(this.#mentions, lastName(node), () => []).push(node);
        if (!isAssigned(code, node)) continue;
        const owner = node.object.type === 'ThisExpression' ? ownerOfThis(code, node) : null;
        this.#define(owner, node, node);
        // What a class gives to `this` may replace what the class that it extends put there.
        if (owner && 'superClass' in owner && owner.superClass) this.#define(null, node, node);
      }
    }
  }

  /** Its declarations and assignments. Under null are the assignments that might be to anything. */
  definitionsOf(owner: Node | null, name: string | null): Node[] {
    return this.#definitions.get(owner)?.get(name) ?? [];
  }

  /** Each `.name` in the program, whatever is before the dot. */
  mentionsOf(name: string | null): Member[] {
    return this.#mentions.get(name) ?? [];
  }

  #define(owner: Node | null, key: Node, node: Node): void {
    const name = lastName(key);
    if (!name || ('computed' in node && node.computed)) return;
    const owned = keptIn(this.#definitions, owner, () => new Map());
    keptIn(owned, name, () => []).push(node);
    this.names.add(name);
  }
}
