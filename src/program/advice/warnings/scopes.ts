import type { Identifier, Node } from '@babel/types';
import { FUNCTIONS, isFunction, type FunctionNode } from '../../compile/syntax-tree';
import type { Code } from './code';

export interface Binding {
  id: Identifier;
  /** The declarator, function, class or import that makes it. For a parameter, its function. */
  declaration: Node;
  kind: 'variable' | 'parameter' | 'function' | 'other';
  /** Each later mention, whether it reads or assigns. */
  uses: Identifier[];
}

const BLOCK =
  /^(Block|For|ForIn|ForOf|Switch)Statement$|^(StaticBlock|CatchClause|TSModuleBlock|ClassExpression|TSEnumDeclaration)$/;

function isScope(node: Node): boolean {
  return BLOCK.test(node.type) || isFunction(node);
}

function identifiersIn(pattern: Node | null | undefined): Identifier[] {
  if (!pattern) return [];
  if (pattern.type === 'Identifier') return [pattern];
  if (pattern.type === 'ArrayPattern') return pattern.elements.flatMap(identifiersIn);
  if (pattern.type === 'ObjectPattern') return pattern.properties.flatMap(identifiersIn);
  const { left, argument, parameter, value } = pattern as Partial<
    Record<'left' | 'argument' | 'parameter' | 'value', Node>
  >;
  return identifiersIn(left ?? argument ?? parameter ?? value);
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
  readonly #scopes = new Map<Node, Map<string, Binding>>();
  readonly #resolved = new Map<Node, Binding>();

  constructor(code: Code) {
    this.#code = code;
    this.#declareAll();
    for (const node of code.all('Identifier')) {
      if (this.#resolved.has(node) || !namesVariable(node, code.parentOf(node))) continue;
      const binding = this.#lookUp(node);
      if (binding) this.#resolved.set(node, binding);
      (binding?.uses ?? this.undeclared).push(node);
    }
  }

  bindingOf(node: Node | null | undefined): Binding | undefined {
    return node ? this.#resolved.get(node) : undefined;
  }

  /** The name by which the file calls this function, unless it is a method or has none. */
  nameOf(node: FunctionNode): Binding | undefined {
    const parent = this.#code.parentOf(node);
    if (parent.type === 'VariableDeclarator') return this.bindingOf(parent.id);
    return 'id' in node ? this.bindingOf(node.id) : undefined;
  }

  /** The function that a name was declared with. */
  functionOf(node: Node): FunctionNode | null {
    const { declaration, kind, id } = this.bindingOf(node) ?? {};
    if (kind === 'function') return declaration as FunctionNode;
    if (declaration?.type !== 'VariableDeclarator' || declaration.id !== id) return null;
    return declaration.init && isFunction(declaration.init) ? declaration.init : null;
  }

  visibleFrom(node: Node): Binding[] {
    return [...this.#scopesAround(node)].flatMap((scope) => [...scope.values()]);
  }

  *#scopesAround(node: Node): Generator<Map<string, Binding>> {
    while (node.type !== 'Program') {
      node = this.#code.parentOf(node);
      const scope = this.#scopes.get(node);
      if (scope) yield scope;
    }
  }

  #lookUp(node: Identifier): Binding | undefined {
    for (const scope of this.#scopesAround(node)) {
      if (scope.has(node.name)) return scope.get(node.name);
    }
    return undefined;
  }

  #declare(
    pattern: Node | null | undefined,
    declaration: Node,
    kind: Binding['kind'],
    owner = this.#code.above(declaration, isScope),
  ): void {
    const scope = this.#scopes.get(owner) ?? new Map<string, Binding>();
    this.#scopes.set(owner, scope);
    for (const id of identifiersIn(pattern)) {
      const earlier = scope.get(id.name);
      const binding = earlier ?? { id, declaration, kind, uses: [] };
      if (!earlier) this.bindings.push(binding);
      scope.set(id.name, binding);
      this.#resolved.set(id, binding);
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
      for (const { local } of node.specifiers) this.#declare(local, node, 'other');
    }
  }
}
