import { placeOf } from '../compile/parse';
import { functionNames } from '../compile/functions';
import { FUNCTIONS, isCall, isFunction, isMember, lastName } from '../compile/syntax-tree';
import type { Problem } from '../../../program/problem';
import type { Subject } from './warnings/rule';

/**
 * Outside an async function `await` is dropped, which is harmless on a move. On a call that may be
 * to an async function it would let the next line overtake the call, so that is not run.
 */
export function checkAwaits(subjects: Subject[]): Problem | null {
  const asyncNames = new Set<string | null>(['then', 'all']);
  for (const { code } of subjects) {
    for (const node of code.all(...FUNCTIONS).filter((one) => one.async)) {
      for (const name of functionNames(node, code.parentOf(node))) asyncNames.add(name);
    }
  }
  for (const { code, kinds } of subjects) {
    for (const node of code.all('AwaitExpression')) {
      const around = code.above(node, isFunction);
      if ((isFunction(around) && around.async) || !isCall(node.argument)) continue;
      const { callee } = node.argument;
      if (isMember(callee) && kinds.of(callee.object)) continue;
      // A call that cannot be followed may reach any function of its name.
      const own = kinds.functionOf(callee);
      if (own ? !own.async : !asyncNames.has(lastName(callee))) continue;
      const message =
        'To wait for an async function, the function around this “await” must be async too. Write “async” in front of it.';
      return { kind: 'compile', ...placeOf(code.file, node), length: 'await'.length, message };
    }
  }
  return null;
}
