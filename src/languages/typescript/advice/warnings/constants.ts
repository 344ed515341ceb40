import { quote } from '../../../../program/problem';
import { changeTo } from '../mistake';
import type { LikelyMistake, Subject } from './rule';
import { isAssigned, isCondition, userOf } from './usage';

/** A `const` that is given a new value. */
export function* changedConstants({ code, scopes }: Subject): Iterable<LikelyMistake> {
  for (const { declaration, uses } of scopes.bindings) {
    const list = code.parentOf(declaration);
    if (declaration.type !== 'VariableDeclarator' || !('kind' in list) || list.kind !== 'const')
      continue;
    // In a condition the mistake is the single `=`, which has its own message.
    const change = uses.find(
      (use) => isAssigned(code, use) && !isCondition(code, userOf(code, use)[0]),
    );
    if (!change) continue;
    yield {
      at: change,
      message: `${quote(change.name)} is a “const”, so it cannot change. Make it with “let” on line ${list.loc!.start.line}.`,
      fix: changeTo({ start: list.start, end: list.start! + 'const'.length }, 'let'),
    };
  }
}
