import type { Identifier, Node } from '@babel/types';
import {
  FUNCTIONS,
  identifiersIn,
  isFunction,
  lastName,
  type FunctionNode,
} from '../../compile/syntax-tree';
import type { Code } from './code';
import { isAssigned } from './usage';

export interface Binding {
  id: Identifier;
  /** The declarator, function, class or import that makes it. For a parameter, its function. */
  declaration: Node;
  kind: 'variable' | 'parameter' | 'function' | 'other';
  /** Each later mention, whether it reads or assigns. */
  uses: Identifier[];
  isReassigned?: boolean;
  /** For an import, what the other file exports. */
  origin?: Node;
  /** The names that other files import it by. Null stands for one that cannot be followed. */
  importedAs: (Binding | null)[];
}

/** Of all files, so that a name can be followed from one into another. */
const SCOPES = new WeakMap<Node, Map<string, Binding>>();
const RESOLVED = new WeakMap<Node, Binding>();

/** A type and a variable may share a name, so types are kept under keys of their own. */
const typeKey = (name: string | null): string => `type ${name}`;

const BLOCK =
  /^(Block|For|ForIn|ForOf|Switch)Statement$|^(StaticBlock|CatchClause|TSModuleBlock|ClassExpression|TSEnumDeclaration)$/;

function newBinding(id: Identifier, declaration: Node, kind: Binding['kind']): Binding {
  return { id, declaration, kind, uses: [], importedAs: [] };
}

function isScope(node: Node): boolean {
  return BLOCK.test(node.type) || isFunction(node);
}

/** False for the names of properties, labels and the like, which are not variables. */
function namesVariable(node: Identifier, parent: Node): boolean {
  if ('computed' in parent && parent.computed) return true;
  if ('property' in parent && parent.property === node) return false;
  if ('key' in parent && parent.key === node) return false;
  if (parent.type === 'ExportSpecifier') return parent.local === node;
  return !('label' in parent || /^(Import|Meta|PrivateName|Export\w+Specifier)/.test(parent.type));
}

/** Which declaration each name in a file stands for. */
export class Scopes {
  readonly bindings: Binding[] = [];
  /** The mentions of names that the file does not declare there. */
  readonly undeclared: Identifier[] = [];
  readonly #code: Code;

  constructor(code: Code) {
    this.#code = code;
    this.#declareAll();
    for (const node of code.all('Identifier')) {
      if (RESOLVED.has(node) || !namesVariable(node, code.parentOf(node))) continue;
      const binding = this.lookUp(node.name, node);
      if (binding) RESOLVED.set(node, binding);
      (binding?.uses ?? this.undeclared).push(node);
    }
    for (const binding of this.bindings) {
      binding.isReassigned = binding.uses.some((use) => isAssigned(code, use));
    }
  }

  bindingOf(node: Node | null | undefined): Binding | undefined {
    return node ? RESOLVED.get(node) : undefined;
  }

  /** Joins what one file exports to the name that another file imports it by. */
  link(exported: Node, local: Node | null): void {
    if (isFunction(exported) && !RESOLVED.has(exported)) {
      const id: Identifier = { type: 'Identifier', name: 'default' };
      RESOLVED.set(exported, newBinding(id, exported, 'function'));
    }
    const imported = this.bindingOf(local);
    if (imported) imported.origin = exported;
    this.bindingOf(exported)?.importedAs.push(imported ?? null);
  }

  /** Like `bindingOf`, but goes on through an import to the declaration in the other file. */
  originOf(node: Node): Binding | undefined {
    const binding = this.bindingOf(node);
    return this.bindingOf(binding?.origin) ?? binding;
  }

  /** Each mention in any file. Null stands for those that cannot be seen. */
  mentionsOf(binding: Binding | undefined): (Node | null)[] {
    return [binding, ...(binding?.importedAs ?? [])]
      .flatMap((one): (Node | null)[] => one?.uses ?? [null])
      .filter((use) => !use || !this.#code.parentOf(use).type.startsWith('Export'));
  }

  /** The learner's own type of this name, as seen from `place`. */
  typeNamed(name: Node, place: Node): Binding | undefined {
    const own = this.lookUp(typeKey(lastName(name)), place);
    const origin = this.bindingOf(own?.id)?.origin;
    return (origin && this.lookUp(typeKey(lastName(origin)), origin)) || own;
  }

  /** Such as `prompt` or `console.log`, unless the learner has declared that name. */
  globalName(node: Node): string | null {
    const root = node.type === 'MemberExpression' ? node.object : node;
    if (root.type !== 'Identifier' || this.bindingOf(root)) return null;
    return root === node ? root.name : `${root.name}.${lastName(node)}`;
  }

  /** The name by which the file calls this function, unless it is a method or has none. */
  nameOf(node: FunctionNode): Binding | undefined {
    const parent = this.#code.parentOf(node);
    if (parent.type === 'VariableDeclarator') return this.bindingOf(parent.id);
    return this.bindingOf(('id' in node && node.id) || node);
  }

  /** The function that a name was declared with, and keeps. */
  functionOf(node: Node): FunctionNode | null {
    const { declaration, kind, id, isReassigned } = this.originOf(node) ?? {};
    if (isReassigned) return null;
    if (kind === 'function') return declaration as FunctionNode;
    if (declaration?.type !== 'VariableDeclarator' || declaration.id !== id) return null;
    return declaration.init && isFunction(declaration.init) ? declaration.init : null;
  }

  visibleFrom(node: Node): Binding[] {
    return [...this.#scopesAround(node)].flatMap((scope) =>
      [...scope].flatMap(([key, binding]) => (key === binding.id.name ? binding : [])),
    );
  }

  *#scopesAround(node: Node): Generator<Map<string, Binding>> {
    while (node.type !== 'Program') {
      node = this.#code.parentOf(node);
      const scope = SCOPES.get(node);
      if (scope) yield scope;
    }
  }

  lookUp(name: string, place: Node): Binding | undefined {
    for (const scope of this.#scopesAround(place)) {
      if (scope.has(name)) return scope.get(name);
    }
    return undefined;
  }

  #scopeOf(owner: Node): Map<string, Binding> {
    if (!SCOPES.has(owner)) SCOPES.set(owner, new Map());
    return SCOPES.get(owner)!;
  }

  #declareType(
    id: Identifier,
    declaration: Node,
    owner = this.#code.above(declaration, isScope),
  ): void {
    this.#scopeOf(owner).set(typeKey(id.name), newBinding(id, declaration, 'other'));
  }

  #declare(
    pattern: Node | null | undefined,
    declaration: Node,
    kind: Binding['kind'],
    owner = this.#code.above(declaration, isScope),
  ): void {
    const scope = this.#scopeOf(owner);
    for (const id of identifiersIn(pattern)) {
      const earlier = scope.get(id.name);
      const binding = earlier ?? newBinding(id, declaration, kind);
      if (!earlier) this.bindings.push(binding);
      // A second `var` of the same name is one more assignment.
      else if (kind === 'variable') earlier.uses.push(id);
      scope.set(id.name, binding);
      RESOLVED.set(id, binding);
    }
  }

  #declareAll(): void {
    const code = this.#code;
    for (const node of code.all('VariableDeclaration')) {
      const owner = code.above(node, node.kind === 'var' ? isFunction : isScope);
      for (const one of node.declarations) this.#declare(one.id, one, 'variable', owner);
    }
    for (const node of code.all(...FUNCTIONS)) {
      for (const parameter of node.params) this.#declare(parameter, node, 'parameter', node);
      if (node.type === 'FunctionDeclaration') this.#declare(node.id, node, 'function');
    }
    for (const node of code.all('FunctionExpression', 'ClassExpression')) {
      this.#declare(node.id, node, 'other', node);
    }
    for (const node of code.all('CatchClause')) this.#declare(node.param, node, 'other', node);
    const named = ['ClassDeclaration', 'TSEnumDeclaration', 'TSModuleDeclaration'] as const;
    for (const node of code.all(...named, 'TSEnumMember')) this.#declare(node.id, node, 'other');
    for (const node of code.all('ImportDeclaration')) {
      for (const { local } of node.specifiers) {
        this.#declare(local, node, 'other');
        this.#declareType(local, node);
      }
    }
    const types = ['TSInterfaceDeclaration', 'TSTypeAliasDeclaration'] as const;
    for (const node of code.all(...types, 'ClassDeclaration', 'TSEnumDeclaration')) {
      if (node.id) this.#declareType(node.id, node);
    }
    for (const node of code.all('TSTypeParameterDeclaration')) {
      for (const { name } of node.params) {
        this.#declareType({ type: 'Identifier', name }, node, code.parentOf(node));
      }
    }
  }
}
