import type { Node } from '@babel/types';
import MagicString from 'magic-string';
import {
  DEEP_MARK,
  HOOK_PREFIX as $,
  TOP_OF_FILE,
  type Site,
  type VariableInSight,
} from '../program';
import { placeOf, type ParsedFile } from './parse';
import { isCall, type CallNode, type Recursion } from './recursion';
import { childrenOf, functionNames, isFunction, type FunctionNode } from './syntax-tree';
import { variablesOf } from './variables';

/** The innermost ones are kept. Each adds a reader to every statement that can see it. */
const MAX_VARIABLES = 40;

/** Statements that do nothing at their own place, or whose loop test is their step. */
const STEPLESS =
  /^(Block|Empty|Try|While|DoWhile)Statement$|^(Function|Class|Import|ExportAll)Declaration$|^TS/;

interface Context {
  owner: string;
  async: boolean;
  isGenerator: boolean;
  /** How many functions are around. */
  level: number;
  variables: { name: string; key: string; level: number }[];
  /** The line of the site last reported. */
  line: number;
}

function takesStep(statement: Node): boolean {
  if (statement.type === 'LabeledStatement') return takesStep(statement.body);
  if ('declaration' in statement) return statement.declaration?.type === 'VariableDeclaration';
  return !STEPLESS.test(statement.type) && statement.type !== 'ExportNamedDeclaration';
}

function isListedStatement(node: Node, parent: Node): boolean {
  if (parent.type === 'SwitchCase') return node !== parent.test;
  const isList = ['Program', 'BlockStatement', 'StaticBlock'].includes(parent.type);
  return isList && !node.type.endsWith('Directive');
}

function isBranch(node: Node, parent: Node): boolean {
  if (parent.type === 'IfStatement') return node !== parent.test;
  return isLoop(parent) && node === parent.body;
}

function isLoop(node: Node): node is Extract<Node, { type: `${'For' | 'While' | 'Do'}${string}` }> {
  return /^(For|ForIn|ForOf|While|DoWhile)Statement$/.test(node.type);
}

/** The loop that a statement is, behind any labels. */
function loopOf(statement: Node): Node | null {
  if (statement.type === 'LabeledStatement') return loopOf(statement.body);
  return isLoop(statement) ? statement : null;
}

function inSight({ variables, level }: Context): VariableInSight[] {
  const unshadowed = new Map(variables.map((variable) => [variable.name, variable]));
  return [...unshadowed.values()]
    .sort((a, b) => b.level - a.level)
    .slice(0, MAX_VARIABLES)
    .map(({ name, key, level: declaredAt }) => ({ name, key, isOwn: declaredAt === level }));
}

/**
 * Adds calls to the sandbox's hooks to a file, and adds each place that reports itself to `sites`.
 * Text is inserted in the order of the walk and no line break is added, so lines keep their numbers.
 */
export function instrument(
  file: ParsedFile,
  sites: Site[],
  recursion: Recursion,
  inspectable: boolean,
): string {
  const text = new MagicString(file.text);
  const insert = (at: number | null | undefined, code: string): void => {
    text.appendLeft(at!, code);
  };
  const addSite = (node: Node, { owner }: Context, more: Partial<Site> = {}): number =>
    sites.push({ ...placeOf(file, node), owner, ...more }) - 1;

  function step(node: Node, context: Context): string {
    if (!inspectable) return `${$}step(${addSite(node, context, { isStep: true })})`;
    const variables = inSight(context);
    const site = addSite(node, context, { isStep: true, variables });
    return `${$}step(${site},()=>[${variables.map(({ name }) => `()=>${name}`)}])`;
  }

  /** A generator's loop stays open while other code runs, so it is not followed. */
  function round(node: Node, context: Context): string {
    return `${context.isGenerator ? '' : `${$}open.rounds++,`}${step(node, context)}`;
  }

  function visitStatement(node: Node, parent: Node, outer: Context): void {
    if (takesStep(node)) insert(node.start, `${step(node, outer)};`);
    const loop = outer.isGenerator ? null : loopOf(node);
    if (loop) {
      const site = addSite(('test' in loop && loop.test) || loop, outer);
      insert(node.start, `{const ${$}open=${$}loop(${site});try{`);
    }
    visitInside(node, parent, { ...outer, line: node.loc!.start.line });
    if (loop) insert(node.end, `}finally{${$}endLoop(${$}open)}}`);
  }

  function visit(node: Node, parent: Node, outer: Context): void {
    if (isBranch(node, parent)) {
      insert(node.start, '{');
      // A loop with no test of its own takes its step at the start of each round.
      const untested = isLoop(parent) && !('test' in parent && parent.test);
      if (untested) insert(node.start, `${round(parent, outer)};`);
      visitStatement(node, parent, outer);
      insert(node.end, '}');
    } else if (isListedStatement(node, parent)) {
      visitStatement(node, parent, outer);
    } else if (isLoop(parent) && 'test' in parent && node === parent.test) {
      insert(node.start, `${round(node, outer)},`);
      visitInside(node, parent, { ...outer, line: node.loc!.start.line });
    } else {
      visitInside(node, parent, outer);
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
    return added.length > 0 ? { ...outer, variables: [...outer.variables, ...added] } : outer;
  }

  function visitFunction(node: FunctionNode, parent: Node, outer: Context): void {
    const [name] = functionNames(node, parent);
    const owner = name ?? (parent.type === 'ExportDefaultDeclaration' ? 'controller' : 'callback');
    const { body } = node;
    const context = withVariables(node, {
      ...outer,
      owner,
      level: outer.level + 1,
      isGenerator: node.generator === true,
      async: node.async === true,
      line: body.loc!.start.line,
    });
    for (const child of childrenOf(node)) if (child !== body) visit(child, node, outer);

    // A function that can pause does not leave in the order that it entered, so it gets no frame.
    const framed = !node.async && !node.generator;
    const weight = isCall(parent) && !name ? 0 : 1;
    let open = `${framed ? `${$}enter(${weight});` : ''}try{`;
    let close = `}catch(${$}error){throw ${$}thrown(${$}error)}`;
    if (framed) close += `finally{${$}leave(${weight})}`;
    if (recursion.functions.has(node)) {
      open = `return ${$}deep(function*(){let ${$}self;${open}`;
      close += `},this,"${DEEP_MARK}")`;
    }

    if (body.type === 'BlockStatement') {
      insert(body.start! + 1, open);
      visit(body, node, context);
      insert(body.end! - 1, close);
    } else {
      const start = (body.extra?.parenStart as number | undefined) ?? body.start;
      insert(start, `{${open}${step(body, context)};return `);
      visit(body, node, context);
      insert(node.end, `${close}}`);
    }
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
