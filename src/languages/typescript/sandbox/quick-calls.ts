import type { QuickJSContext, QuickJSHandle } from 'quickjs-emscripten-core';
import { DIRECTIONS } from '../../../maze/maze';

/**
 * A request whose arguments are all numbers is sent with this added to it. One whose only argument
 * is a direction is sent without it, and with this added 2, 3, 4 or 5 times.
 */
export const QUICK = 64;

type Ffi = QuickJSContext['ffi'];
type CallFunction = (
  context: Parameters<Ffi['QTS_GetFloat64']>[0],
  self: unknown,
  count: number,
  values: Parameters<Ffi['QTS_ArgvGetJSValueConstPointer']>[0],
  id: number,
) => unknown;

/**
 * Most of the time of a call out of the sandbox goes into the handles that the library makes for
 * it. This answers the usual calls from their raw numbers. It reaches past the library's public
 * API, which is why package.json names one exact version of it.
 */
export function answerQuickCalls(
  context: QuickJSContext,
  answer: (values: unknown[]) => QuickJSHandle,
): void {
  const ffi = context['ffi'];
  const callbacks = context['cToHostCallbacks'] as { callFunction: CallFunction };
  const ordinary = callbacks.callFunction;
  callbacks.callFunction = (pointer, self, count, values, id) => {
    const numberAt = (index: number): number =>
      ffi.QTS_GetFloat64(pointer, ffi.QTS_ArgvGetJSValueConstPointer(values, index));
    const request = numberAt(0);
    if (request < QUICK) return ordinary(pointer, self, count, values, id);

    const all: unknown[] = [request % QUICK];
    for (let index = 1; index < count; index++) all.push(numberAt(index));
    if (request >= 2 * QUICK) all.push(DIRECTIONS[Math.floor(request / QUICK) - 2]);
    const result = answer(all);
    const copy = ffi.QTS_DupValuePointer(pointer, result.value);
    result.dispose();
    return copy;
  };
}
