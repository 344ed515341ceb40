/**
 * A value as the console and the debugger show it. With `rows`, an array of arrays gets a line for
 * each inner one. Runs inside the sandbox from its own text, so it can use nothing from outside.
 */
export function showValue(root: unknown, rows: boolean): string {
  const MAX_ITEMS = 100;
  const MAX_DEPTH = 4;
  const ancestors: unknown[] = [];
  let itemsLeft = 2500;

  function list<T>(items: Iterable<T>, size: number, each: (item: T) => string): string[] {
    const shown: string[] = [];
    for (const item of items) {
      if (shown.length >= MAX_ITEMS || itemsLeft-- <= 0) break;
      shown.push(each(item));
    }
    return shown.length < size ? [...shown, `… ${size - shown.length} more`] : shown;
  }

  function braces(label: string, parts: string[]): string {
    return `${label}${parts.length > 0 ? `{ ${parts.join(', ')} }` : '{}'}`;
  }

  function showObject(value: object): string {
    if (Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value)) {
      const items = value as unknown[];
      const parts = list(items, items.length, show);
      if (rows && value === root && Array.isArray(items[0])) return `[${parts.join(',\n ')}]`;
      return parts.length > 0 ? `[ ${parts.join(', ')} ]` : '[]';
    }
    if (value instanceof Set) return braces(`Set(${value.size}) `, list(value, value.size, show));
    if (value instanceof Map) {
      const parts = list(value, value.size, ([key, item]) => `${show(key)} => ${show(item)}`);
      return braces(`Map(${value.size}) `, parts);
    }
    if (value instanceof Date) return String(value.toJSON());
    if (value instanceof Error || value instanceof RegExp) return String(value);
    const keys = Object.keys(value);
    const name = (Object.getPrototypeOf(value) as object | null)?.constructor?.name ?? 'Object';
    const parts = list(keys, keys.length, (key) => {
      // Reading a getter would run the learner's code.
      const property = Object.getOwnPropertyDescriptor(value, key)!;
      const label = /^[\w$]+$/.test(key) ? key : show(key);
      return `${label}: ${property.get ? '[getter]' : show(property.value)}`;
    });
    return braces(name === 'Object' ? '' : `${name} `, parts);
  }

  function show(value: unknown): string {
    if (typeof value === 'string') return `'${JSON.stringify(value.slice(0, 1000)).slice(1, -1)}'`;
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'function') return `[function ${value.name}]`.replace(' ]', ']');
    if (typeof value !== 'object' || value === null) return String(value);
    if (ancestors.includes(value)) return '[circular]';
    if (ancestors.length >= MAX_DEPTH) return Array.isArray(value) ? '[…]' : '{…}';
    ancestors.push(value);
    const text = showObject(value);
    ancestors.pop();
    return text;
  }

  return show(root);
}
