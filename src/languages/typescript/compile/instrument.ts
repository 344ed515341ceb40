import type { Node } from '@babel/types';
import MagicString from 'magic-string';
import type { Probe } from '../../../program/ideas';
import { TOP_OF_FILE } from '../../../program/program';
import type { CompileOptions, Site, VariableInSight } from '../../../program/program';
import { HOOK_PREFIX as $ } from '../hooks';
import { assignerOf, functionNames, openAssignment, openGenerator, startOfBody } from './functions';
import { hideHooksFromEval } from './hide-hooks';
import { declaredNames, guarded, guardNames } from './names';
import { placeOf, type ParsedFile } from './parse';
import { Probes } from './probes';
import { findRecursion, type Recursion } from './recursion';
import {
  isBranch,
  isListedStatement,
  isNamedDefault,
  loopOf,
  runsWithoutStep,
  takesStep,
} from './statements';
import {
  childrenOf,
  isCall,
  isFunction,
  isLoop,
  type CallNode,
  type FunctionNode,
} from './syntax-tree';
import { redeclaredFunctions, topNames, variablesOf } from './variables';

/** The innermost ones are kept. Each adds a reader to every statement that can see it. */
const MAX_VARIABLES = 40;

interface Request extends CompileOptions {
  controller: FunctionNode | null;
  /** Each place that reports itself is added to one of these. */
  sites: Site[];
  probes: Probe[];
}

/** What is known of the whole program. */
interface Plan extends Request {
  recursion: Recursion;
  /** See `guardNames`. */
  names: Set<string>;
}

interface Context {
  owner: string;
  route?: string;
  async: boolean;
  isGenerator: boolean;
  /** How many functions are around. */
  level: number;
  /** Those in sight, the innermost function's first. */
  variables: { name: string; key: string; level: number }[];
  /** The line of the site last reported. */
  line: number;
}

function inSight({ variables, level }: Context): VariableInSight[] {
  return variables.map(({ name, key, level: own }) => ({ name, key, isOwn: own === level }));
}

/** A module is strict, and loads its imports first. esbuild does neither unless the text says so. */
function startAsModule({ tree }: ParsedFile, text: MagicString): void {
  let start = '"use strict";';
  for (const node of tree.body) {
    if (!('source' in node && node.source)) continue;
    start += `${text.slice(node.start!, node.end!)};`;
    text.overwrite(node.start!, node.end!, ';');
  }
  if (tree.body[0]) text.appendLeft(tree.body[0].start!, start);
}

/** Hands over the functions that may be called, which need not be exported. */
function offers({ tree }: ParsedFile, { calls = [], names }: Plan): string {
  return topNames(tree)
    .filter((name) => calls.includes(name))
    .map((name) => `\n;${$}offer(${JSON.stringify(name)},${guarded(name, names)});`)
    .join('');
}

/** Adds calls to the sandbox's hooks to each file, the entry first. Gives the new texts by name. */
export function instrument(files: ParsedFile[], request: Request): Map<string, string> {
  const plan = { ...request, recursion: findRecursion(files), names: declaredNames(files) };
  return new Map(
    files.map((file, index) => [
      file.name,
      instrumentFile(file, plan) + (index === 0 ? offers(file, plan) : ''),
    ]),
  );
}

/** Text is inserted in the order of the walk. */
function instrumentFile(file: ParsedFile, plan: Plan): string {
  const { recursion, names, inspectable, sites } = plan;
  const probes = new Probes(file, plan.probes, plan.controller);
  const text = new MagicString(file.text);
  hideHooksFromEval(file, text);
  guardNames(file, names, text);
  startAsModule(file, text);
  const redeclared = new Set<Node>();
  const insert = (at: number | null | undefined, code: string): void => {
    if (code) text.appendLeft(at!, code);
  };
  const addSite = (node: Node, { owner, route }: Context, more: Partial<Site> = {}): number =>
    sites.push({ ...placeOf(file, node), owner, ...(route && { route }), ...more }) - 1;

  function step(node: Node, context: Context): string {
    if (!inspectable) return `${$}step(${addSite(node, context, { isStep: true })})`;
    const variables = inSight(context);
    const site = addSite(node, context, { isStep: true, variables });
    return `${$}step(${site},()=>[${variables.map(({ name }) => `()=>${guarded(name, names)}`)}])`;
  }

  /** A generator's loop stays open while other code runs, so it is not followed. */
  function round(node: Node, context: Context): string {
    return `${context.isGenerator ? '' : `${$}open.rounds++,`}${step(node, context)}`;
  }

  function visitStatement(node: Node, parent: Node, outer: Context): void {
    if (takesStep(node)) insert(node.start, `${step(node, outer)};`);
    if (runsWithoutStep(node)) insert(node.start, `${$}at(${addSite(node, outer)});`);
    const [before, after] = probes.aroundStatement(node);
    insert(node.start, before);
    const loop = outer.isGenerator ? null : loopOf(node);
    if (loop) {
      const site = addSite(('test' in loop && loop.test) || loop, outer);
      insert(node.start, `{const ${$}open=${$}loop(${site});try{`);
    }
    visitInside(node, parent, { ...outer, line: node.loc!.start.line });
    if (loop) insert(node.end, `}finally{${$}endLoop(${$}open)}}`);
    insert(node.end, after);
  }

  function visit(node: Node, parent: Node, outer: Context): void {
    if (isBranch(node, parent)) {
      insert(node.start, '{');
      // A loop with no test of its own takes its step at the start of each round.
      const untested = isLoop(parent) && !('test' in parent && parent.test);
      if (untested) insert(node.start, `${round(parent, outer)};`);
      insert(node.start, probes.inBranch(node, parent));
      visitStatement(node, parent, outer);
      insert(node.end, '}');
    } else if (isListedStatement(node, parent)) {
      insert(node.start, probes.inCase(node));
      visitStatement(node, parent, outer);
    } else if (isLoop(parent) && 'test' in parent && node === parent.test) {
      insert(node.start, `${round(node, outer)},`);
      visitInside(node, parent, { ...outer, line: node.loc!.start.line });
    } else if (parent.type === 'ExportDefaultDeclaration' && isNamedDefault(node)) {
      // esbuild would name it after its file.
      insert(node.start, '({default:');
      visitInside(node, parent, outer);
      insert(node.end, `}).default${node.type === 'ClassDeclaration' ? ';' : ''}`);
    } else {
      const [before, after] = probes.aroundExpression(node, parent);
      insert(node.start, before);
      visitInside(node, parent, outer);
      insert(node.end, after);
    }
  }

  function visitInside(node: Node, parent: Node, outer: Context): void {
    if (isFunction(node)) return visitFunction(node, parent, outer);
    if (isCall(node)) return visitCall(node, parent, outer);
    if (node.type === 'AwaitExpression' && !outer.async) {
      // Moves are over when they return, so there is nothing to wait for.
      text.update(node.start!, node.start! + 'await'.length, '     ');
    }
    const context = withVariables(node, outer);
    for (const child of childrenOf(node)) visit(child, node, context);
  }

  function withVariables(node: Node, outer: Context): Context {
    const added = (inspectable ? variablesOf(node) : []).map((name) => ({
      name,
      key: `${file.name}:${node.start}:${name}`,
      level: outer.level,
    }));
    if (added.length === 0) return outer;
    const unshadowed = new Map([...outer.variables, ...added].map((one) => [one.name, one]));
    const variables = [...unshadowed.values()].sort((a, b) => b.level - a.level);
    return { ...outer, variables: variables.slice(0, MAX_VARIABLES) };
  }

  function visitFunction(node: FunctionNode, parent: Node, outer: Context): void {
    const [name] = functionNames(node, parent);
    const owner = name ?? (parent.type === 'ExportDefaultDeclaration' ? 'controller' : 'callback');
    const { body } = node;
    const context = withVariables(node, {
      ...outer,
      owner,
      route: recursion.routes.get(node),
      level: outer.level + 1,
      isGenerator: node.generator === true,
      async: node.async === true,
      line: body.loc!.start.line,
    });
    let after = '';
    if (node.type === 'FunctionDeclaration' && redeclared.has(node)) {
      openAssignment(node, guarded(name!, names), text);
      after = '}';
    }
    const isDeep = recursion.functions.has(node);
    if (isDeep) after = openGenerator(node, text) + after;
    for (const child of childrenOf(node)) if (child !== body) visit(child, node, outer);

    // A function that can pause does not leave in the order that it entered, so it gets no frame.
    const framed = !node.async && !node.generator;
    const weight = isCall(parent) && !name ? 0 : 1;
    const [entering, leaving] = probes.aroundBody(node, parent, recursion.routes.has(node));
    let open = `${isDeep ? `let ${$}self;` : ''}${framed ? `${$}enter(${weight});` : ''}${entering}try{`;
    let close = `}catch(${$}error){throw ${$}thrown(${$}error)}`;
    close += `finally{${framed ? `${$}leave(${weight});` : ''}${leaving}}`;
    for (const inner of redeclaredFunctions(node)) {
      redeclared.add(inner);
      open += `var ${guarded(inner.id!.name, names)};${assignerOf(inner)}();`;
    }

    if (body.type === 'BlockStatement') {
      insert(body.start! + 1, open);
      visit(body, node, context);
      insert(body.end! - 1, close);
    } else {
      insert(startOfBody(node), `{${open}${step(body, context)};return `);
      visit(body, node, context);
      insert(node.end, `${close}}`);
    }
    insert(node.end, after);
  }

  function visitCall(node: CallNode, parent: Node, outer: Context): void {
    const { line } = node.loc!.start;
    // Brackets around part of `a?.b().c` would change where the chain stops.
    const inChain = parent.type.startsWith('Optional') || parent.type === 'TSNonNullExpression';
    const movable = !(inChain && node.type === 'OptionalCallExpression');
    const onLaterLine = movable && line !== outer.line && node.callee.type !== 'Super';
    const context = { ...outer, line };

    if (onLaterLine) insert(node.start, `(${$}at(${addSite(node, outer)}),`);
    if (!(movable && recursion.calls.has(node) && yieldCall(node, context))) {
      for (const child of childrenOf(node)) visit(child, node, context);
    }
    if (onLaterLine) insert(node.end, ')');
  }

  /** Turns `a.b(c)` into `(yield call((self=a).b,self)(c))`, unless its form does not allow that. */
  function yieldCall(node: CallNode, context: Context): boolean {
    const { callee } = node;
    const optional = callee.type === 'OptionalMemberExpression' && callee.optional;
    const isMethod = optional || callee.type === 'MemberExpression';
    if (node.optional || callee.extra?.parenthesized) return false;
    if (isMethod ? callee.computed : callee.type !== 'Identifier') return false;

    insert(node.start, `(yield ${$}${optional ? 'maybe' : 'call'}(`);
    if (isMethod) {
      insert(node.start, `(${$}self=`);
      visit(callee.object, callee, context);
      insert(callee.object.end, ')');
    }
    insert(callee.end, `${isMethod ? `,${$}self` : ''})${optional ? '?.' : ''}`);
    for (const argument of node.arguments) visit(argument, node, context);
    insert(node.end, ')');
    return true;
  }

  const top = { owner: TOP_OF_FILE, async: false, isGenerator: false, level: 0, line: 1 };
  visitInside(file.tree, file.tree, { ...top, variables: [] });
  return text.toString();
}
