import type { Node } from '@babel/types';
import { ABILITIES, ABILITY_NAMES, type AbilityName } from '../../../../program/abilities';
import type { Ability } from '../../../../program/ability';
import { parametersOf, withoutModifiers } from '../../compile/functions';
import {
  isCall,
  isFunction,
  isMember,
  lastName,
  unwrap,
  type FunctionNode,
  type NodeOf,
} from '../../compile/syntax-tree';
import type { Code } from './code';
import { ownerOfThis, type Members } from './members';
import type { Binding, Scopes } from './scopes';
import { isAssigned, userOf } from './usage';

export type Kind = 'maze' | 'array' | 'set' | 'map' | 'string';

/** A node is the learner's own class, for one of its instances, or an object written out. */
type Shape = Kind | Node;

/** A variable, a parameter or a field. */
interface Holder {
  /** All that is put in it. Null stands for a value that cannot be seen. */
  values: (Node | null)[];
  shape?: Shape | null;
}

const table = (kinds: Record<string, Kind>): Map<string | null, Kind> =>
  new Map(Object.entries(kinds));

const GLOBAL_TYPES = table({ Maze: 'maze', Array: 'array', Set: 'set', Map: 'map' });
/** Called on a value of this kind, these give another of the same kind. */
const KEEPS_KIND = table({
  trim: 'string',
  toLowerCase: 'string',
  toUpperCase: 'string',
  filter: 'array',
  map: 'array',
  sort: 'array',
});
/** Following values further than these would make a large program slow. */
const MAX_VALUES = 300;
const MAX_DEPTH = 20;

function isNothing(node: Node): boolean {
  return /^(NullLiteral|TSNullKeyword|TSUndefinedKeyword)$/.test(node.type);
}

/**
 * Works out what an expression holds, in any file of the program. It trusts only declarations,
 * written types and the abilities' signatures, and answers where every way of filling it agrees.
 */
export class Kinds {
  readonly #holders = new Map<Binding | Node[], Holder>();
  readonly #shapes = new Map<Node, Shape | null>();
  #depth = 0;

  constructor(
    private readonly code: Code,
    private readonly scopes: Scopes,
    private readonly members: Members,
    private readonly controller: FunctionNode | null,
  ) {}

  of(node: Node): Kind | null {
    const shape = this.#shapeOf(node);
    return typeof shape === 'string' ? shape : null;
  }

  /** The ability that `maze.moveUp` names. */
  abilityOf(node: Node): AbilityName | null {
    const name = lastName(node) as AbilityName;
    const named = isMember(node) && ABILITY_NAMES.includes(name);
    return named && this.of(node.object) === 'maze' ? name : null;
  }

  /** It calls an ability that only answers a question, so asking again gives the same answer. */
  asksMaze(node: Node): boolean {
    const name = isCall(node) && this.abilityOf(node.callee);
    return !!name && !!(ABILITIES[name] as Ability).sensor;
  }

  /** The learner's own function or method that this is sure to stand for. */
  functionOf(node: Node): FunctionNode | null {
    if (!isMember(node)) return this.scopes.functionOf(node);
    const [only, other] = this.#definitionsOf(node);
    const isMethod = only && isFunction(only) && 'kind' in only && only.kind === 'method';
    return isMethod && !other && !this.#mayBeReplaced(node) ? only : null;
  }

  /** The program itself may put this member on the value, as in `maze.dash = …`. */
  isAdded(member: NodeOf<'MemberExpression'>): boolean {
    const writes = this.members.definitionsOf(null, lastName(member)).filter(isMember);
    const reaches = ({ object }: typeof member): boolean =>
      lastName(object) === 'prototype' || this.of(object) === this.of(member.object);
    return writes.length > MAX_VALUES || writes.some(reaches);
  }

  /** Where a class or an object gets this member, which may be from a class that it extends. */
  definitionsIn(owner: Shape | null, name: string | null): Node[] {
    for (let depth = 0; owner && typeof owner !== 'string' && depth < MAX_DEPTH; depth++) {
      const found = this.members.definitionsOf(owner, name);
      if (found.length > 0) return found;
      owner = 'superClass' in owner && owner.superClass ? this.#ofClass(owner.superClass) : null;
    }
    return [];
  }

  /** All that is ever put in this variable or field. */
  valuesOf(node: Node): (Node | null)[] {
    return this.#holderOf(node)?.values ?? [null];
  }

  #shapeOf(node: Node): Shape | null {
    if (this.#shapes.has(node) || this.#depth === MAX_DEPTH) return this.#shapes.get(node) ?? null;
    this.#depth++;
    const holder = this.#holderOf(unwrap(node));
    const shape = holder?.shape === undefined ? this.#follow(node) : holder.shape;
    if (holder) holder.shape = shape;
    this.#shapes.set(node, shape);
    this.#depth--;
    return shape;
  }

  #follow(first: Node): Shape | null {
    const shapes = new Set<Shape | null>();
    const values = new Set<Node | null>([first]);
    for (const value of values) {
      if (!value) return null;
      const node = unwrap(value);
      const holder = this.#holderOf(node);
      const method = isCall(node) && isMember(node.callee) ? node.callee : null;
      const kept = KEEPS_KIND.get(lastName(method));
      if (holder?.shape !== undefined) shapes.add(holder.shape);
      else if (holder && values.size + holder.values.length > MAX_VALUES) return null;
      else if (holder) holder.values.forEach((one) => values.add(one));
      else if (method && kept) {
        // The answer holds only if what is before the dot turns out to be of that kind too.
        shapes.add(kept);
        values.add(method.object);
      } else if (!isNothing(node)) shapes.add(this.#ofValue(node));
      if (shapes.has(null) || shapes.size > 1) return null;
    }
    return [...shapes][0] ?? null;
  }

  /** Undefined if no type is written, or one that says nothing. */
  #ofAnnotation(annotation: Node | null | undefined): Shape | null | undefined {
    if (annotation?.type !== 'TSTypeAnnotation') return undefined;
    const written = annotation.typeAnnotation;
    if (written.type === 'TSAnyKeyword') return undefined;
    const choices = written.type === 'TSUnionType' ? written.types : [written];
    const [type, other] = choices.filter((one) => !isNothing(one));
    if (!type || other) return null;
    if (type.type === 'TSArrayType' || type.type === 'TSTupleType') return 'array';
    if (type.type === 'TSTypeOperator' && type.operator === 'readonly') return 'array';
    if (type.type === 'TSStringKeyword') return 'string';
    if (type.type !== 'TSTypeReference') return null;
    return this.#ofClass(type.typeName, this.scopes.typeNamed(type.typeName, annotation));
  }

  #ofClass(name: Node, own = this.scopes.originOf(name)): Shape | null {
    if (own) return own.declaration.type === 'ClassDeclaration' ? own.declaration : null;
    return (name.type === 'Identifier' && GLOBAL_TYPES.get(name.name)) || null;
  }

  #ofValue(node: Node): Shape | null {
    if (node.type === 'ArrayExpression') return 'array';
    if (node.type === 'StringLiteral' || node.type === 'TemplateLiteral') return 'string';
    if (node.type === 'ObjectExpression') return node;
    if (node.type === 'ThisExpression') return ownerOfThis(this.code, node);
    if (node.type === 'NewExpression') return this.#ofClass(node.callee);
    return isCall(node) ? this.#ofAnswer(node.callee) : null;
  }

  #ofAnswer(callee: Node): Shape | null {
    if (/^(prompt|String)$/.test(this.scopes.globalName(callee) ?? '')) return 'string';
    const ability = this.abilityOf(callee);
    const result = ability && ABILITIES[ability].result;
    if (result === 'sight' || result === 'facing' || result === 'text') return 'string';
    if (result === 'pearls' || result === 'hunters') return 'array';
    const builtIn = isMember(callee) && `${this.of(callee.object)}.${lastName(callee)}`;
    if (builtIn === 'array.join') return 'string';
    if (builtIn === 'string.split') return 'array';
    return this.#ofAnnotation(this.functionOf(callee)?.returnType) ?? null;
  }

  #definitionsOf(member: NodeOf<'MemberExpression'>): Node[] {
    const name = lastName(member);
    return this.members.names.has(name)
      ? this.definitionsIn(this.#shapeOf(member.object), name)
      : [];
  }

  #mayBeReplaced(member: Node): boolean {
    return this.members.definitionsOf(null, lastName(member)).length > 0;
  }

  #holderOf(node: Node): Holder | undefined {
    const isField = isMember(node) && node.object.type === 'ThisExpression';
    const key = isField ? this.#definitionsOf(node) : this.scopes.originOf(node);
    if (!key || (Array.isArray(key) && key.length === 0)) return undefined;
    if (!this.#holders.has(key)) {
      // Reading a parameter looks at calls, which may lead back to that parameter.
      this.#holders.set(key, { values: [null] });
      this.#holders.set(key, Array.isArray(key) ? this.#field(node, key) : this.#variable(key));
    }
    return this.#holders.get(key);
  }

  #field(member: Node, definitions: Node[]): Holder {
    const values = definitions.flatMap((one) => {
      if (isMember(one)) return this.#assignedTo(one);
      if ('value' in one) return (one.value as Node | null) ?? [];
      return one.type.endsWith('Property') ? [] : one;
    });
    const [type] = definitions.flatMap(
      (one) => ('typeAnnotation' in one && one.typeAnnotation) || [],
    );
    return {
      values: this.#mayBeReplaced(member) ? [null] : values,
      shape: this.#ofAnnotation(type),
    };
  }

  #variable({ id, declaration, kind, uses }: Binding): Holder {
    let values: (Node | null)[] = [null];
    let isMaze = false;
    if (kind === 'parameter' && isFunction(declaration)) {
      const index = parametersOf(declaration).map(withoutModifiers).indexOf(id);
      isMaze = index === 0 && declaration === this.controller;
      if (index >= 0 && !isMaze) values = this.#argumentsFor(declaration, index);
    } else if (declaration.type === 'VariableDeclarator' && declaration.id === id) {
      const loop = this.code.parentOf(this.code.parentOf(declaration));
      values = declaration.init || 'left' in loop ? [declaration.init ?? null] : [];
    }
    const assigned = uses.flatMap((use) => this.#assignedTo(use));
    return {
      values: [...values, ...assigned],
      shape: isMaze && assigned.length === 0 ? 'maze' : this.#ofAnnotation(id.typeAnnotation),
    };
  }

  #assignedTo(target: Node): (Node | null)[] {
    if (!isAssigned(this.code, target)) return [];
    const [user] = userOf(this.code, target);
    return [user.type === 'AssignmentExpression' && user.operator === '=' ? user.right : null];
  }

  #argumentsFor(callee: FunctionNode, index: number): (Node | null)[] {
    const mentions = this.#mentionsOf(callee);
    if (mentions.length === 0) return [null];
    return mentions.map((mention) => {
      const call = mention && this.code.parentOf(mention);
      if (!call || !(isCall(call) || call.type === 'NewExpression') || call.callee !== mention)
        return null;
      const isSpread = call.arguments.some(({ type }) => type === 'SpreadElement');
      return isSpread ? null : (call.arguments[index] ?? null);
    });
  }

  /** The places from which a function can be called. Null stands for any that cannot be seen. */
  #mentionsOf(callee: FunctionNode): (Node | null)[] {
    const { code, scopes } = this;
    if (!('key' in callee)) return scopes.mentionsOf(scopes.nameOf(callee));
    if (callee.kind === 'constructor') {
      const owner = code.parentOf(code.parentOf(callee));
      return scopes.mentionsOf(scopes.bindingOf('id' in owner ? owner.id : null));
    }
    const members = this.members.mentionsOf(lastName(callee.key));
    if (members.length > MAX_VALUES) return [null];
    return members
      .filter(({ object }) => !this.of(object))
      .map((member) => (this.functionOf(member) === callee ? member : null));
  }
}
