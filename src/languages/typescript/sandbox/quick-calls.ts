import { StaticLifetime, type QuickJSContext, type QuickJSHandle } from 'quickjs-emscripten-core';

/**
 * As `context.newFunction`, for a context with only one. The library wraps each call in a generator
 * and a scope, which makes a search of a large maze take several times as long. This reaches past
 * its public interface to leave them out, which is why package.json names one exact version of it.
 */
export function newQuickFunction(
  context: QuickJSContext,
  answer: (handles: QuickJSHandle[]) => QuickJSHandle,
): QuickJSHandle {
  const ffi = context['ffi'];
  const callbacks = context['cToHostCallbacks'] as {
    callFunction(
      pointer: Parameters<typeof ffi.QTS_Throw>[0],
      self: unknown,
      count: number,
      values: Parameters<typeof ffi.QTS_ArgvGetJSValueConstPointer>[0],
    ): unknown;
  };
  callbacks.callFunction = (pointer, _self, count, values) => {
    const handles: QuickJSHandle[] = [];
    for (let index = 0; index < count; index++)
      handles.push(new StaticLifetime(ffi.QTS_ArgvGetJSValueConstPointer(values, index)));
    try {
      return answer(handles).consume(({ value }) => ffi.QTS_DupValuePointer(pointer, value));
    } catch (error) {
      return context.newError(error as Error).consume(({ value }) => ffi.QTS_Throw(pointer, value));
    }
  };
  return context.newFunction('host', (...handles) => answer(handles));
}
