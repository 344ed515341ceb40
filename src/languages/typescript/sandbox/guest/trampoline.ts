import type { Call, Hooks, Routine } from '../../hooks';

type Callable = (...args: unknown[]) => unknown;

/** Frames that wait in a trampoline and take no room on QuickJS's own stack. */
export interface Parked {
  count: number;
}

/**
 * Makes the `deep` hook. Recursive functions yield their calls to it, and it keeps their frames in
 * an array. Runs inside the sandbox from its own text, so it can use nothing from outside.
 */
export function createTrampoline(deepMark: string, parked: Parked): Hooks['deep'] {
  const { toString, call, apply } = Function.prototype;
  const endsWithMark = new RegExp(`"${deepMark}"\\s*\\);?\\s*}$`);
  const known = new WeakMap<object, boolean>();
  /** Set just before a call, to ask a recursive function for its routine instead of its result. */
  let handOver = false;

  function isDeep(callee: unknown): callee is Callable {
    if (typeof callee !== 'function') return false;
    if (!known.has(callee)) known.set(callee, endsWithMark.test(toString.call(callee).slice(-200)));
    return known.get(callee)!;
  }

  const array = Array.prototype;
  const overArrays: unknown[] = [array.forEach, array.map, array.flatMap, array.filter];
  const untilTrue: unknown[] = [array.some, array.find, array.findIndex];
  const overEntries: unknown[] = [Set.prototype.forEach, Map.prototype.forEach];

  /** What the built-in `method` does, with its callback yielded. */
  function* iterate(method: unknown, items: unknown[], [callback, self]: unknown[]): Routine {
    const results: unknown[] = [];
    for (let index = 0, { length } = items; index < length; index++) {
      if (!(index in items) && method !== array.find && method !== array.findIndex) continue;
      const item = items[index];
      const result = yield [callback, self, [item, index, items]];
      if (method === array.every && !result) return false;
      if (result && untilTrue.includes(method)) {
        return method === array.some ? true : method === array.find ? item : index;
      }
      if (method !== array.filter) results[index] = result;
      else if (result) results.push(item);
    }
    if (method === array.forEach || method === array.find) return undefined;
    if (method === array.findIndex) return -1;
    if (method === array.some || method === array.every) return method === array.every;
    return method === array.flatMap ? results.flat() : results;
  }

  function* reduce(items: unknown[], args: unknown[]): Routine {
    const [callback, first] = args;
    let total = first;
    let hasTotal = args.length > 1;
    for (let index = 0, { length } = items; index < length; index++) {
      if (!(index in items)) continue;
      const item = items[index];
      total = hasTotal ? yield [callback, undefined, [total, item, index, items]] : item;
      hasTotal = true;
    }
    // With nothing to start from, the built-in throws its own error.
    return hasTotal ? total : Reflect.apply(array.reduce, [], args);
  }

  function* forEachEntry(items: Set<unknown>, [callback, self]: unknown[]): Routine {
    for (const [key, value] of items.entries()) yield [callback, self, [value, key, items]];
    return undefined;
  }

  /** The routine that makes this call, or null if it is an ordinary one. */
  function routineFor([callee, self, args]: Call): Routine | null {
    if (isDeep(callee)) {
      handOver = true;
      try {
        return Reflect.apply(callee, self, args) as Routine;
      } finally {
        handOver = false;
      }
    }
    if (callee === call && isDeep(self)) return routineFor([self, args[0], args.slice(1)]);
    if (callee === apply && isDeep(self)) return routineFor([self, args[0], (args[1] ?? []) as []]);
    if (!isDeep(args[0])) return null;
    if (overEntries.includes(callee)) return forEachEntry(self as Set<unknown>, args);
    if (callee === array.reduce) return reduce(self as unknown[], args);
    const iterates = callee === array.every || [...overArrays, ...untilTrue].includes(callee);
    return iterates ? iterate(callee, self as unknown[], args) : null;
  }

  return (body, self, args) => {
    // Default values are worked out as the routine is made, and may make calls of their own.
    const isHandedOver = handOver;
    handOver = false;
    const first: Routine = Reflect.apply(body, self, args);
    if (isHandedOver) return first;
    const routines = [first];
    const parkedBefore = parked.count;
    let value: unknown;
    let failed = false;
    while (routines.length > 0) {
      const top = routines[routines.length - 1]!;
      parked.count = parkedBefore + routines.length - 1;
      let next: ReturnType<Routine['next']> | undefined;
      try {
        next = failed ? top.throw(value) : top.next(value);
        failed = false;
        value = next.done ? next.value : undefined;
        if (!next.done && next.value) {
          const routine = routineFor(next.value);
          if (routine) routines.push(routine);
          else value = Reflect.apply(next.value[0] as Callable, next.value[1], next.value[2]);
        }
      } catch (error) {
        failed = true;
        value = error;
      }
      if (next?.done !== false) routines.pop();
    }
    if (failed) throw value;
    return value;
  };
}
