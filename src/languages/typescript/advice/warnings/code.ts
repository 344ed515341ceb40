import type { Node } from '@babel/types';
import type { ParsedFile } from '../../compile/parse';
import { walk, type NodeOf } from '../../compile/syntax-tree';
import { keptIn } from '../../kept-in';
import type { Span } from '../mistake';

/** The TypeScript nodes that hold code which runs. The others are only types. */
const RUNS =
  /^TS(As|Satisfies|NonNull|Instantiation)Expression$|^TS(TypeAssertion|ParameterProperty|Enum|Module)/;

/** Of all files, so that a value can be followed from one into another. */
const PARENTS = new WeakMap<Node, Node>();

/** A file's tree, walked once so that each rule can go straight to the nodes that it is about. */
export class Code {
  readonly #following = new Map<Node, Node | undefined>();
  readonly #byType = new Map<string, Node[]>();

  constructor(readonly file: ParsedFile) {
    walk(file.tree, (node, parent) => {
      PARENTS.set(node, parent ?? node);
      // The walk stays out of types, yet an exported type's name must lead to its file.
      if ('id' in node && node.id) PARENTS.set(node.id, node);
      keptIn(this.#byType, node.type, () => []).push(node);
      return !node.type.startsWith('TS') || RUNS.test(node.type);
    });
  }

  all<Type extends Node['type']>(...types: Type[]): NodeOf<Type>[] {
    return types.flatMap((type) => this.#byType.get(type) ?? []) as NodeOf<Type>[];
  }

  /** The top of the tree is its own parent. */
  parentOf(node: Node): Node {
    return PARENTS.get(node) ?? this.file.tree;
  }

  /** The nearest node above that passes the test, or else the top of the tree. */
  above(node: Node, test: (node: Node) => boolean): Node {
    do node = this.parentOf(node);
    while (node.type !== 'Program' && !test(node));
    return node;
  }

  /** The node is in this file, and not in another of the program. */
  holds(node: Node): boolean {
    return this.above(node, () => false) === this.file.tree;
  }

  textOf({ start, end }: Span): string {
    return this.file.text.slice(start!, end!);
  }

  /** The stretch of the first `sign` between two nodes, unless a comment there might hold it. */
  signBetween(left: Node, sign: string, right: Node): Span | null {
    const between = this.file.text.slice(left.end!, right.start!);
    const start = left.end! + between.indexOf(sign);
    return between.includes('/') ? null : { start, end: start + sign.length };
  }

  /** The statement after this one in the same list. */
  following(statement: Node): Node | undefined {
    const parent = this.parentOf(statement);
    const list = parent.type === 'SwitchCase' ? parent.consequent : 'body' in parent && parent.body;
    if (Array.isArray(list) && !this.#following.has(statement)) {
      list.forEach((one, index) => this.#following.set(one, list[index + 1]));
    }
    return this.#following.get(statement);
  }
}
