import type { Node } from '@babel/types';
import type { Probe } from '../../../program/ideas';
import { HOOK_PREFIX as $ } from '../hooks';
import { branchWorks, doesSomething, functionWorks, holds, isFixed, loopWorks } from './effects';
import { functionNames } from './functions';
import { placeOf, type ParsedFile } from './parse';
import { withoutLabels } from './statements';
import { boundNames, isCall, isFunction, isLoop, lastName, unwrap, walk } from './syntax-tree';
import type { FunctionNode } from './syntax-tree';

/** The code that goes before and after a node. */
type Around = [before: string, after: string];
const NOTHING: Around = ['', ''];

const loopIdea = ({ type }: Node): Probe['idea'] => (type.startsWith('For') ? 'for' : 'while');
const isField = ({ type }: Node): boolean => /^Class(Private)?Property$/.test(type);

/** The first statement of each case that does something, if this is a switch that decides. */
function workingCases(node: Node): Node[] {
  if (node.type !== 'SwitchStatement') return [];
  const tests = node.cases.flatMap(({ test }) => test ?? []);
  if (tests.length === 0 || [node.discriminant, ...tests].every(isFixed)) return [];
  return node.cases.flatMap(({ consequent }) =>
    consequent.some(doesSomething) ? consequent[0]! : [],
  );
}

/** In `repeat(2, () => repeat(3, swim))`, `repeat` is entered twice without being recursive. */
function onlyCallsBack(node: FunctionNode, parent: Node): boolean {
  const calls = (names: string[]): boolean => {
    let isFound = false;
    walk(node.body, (inner) => {
      isFound ||= isCall(inner) && names.includes(lastName(inner.callee) ?? '');
    });
    return isFound;
  };
  const parameters = node.params.flatMap(boundNames);
  const callsParameter = holds(
    node.body,
    (inner) =>
      isCall(inner) && inner.callee.type === 'Identifier' && parameters.includes(inner.callee.name),
  );
  return callsParameter && !calls(functionNames(node, parent));
}

/**
 * Writes the code by which a run notes the ideas of one file. A probe is a store into an array,
 * which takes no step and no call.
 */
export class Probes {
  /** The class that a method, or a field's value, belongs to. */
  readonly #classes = new Map<Node, { owner: Node; isStatic: boolean }>();
  /** By the first statement of each case that does something. */
  readonly #switches = new Map<Node, Node>();

  constructor(
    private readonly file: ParsedFile,
    private readonly all: Probe[],
    private readonly controller: FunctionNode | null,
  ) {
    walk(file.tree, (node, owner) => {
      for (const first of workingCases(node)) this.#switches.set(first, node);
      for (const member of node.type === 'ClassBody' ? node.body : []) {
        const value = isField(member) && 'value' in member && member.value;
        const isStatic = 'static' in member && !!member.static;
        this.#classes.set(value ? unwrap(value) : member, { owner: owner!, isStatic });
      }
    });
  }

  aroundStatement(statement: Node): Around {
    const node = withoutLabels(statement);
    if (node.type === 'IfStatement') return [`${this.#pass(node, 'if', false)};`, ''];
    if (node.type === 'SwitchStatement') return [`${this.#pass(node, 'switch', false)};`, ''];
    if (!isLoop(node)) return NOTHING;
    return [`{let ${$}again=false;${this.#pass(node, loopIdea(node), false)};`, '}'];
  }

  /** For the start of a loop's body, or of a branch of an `if`. */
  inBranch(branch: Node, parent: Node): string {
    if (isLoop(parent)) {
      if (!loopWorks(parent)) return '';
      return `if(${$}again)${this.#pass(parent, loopIdea(parent), true)};${$}again=true;`;
    }
    if (parent.type !== 'IfStatement' || isFixed(parent.test)) return '';
    // An `else if` has probes of its own.
    if (branch === parent.alternate && branch.type === 'IfStatement') return '';
    return branchWorks(branch) ? `${this.#pass(parent, 'if', true)};` : '';
  }

  /** For a statement that may be the first of a case. */
  inCase(statement: Node): string {
    const owner = this.#switches.get(statement);
    return owner ? `${this.#pass(owner, 'switch', true)};` : '';
  }

  /** For the test of `? :`, and the value of a field. */
  aroundExpression(node: Node, parent: Node): Around {
    if (parent.type === 'ConditionalExpression' && node === parent.test)
      return [`(${this.#pass(parent, 'if', !isFixed(node))},`, ')'];
    const value = unwrap(node);
    // These take their name from the field, unless they are in brackets with something else.
    const isNamed = isFunction(value) || value.type === 'ClassExpression';
    const pass = isField(parent) && !isNamed && this.#passClass(value, true);
    return pass ? [`(${pass},`, ')'] : NOTHING;
  }

  /** The second part must run however the function ends. `isCircling` is known by names alone. */
  aroundBody(node: FunctionNode, parent: Node, isCircling: boolean): Around {
    const works = functionWorks(node);
    const own = node === this.controller ? '' : this.#pass(node, 'function', works);
    const before = `${own};${this.#passClass(node, works)};`;
    // A function that can pause may be under way twice without having called itself.
    const pauses = node.async || node.generator;
    const mayReturn = isCircling || (!pauses && holds(node.body, isCall));
    if (!mayReturn || onlyCallsBack(node, parent)) return [before, ''];
    const underWay = `${$}underWay[${this.all.length}]`;
    return [`${before}if(${underWay}++)${this.#pass(node, 'recursion', true)};`, `${underWay}--`];
  }

  /** A member that is not static runs only for an object of the class. */
  #passClass(member: Node, works: boolean): string {
    const found = this.#classes.get(member);
    return found ? this.#pass(found.owner, 'class', works && !found.isStatic) : '';
  }

  #pass(node: Node, idea: Probe['idea'], isWork: boolean): string {
    return `${$}passed[${this.all.push({ ...placeOf(this.file, node), idea, isWork }) - 1}]=1`;
  }
}
