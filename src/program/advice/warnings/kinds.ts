import type { Node } from '@babel/types';
import { ABILITY_NAMES, type AbilityName } from '../../abilities';
import { isFunction, lastName, type FunctionNode } from '../../compile/syntax-tree';
import { isCall, isMember, unwrap, type Code } from './code';
import type { Binding, Scopes } from './scopes';
import { isAssigned, userOf } from './usage';

export type Kind = 'maze' | 'array' | 'set' | 'map' | 'string';

/** A variable, a parameter or a field of `this`: its written type, and all that is put in it. */
interface Holder {
  type: Node | null;
  /** Null stands for a value that cannot be seen. */
  values: (Node | null)[];
  kind?: Kind | null;
}

const NAMED: Record<string, Kind> = { Maze: 'maze', Array: 'array', Set: 'set', Map: 'map' };
const GIVES_STRING = /^(prompt|String|toLowerCase|toUpperCase|trim|join|look|squareAt)$/;
/** Following values further than this would make a large file slow. */
const MAX_VALUES_FOLLOWED = 300;

function typeOn(node: Node): Node | null {
  const annotation = 'typeAnnotation' in node ? node.typeAnnotation : null;
  return annotation?.type === 'TSTypeAnnotation' ? annotation.typeAnnotation : null;
}

function isNothing(node: Node): boolean {
  return /^(NullLiteral|TSNullKeyword|TSUndefinedKeyword)$/.test(node.type);
}

/** Works out what an expression holds, and answers only where every way of filling it agrees. */
export class Kinds {
  readonly #code: Code;
  readonly #scopes: Scopes;
  readonly #controller: FunctionNode | null;
  readonly #ownTypes: Set<string>;
  readonly #variables = new Map<Binding, Holder>();
  readonly #fields = new Map<string, Holder>();

  constructor(code: Code, scopes: Scopes, controller: FunctionNode | null) {
    this.#code = code;
    this.#scopes = scopes;
    this.#controller = controller;
    const types = code.all('TSInterfaceDeclaration', 'TSTypeAliasDeclaration');
    const classes = scopes.bindings.filter(({ kind }) => kind === 'other');
    this.#ownTypes = new Set([...types, ...classes].map(({ id }) => id.name));
    this.#findFields();
  }

  of(node: Node): Kind | null {
    const holder = this.#holderOf(unwrap(node));
    if (!holder) return this.#ofValue(unwrap(node));
    if (holder.kind === undefined) holder.kind = this.#follow(holder);
    return holder.kind;
  }

  /** The ability that `maze.moveUp` names. */
  abilityOf(node: Node): AbilityName | null {
    const name = lastName(node) as AbilityName;
    const named = isMember(node) && ABILITY_NAMES.includes(name);
    return named && this.of(node.object) === 'maze' ? name : null;
  }

  /** All that is ever put in this variable or field. */
  valuesOf(node: Node): (Node | null)[] {
    return this.#holderOf(node)?.values ?? [null];
  }

  #follow(first: Holder): Kind | null {
    const kinds = new Set<Kind | null>();
    const holders = new Set([first]);
    let followed = 0;
    for (const { type, values, kind } of holders) {
      if (kind !== undefined) kinds.add(kind);
      else if (type) kinds.add(this.#ofType(type));
      else if ((followed += values.length) > MAX_VALUES_FOLLOWED) return null;
      for (const value of type || kind !== undefined ? [] : values) {
        const next = value && this.#holderOf(unwrap(value));
        if (next) holders.add(next);
        else if (!value || !isNothing(value)) kinds.add(value && this.#ofValue(unwrap(value)));
      }
    }
    return kinds.size === 1 ? [...kinds][0]! : null;
  }

  #ofName(node: Node): Kind | null {
    const name = node.type === 'Identifier' ? node.name : '';
    return Object.hasOwn(NAMED, name) && !this.#ownTypes.has(name) ? NAMED[name]! : null;
  }

  #ofType(type: Node): Kind | null {
    if (type.type === 'TSUnionType') {
      const [only, other] = type.types.filter((one) => !isNothing(one));
      return only && !other ? this.#ofType(only) : null;
    }
    if (type.type === 'TSArrayType' || type.type === 'TSTupleType') return 'array';
    if (type.type === 'TSTypeOperator' && type.operator === 'readonly') return 'array';
    if (type.type === 'TSStringKeyword') return 'string';
    return type.type === 'TSTypeReference' ? this.#ofName(type.typeName) : null;
  }

  #ofValue(node: Node): Kind | null {
    if (node.type === 'ArrayExpression') return 'array';
    if (node.type === 'StringLiteral' || node.type === 'TemplateLiteral') return 'string';
    if (node.type === 'NewExpression') return this.#ofName(node.callee);
    if (!isCall(node) || this.#scopes.bindingOf(node.callee)) return null;
    return GIVES_STRING.test(lastName(node.callee) ?? '') ? 'string' : null;
  }

  #holderOf(node: Node): Holder | undefined {
    if (isMember(node) && node.object.type === 'ThisExpression') {
      return this.#fields.get(this.#fieldKey(node, lastName(node)));
    }
    const binding = this.#scopes.bindingOf(node);
    if (binding && !this.#variables.has(binding)) this.#variables.set(binding, this.#read(binding));
    return binding && this.#variables.get(binding);
  }

  #read(binding: Binding): Holder {
    const { id, declaration, kind, uses } = binding;
    const written = typeOn(id);
    const holder: Holder = { type: written?.type === 'TSAnyKeyword' ? null : written, values: [] };
    if (kind === 'parameter' && isFunction(declaration)) {
      const index = declaration.params.findIndex(
        (one) => one === id || (one.type === 'TSParameterProperty' && one.parameter === id),
      );
      if (index === 0 && declaration === this.#controller)
        return { ...holder, values: [null], kind: 'maze' };
      holder.values = this.#argumentsFor(declaration, index);
      // Where its calls cannot be seen, a parameter is the maze if it is named and used like it.
      const unseen = !holder.type && holder.values.every((value) => value === null);
      const swims = (use: Node): boolean =>
        /^move[LRUD]/i.test(lastName(this.#code.parentOf(use)) ?? '');
      if (unseen && id.name === 'maze' && uses.some(swims)) holder.kind = 'maze';
    } else if (declaration.type === 'VariableDeclarator' && declaration.id === id) {
      const loop = this.#code.parentOf(this.#code.parentOf(declaration));
      if (declaration.init || 'left' in loop) holder.values.push(declaration.init ?? null);
    } else {
      holder.values.push(null);
    }
    for (const use of uses) this.#noteAssignment(use, holder);
    return holder;
  }

  #noteAssignment(target: Node, holder: Holder): void {
    if (!isAssigned(this.#code, target)) return;
    const [user] = userOf(this.#code, target);
    const plain = user.type === 'AssignmentExpression' && user.operator === '=';
    holder.values.push(plain ? user.right : null);
  }

  #argumentsFor(callee: FunctionNode, index: number): (Node | null)[] {
    const code = this.#code;
    const isConstructor = callee.type === 'ClassMethod' && callee.kind === 'constructor';
    const owner = code.parentOf(code.parentOf(callee));
    const name =
      isConstructor && 'id' in owner
        ? this.#scopes.bindingOf(owner.id)
        : this.#scopes.nameOf(callee);
    if (!name?.uses.length) return [null];
    return name.uses.map((use) => {
      const call = code.parentOf(use);
      const calls = (isCall(call) || call.type === 'NewExpression') && call.callee === use;
      return (calls && call.arguments[index]) || null;
    });
  }

  /** `this.maze` in one class is not `this.maze` in another. */
  #fieldKey(node: Node, name: string | null): string {
    const owner = this.#code.above(node, ({ type }) => type === 'ClassBody');
    return `${owner.start} ${name}`;
  }

  #findFields(): void {
    const code = this.#code;
    const field = (node: Node, name: string | null): Holder => {
      const key = this.#fieldKey(node, name);
      if (!this.#fields.has(key)) this.#fields.set(key, { type: null, values: [] });
      return this.#fields.get(key)!;
    };
    for (const node of code.all('ClassProperty', 'ClassPrivateProperty')) {
      const values = node.value ? [node.value] : [];
      Object.assign(field(node, lastName(node.key)), { type: typeOn(node), values });
    }
    for (const { parameter } of code.all('TSParameterProperty')) {
      field(parameter, lastName(parameter)).values.push(parameter);
    }
    for (const node of code.all('MemberExpression')) {
      const isField = node.object.type === 'ThisExpression' && !node.computed;
      if (isField) this.#noteAssignment(node, field(node, lastName(node)));
    }
  }
}
