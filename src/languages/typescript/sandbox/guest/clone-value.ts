/**
 * `structuredClone`. It keeps a list of work in place of recursion, so a long chain of objects
 * cannot overflow the stack. Runs inside the sandbox from its own text, so it can use nothing from
 * outside.
 */
export function cloneValue(root: unknown): unknown {
  type View = new (buffer: unknown, offset: number, length: number) => object;
  const ERRORS = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
  const copies = new Map<object, object>();

  function refuse(what: string): never {
    throw Object.assign(new Error(`${what} could not be cloned.`), { name: 'DataCloneError' });
  }

  /** A copy that does not yet hold the values inside it. */
  function shellOf(value: object): object {
    if (Array.isArray(value)) return [];
    if (Object.getPrototypeOf(value) === Object.prototype) return {};
    if (value instanceof Map) return new Map();
    if (value instanceof Set) return new Set();
    if (value instanceof Date) return new Date(value.getTime());
    if (value instanceof RegExp) return new RegExp(value);
    if (value instanceof ArrayBuffer) return value.slice(0);
    if (value instanceof Error)
      return new (ERRORS.find(({ name }) => name === value.name) ?? Error)(value.message);
    if ([Number, String, Boolean, BigInt].some((box) => value instanceof box))
      return Object(value.valueOf()) as object;
    const tag = Object.prototype.toString.call(value).slice(8, -1);
    if (ArrayBuffer.isView(value)) {
      const length = 'length' in value ? (value.length as number) : value.byteLength;
      const kind = Reflect.get(globalThis, tag) as View;
      return new kind(copyOf(value.buffer), value.byteOffset, length);
    }
    return /^(Promise|Symbol|Weak)|Iterator|Generator/.test(tag) ? refuse(`#<${tag}>`) : {};
  }

  function copyOf(value: unknown): unknown {
    if (typeof value === 'function') refuse(`The function ${value.name}`.trim());
    if (typeof value === 'symbol') refuse(String(value));
    if (typeof value !== 'object' || value === null) return value;
    if (!copies.has(value)) copies.set(value, shellOf(value));
    return copies.get(value);
  }

  function fill(copy: object, value: object): void {
    if (Array.isArray(copy) || Object.getPrototypeOf(copy) === Object.prototype) {
      const [from, to] = [value, copy] as Record<string, unknown>[];
      for (const key of Object.keys(value)) {
        const item = copyOf(from![key]);
        // Assigning to this key would set the prototype.
        if (key === '__proto__')
          Object.defineProperty(copy, key, {
            value: item,
            writable: true,
            enumerable: true,
            configurable: true,
          });
        else to![key] = item;
      }
      if (Array.isArray(copy)) copy.length = (value as unknown[]).length;
    } else if (copy instanceof Map) {
      for (const [key, item] of value as typeof copy) copy.set(copyOf(key), copyOf(item));
    } else if (copy instanceof Set) {
      for (const item of value as typeof copy) copy.add(copyOf(item));
    } else if (copy instanceof Error && 'cause' in value) {
      Object.defineProperty(copy, 'cause', { value: copyOf(value.cause), writable: true });
    }
  }

  const result = copyOf(root);
  // This also visits the copies that are added on the way.
  copies.forEach(fill);
  return result;
}
