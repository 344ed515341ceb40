import type { Node } from '@babel/types';
import { placeOf, type ParsedFile } from '../compile/parse';
import { childrenOf, functionNames, isFunction, lastName, walk } from '../compile/syntax-tree';
import type { Problem } from '../problem';

/**
 * Outside an async function `await` is dropped, which is harmless on a move. On a call to an async
 * function it would let the next line overtake the call, so that is not run.
 */
export function checkAwaits(files: ParsedFile[]): Problem | null {
  if (!files.some(({ text }) => text.includes('await'))) return null;
  const asyncNames = new Set<string | null>(['then', 'all']);
  for (const { tree } of files) {
    walk(tree, (node, parent) => {
      if (isFunction(node) && node.async)
        for (const name of functionNames(node, parent)) asyncNames.add(name);
    });
  }
  const find = (node: Node, canWait: boolean): Node | undefined => {
    const call = node.type === 'AwaitExpression' && !canWait ? node.argument : null;
    if (call?.type === 'CallExpression' && asyncNames.has(lastName(call.callee))) return node;
    const inner = isFunction(node) ? node.async === true : canWait;
    return childrenOf(node).reduce<Node | undefined>(
      (found, child) => found ?? find(child, inner),
      undefined,
    );
  };
  for (const file of files) {
    const node = find(file.tree, false);
    const message =
      'To wait for an async function, the function around this “await” must be async too. Write “async” in front of it.';
    if (node) return { ...placeOf(file, node), length: 'await'.length, message };
  }
  return null;
}
