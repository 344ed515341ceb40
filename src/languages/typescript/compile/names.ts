import type { Node } from '@babel/types';
import type MagicString from 'magic-string';
import { HOOK_PREFIX } from '../hooks';
import type { ParsedFile } from './parse';
import { boundNames, isFunction, walk } from './syntax-tree';

/**
 * esbuild adds a number to a name that hides another, which would show in `.name` and in errors.
 * So every declared name is given this ending first, and loses it afterwards with the number.
 */
const ENDING = `${HOOK_PREFIX}name`;

/** These mean something to esbuild, or to the code that it adds. */
const RESERVED = ['this', 'constructor', 'module', 'exports', 'require', 'Object'];

function declaredAt(node: Node): Node[] {
  const parameters = isFunction(node) ? node.params : [];
  if (node.type === 'CatchClause') return node.param ? [node.param] : [];
  return 'id' in node && node.id ? [node.id, ...parameters] : parameters;
}

export function declaredNames(files: ParsedFile[]): Set<string> {
  const names = new Set<string>();
  for (const { tree } of files) {
    walk(tree, (node) => {
      for (const name of declaredAt(node).flatMap(boundNames)) names.add(name);
    });
  }
  for (const name of RESERVED) names.delete(name);
  return names;
}

export function guarded(name: string, names: Set<string>): string {
  return names.has(name) ? name + ENDING : name;
}

export function guardNames(file: ParsedFile, names: Set<string>, text: MagicString): void {
  // In `{ row }` two nodes share one word.
  const ends = new Set<number>();
  walk(file.tree, (node) => {
    if (node.type === 'Identifier' && names.has(node.name)) {
      const isPlain = file.text.startsWith(node.name, node.start!);
      ends.add(isPlain ? node.start! + node.name.length : node.end!);
    }
    return node.type !== 'MetaProperty';
  });
  for (const end of ends) text.appendLeft(end, ENDING);
}

export function restoreNames(code: string): string {
  return code.replace(new RegExp(`${ENDING}\\d*`, 'g'), '');
}
