import type { LIMITS } from '../../../../program/limits';

/** `json` is unset for a value that is not plain data, or is too large. */
export interface WrittenResult {
  json: string | undefined;
  isTooLarge: boolean;
}

/**
 * Makes the function that writes what a call gave back. It is made before the program runs and
 * keeps its own tools, so it sees the data as it is: no getter or `toJSON` is asked, and a changed
 * built-in has no say. Runs inside the sandbox from its own text, so it can use nothing from outside.
 */
export function createResultWriter(limits: typeof LIMITS): (result: unknown) => WrittenResult {
  const { stringify } = JSON;
  const { isArray } = Array;
  const { keys, hasOwn, getOwnPropertyDescriptor, create } = Object;
  const { toString } = Object.prototype;
  const { apply } = Reflect;
  const ancestors = create(null) as Record<number, object>;
  let parts = 0;
  let characters = 0;
  let isTooLarge = false;

  function text(value: string): string | undefined {
    characters += value.length;
    isTooLarge ||= characters > limits.resultCharacters;
    return isTooLarge ? undefined : stringify(value);
  }

  function inside(owner: object, depth: number): string | undefined {
    const names = isArray(owner) ? null : keys(owner);
    const { length } = names ?? (owner as unknown[]);
    let written = '';
    for (let index = 0; index < length; index++) {
      const slot = getOwnPropertyDescriptor(owner, names ? names[index]! : index);
      if (!slot || !hasOwn(slot, 'value')) return undefined;
      if (names && slot.value === undefined) continue;
      const label = names ? `${text(names[index]!)}:` : '';
      const item = write(slot.value, depth + 1);
      if (item === undefined) return undefined;
      written += `${written && ','}${label}${item}`;
    }
    return names ? `{${written}}` : `[${written}]`;
  }

  function write(value: unknown, depth: number): string | undefined {
    isTooLarge ||= ++parts > limits.resultParts || depth > limits.resultDepth;
    if (isTooLarge) return undefined;
    if (typeof value === 'string') return text(value);
    // Only a finite number gives 0 here.
    if (typeof value === 'number') return value - value === 0 ? `${value}` : undefined;
    if (typeof value === 'boolean' || value === null) return `${value}`;
    if (typeof value !== 'object') return undefined;
    if (!isArray(value) && apply(toString, value, []) !== '[object Object]') return undefined;
    for (let above = 0; above < depth; above++) if (ancestors[above] === value) return undefined;
    ancestors[depth] = value;
    return inside(value, depth);
  }

  return (result) => {
    const json = write(result ?? null, 0);
    return { json, isTooLarge };
  };
}
