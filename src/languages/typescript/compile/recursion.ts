import type { Node } from '@babel/types';
import { inCircles } from './circles';
import type { ParsedFile } from './parse';
import { functionNames, ownNodes } from './functions';
import {
  isCall,
  isFunction,
  lastName,
  walk,
  type CallNode,
  type FunctionNode,
} from './syntax-tree';

export interface Recursion {
  /** Functions that may come to call themselves, and can be turned into generators. */
  functions: Set<FunctionNode>;
  /** The calls inside them that may lead back. */
  calls: Set<CallNode>;
  /** For a function that may come back to itself on QuickJS's own stack: through what, in words. */
  routes: Map<FunctionNode, string>;
}

/** A function, or a name or "any callback", which stand for all the functions behind them. */
type Vertex = FunctionNode | string;
type Link = [from: Vertex, to: Vertex];
const ANY_CALLBACK = '(callback)';

/** The built-in methods that take a callback, and that the trampoline does not stand in for. */
const CALLS_BACK = /^(from|sort|toSorted|replace(All)?|reduceRight|findLast(Index)?)$/;

/** What the function is, if that keeps it from meaning the same as a generator inside itself. */
function obstacleIn(node: FunctionNode): string | null {
  if (node.generator) return 'a generator';
  if (node.async) return 'an async function';
  if ('kind' in node && node.kind !== 'method') {
    return { constructor: 'a constructor', get: 'a getter', set: 'a setter' }[node.kind];
  }
  const isArrow = ({ type }: Node): boolean => type === 'ArrowFunctionExpression';
  let obstacle: string | null = null;
  walk(node, (inner) => {
    if (inner.type === 'Super') obstacle = 'a method that uses “super”';
    if (inner.type === 'MetaProperty') obstacle = 'a function that uses “new.target”';
    if (isArrow(node) && inner.type === 'Identifier' && inner.name === 'arguments') {
      obstacle = 'an arrow function that uses “arguments”';
    }
    return inner === node || isArrow(inner) || !isFunction(inner);
  });
  return obstacle;
}

function callbacksOf(call: CallNode): Vertex[] {
  return call.arguments.flatMap((node) => (isFunction(node) ? node : (lastName(node) ?? [])));
}

/** Every function, and the links that lead from names to them. */
function findFunctions(files: ParsedFile[]): { all: FunctionNode[]; links: Link[] } {
  const all: FunctionNode[] = [];
  const links: Link[] = [];
  for (const { tree } of files) {
    walk(tree, (node, parent) => {
      if (node.type === 'ImportSpecifier' && node.imported.type === 'Identifier') {
        const { local, imported } = node;
        if (local.name !== imported.name) links.push([local.name, imported.name]);
      } else if (isCall(node)) {
        for (const callback of callbacksOf(node)) links.push([ANY_CALLBACK, callback]);
      } else if (node.type === 'ClassMethod' && node.kind === 'constructor') {
        all.push(node);
      } else if (node.type === 'ClassDeclaration' && node.id) {
        for (const member of node.body.body) {
          if (member.type === 'ClassMethod' && member.kind === 'constructor') {
            links.push([`new ${node.id.name}`, member]);
          }
        }
      } else if (isFunction(node)) {
        all.push(node);
        const use = 'kind' in node && node.kind !== 'method' ? '.' : '';
        for (const name of functionNames(node, parent)) links.push([use + name, node]);
      }
    });
  }
  return { all, links };
}

/** Goes by names alone. A function wrongly taken for recursive only runs a little slower. */
export function findRecursion(files: ParsedFile[]): Recursion {
  const { all, links } = findFunctions(files);
  const known = new Set(links.map(([from]) => from));
  const nodesIn = new Map(all.map((node) => [node, ownNodes(node)]));
  const obstacles = new Map<Vertex, string | null>(all.map((node) => [node, obstacleIn(node)]));

  const targetsOf = (node: Node): Vertex[] => {
    if (node.type === 'NewExpression') return [`new ${lastName(node.callee)}`];
    if (!isCall(node)) return 'property' in node ? [`.${lastName(node)}`] : [];
    const { callee } = node;
    let name = lastName(callee);
    if ((name === 'call' || name === 'apply') && 'object' in callee) name = lastName(callee.object);
    if (name && known.has(name)) return [name, ...callbacksOf(node)];
    return [...(callee.type === 'Identifier' ? [ANY_CALLBACK] : []), ...callbacksOf(node)];
  };
  for (const [node, nodes] of nodesIn) {
    for (const target of nodes.flatMap(targetsOf)) links.push([node, target]);
  }
  const callsInto = (circling: Set<Vertex>, node: FunctionNode): CallNode[] =>
    nodesIn
      .get(node)!
      .filter(isCall)
      .filter((call) => targetsOf(call).some((target) => circling.has(target)));

  const suspending = inCircles(links.filter(([from]) => !obstacles.get(from)));
  const functions = all.filter((node) => suspending.has(node));

  const circling = inCircles(links);
  const routeOf = (node: FunctionNode): string | undefined => {
    const builtIn = callsInto(circling, node)
      .map(({ callee }) => lastName(callee) ?? '')
      .find((name) => CALLS_BACK.test(name) && !known.has(name));
    return obstacles.get(node) ?? (builtIn && `a callback of “${builtIn}”`);
  };
  const own = all
    .filter((node) => circling.has(node))
    .map((node) => [node, routeOf(node)] as const);
  // An ordinary function gets there by way of one of the others.
  const any = [...new Set(own.flatMap(([, route]) => route ?? []))].join(' or ');

  return {
    functions: new Set(functions),
    calls: new Set(functions.flatMap((node) => callsInto(suspending, node))),
    routes: new Map(own.map(([node, route]) => [node, route ?? any])),
  };
}
