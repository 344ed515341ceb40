// A verdict rests on the hooks, so a program must not reach them, by name or through `eval`.
import type MagicString from 'magic-string';
import { ProblemError, quote } from '../../../program/problem';
import { HOOK_NAMES, HOOK_PREFIX as $ } from '../hooks';
import { placeOf, type ParsedFile } from './parse';
import { unwrap, walk } from './syntax-tree';

const EVAL_WITHOUT_HOOKS = `((${$}text)=>((${HOOK_NAMES.map((name) => $ + name)})=>eval(${$}text))())`;

export function refuseHookNames(file: ParsedFile): void {
  walk(file.tree, (node) => {
    if (node.type !== 'Identifier' || !node.name.includes($)) return;
    const message = `Names with ${quote($)} in them are kept for the sandbox. Choose another name.`;
    throw new ProblemError({ ...placeOf(file, node), length: node.name.length, message });
  });
}

export function hideHooksFromEval(file: ParsedFile, text: MagicString): void {
  walk(file.tree, (node) => {
    const callee = node.type === 'CallExpression' ? unwrap(node.callee) : null;
    if (callee?.type === 'Identifier' && callee.name === 'eval')
      text.update(callee.start!, callee.end!, EVAL_WITHOUT_HOOKS);
  });
}
