import { quote } from '../../../../program/problem';
import { fixBy } from '../mistake';
import type { LikelyMistake, Subject } from './rule';

const PLACEHOLDER = /(?<!\\)\$\{\s*([\w$]+)[^{}]{0,200}\}/g;

/** `'${row},${column}'`, where those names mean something. */
export function* plainQuotes({ code, scopes }: Subject): Iterable<LikelyMistake> {
  for (const node of code.all('StringLiteral')) {
    const inside = code.textOf(node).slice(1, -1);
    const found = [...inside.matchAll(PLACEHOLDER)].find(
      ([, name]) => name === 'this' || scopes.lookUp(name!, node),
    );
    const parent = code.parentOf(node);
    if (!found || ('key' in parent && parent.key === node)) continue;
    yield {
      at: node,
      message: `In plain quotes, ${quote(found[0])} stays just as it is written. To fill in the value, put backticks (\`) around the text instead.`,
      fix: inside.includes('`') ? undefined : fixBy('Use backticks', [node, `\`${inside}\``]),
    };
  }
}
