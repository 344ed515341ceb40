import type { CallExpression, Node, OptionalCallExpression } from '@babel/types';
import type { ParsedFile } from './parse';
import { functionNames, isFunction, lastName, walk, type FunctionNode } from './syntax-tree';

export type CallNode = CallExpression | OptionalCallExpression;

export interface Recursion {
  /** Functions that may come to call themselves, and can be turned into generators. */
  functions: Set<FunctionNode>;
  /** The calls inside them that may lead back. */
  calls: Set<CallNode>;
}

export function isCall(node: Node): node is CallNode {
  return node.type === 'CallExpression' || node.type === 'OptionalCallExpression';
}

/** Whether the body would mean the same inside a generator function of its own. */
function canSuspend(node: FunctionNode): boolean {
  if (node.async || node.generator || ('kind' in node && node.kind !== 'method')) return false;
  let can = true;
  walk(node, (inner) => {
    if (inner.type === 'Super' || inner.type === 'MetaProperty') can = false;
    if (inner.type === 'Identifier' && inner.name === 'arguments') can = false;
  });
  for (const parameter of node.params) {
    walk(parameter, (inner) => {
      if (isCall(inner) || inner.type === 'NewExpression') can = false;
    });
  }
  return can;
}

function ownCalls(node: FunctionNode): CallNode[] {
  const calls: CallNode[] = [];
  walk(node.body, (inner) => {
    if (isCall(inner)) calls.push(inner);
    return !isFunction(inner) && inner.type !== 'ClassBody';
  });
  return calls;
}

/** A function, or a name or "any callback", which stand for all the functions behind them. */
type Vertex = FunctionNode | string;
const ANY_CALLBACK = '(callback)';

/** Drops what nothing leads to and what leads nowhere, until only the circles are left. */
function inCircles(edges: Map<Vertex, Vertex[]>): Set<Vertex> {
  const left = new Set(edges.keys());
  for (let before = -1; before !== left.size;) {
    before = left.size;
    const reached = new Set([...left].flatMap((vertex) => edges.get(vertex)!));
    for (const vertex of left) {
      const leadsOn = edges.get(vertex)!.some((next) => left.has(next));
      if (!leadsOn || !reached.has(vertex)) left.delete(vertex);
    }
  }
  return left;
}

/** Goes by names alone. A function wrongly taken for recursive only runs a little slower. */
export function findRecursion(files: ParsedFile[]): Recursion {
  const edges = new Map<Vertex, Vertex[]>();
  const link = (from: Vertex, to: Vertex): void => {
    if (!edges.has(from)) edges.set(from, []);
    edges.get(from)!.push(to);
  };
  const callbacksOf = (call: CallNode): Vertex[] =>
    call.arguments.flatMap((node) => (isFunction(node) ? node : (lastName(node) ?? [])));

  const callsIn = new Map<FunctionNode, CallNode[]>();
  for (const { tree } of files) {
    walk(tree, (node, parent) => {
      if (node.type === 'ImportSpecifier' && node.imported.type === 'Identifier') {
        if (node.local.name !== node.imported.name) link(node.local.name, node.imported.name);
      }
      if (isCall(node)) for (const callback of callbacksOf(node)) link(ANY_CALLBACK, callback);
      if (!isFunction(node) || !canSuspend(node)) return;
      callsIn.set(node, ownCalls(node));
      for (const name of functionNames(node, parent)) link(name, node);
    });
  }

  const targetsOf = (call: CallNode): Vertex[] => {
    const { callee } = call;
    let name = lastName(callee);
    if ((name === 'call' || name === 'apply') && 'object' in callee) name = lastName(callee.object);
    if (name && edges.has(name)) return [name, ...callbacksOf(call)];
    return [...(callee.type === 'Identifier' ? [ANY_CALLBACK] : []), ...callbacksOf(call)];
  };
  for (const [node, calls] of callsIn) {
    for (const target of calls.flatMap(targetsOf)) link(node, target);
  }

  const circling = inCircles(edges);
  const functions = [...callsIn.keys()].filter((node) => circling.has(node));
  const calls = functions
    .flatMap((node) => callsIn.get(node)!)
    .filter((call) => targetsOf(call).some((target) => circling.has(target)));
  return { functions: new Set(functions), calls: new Set(calls) };
}
