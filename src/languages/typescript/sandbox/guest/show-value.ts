/**
 * A value as Node shows it, but on one line and down to `levels` of nesting. With `rows`, an array
 * of arrays gets a line for each inner one. Getters are not read, as that would run the learner's
 * code. Runs inside the sandbox from its own text, so it can use nothing from outside.
 */
export function showValue(root: unknown, rows: boolean, levels = 4): string {
  const MAX_ITEMS = 100;
  const MAX_CHARACTERS = 1000;
  /** Listing the keys of a longer array, only to find any named ones, takes too long. */
  const MAX_SEARCHED = 10_000;
  const ancestors: object[] = [];
  const referredTo: object[] = [];
  let itemsLeft = 2500;

  const counted = (count: number, noun: string): string =>
    `${count} ${noun}${count === 1 ? '' : 's'}`;
  const hasRoom = (shown: string[]): boolean => shown.length < MAX_ITEMS && itemsLeft-- > 0;
  const andMore = (shown: string[], left: number): string[] =>
    left > 0 ? [...shown, `... ${counted(left, 'more item')}`] : shown;

  function list<T>(items: Iterable<T>, size: number, each: (item: T) => string): string[] {
    const shown: string[] = [];
    for (const item of items) {
      if (!hasRoom(shown)) break;
      shown.push(each(item));
    }
    return andMore(shown, size - shown.length);
  }

  function showText(whole: string): string {
    const text = whole.slice(0, MAX_CHARACTERS);
    const isFree = (mark: string): boolean =>
      !text.includes(mark) && !(mark === '`' && text.includes('${'));
    const mark = ["'", '"', '`'].find(isFree) ?? "'";
    const escaped = text.replace(/[\p{Cc}\p{Cs}\\']/gu, (found) => {
      if (found === "'") return mark === "'" ? "\\'" : found;
      if ('\b\t\n\f\r\\'.includes(found)) return JSON.stringify(found).slice(1, -1);
      const code = found.charCodeAt(0).toString(16).padStart(2, '0');
      return code.length > 2 ? `\\u${code}` : `\\x${code.toUpperCase()}`;
    });
    const left = whole.length - text.length;
    return `${mark}${escaped}${mark}${left > 0 ? `... ${counted(left, 'more character')}` : ''}`;
  }

  function showSlot({ get, set, value }: PropertyDescriptor): string {
    if (get) return set ? '[Getter/Setter]' : '[Getter]';
    return set ? '[Setter]' : show(value);
  }

  function showProperty(owner: object, key: string | symbol): string {
    const slot = Object.getOwnPropertyDescriptor(owner, key)!;
    if (typeof key === 'symbol' || !slot.enumerable) return `[${String(key)}]: ${showSlot(slot)}`;
    return `${/^[a-z_]\w*$/i.test(key) ? key : showText(key)}: ${showSlot(slot)}`;
  }

  const isList = (value: object): value is unknown[] =>
    Array.isArray(value) || (ArrayBuffer.isView(value) && 'length' in value);
  const isIndex = (key: string): boolean => String(Number(key) >>> 0) === key;

  function showElements(array: unknown[]): string[] {
    const shown: string[] = [];
    let filled: number[] | undefined;
    let index = 0;
    while (index < array.length && hasRoom(shown)) {
      if (index in array) {
        shown.push(show(array[index++]));
        continue;
      }
      filled ??= Object.keys(array).filter(isIndex).map(Number);
      const next = filled.find((at) => at > index) ?? array.length;
      shown.push(`<${counted(next - index, 'empty item')}>`);
      index = next;
    }
    return andMore(shown, array.length - index);
  }

  function keysOf(value: object): (string | symbol)[] {
    if (isList(value) && value.length > MAX_SEARCHED) return [];
    let keys = Object.keys(value);
    // Indexes come first.
    if (isList(value) || value instanceof String)
      keys = keys.slice(keys.findLastIndex(isIndex) + 1);
    if (value instanceof Error) {
      const hidden = ['cause', 'errors'].filter((key) => Object.hasOwn(value, key));
      keys = [...new Set([...keys, ...hidden])].filter((key) => !/^(name|message)$/.test(key));
    }
    const isListed = (key: symbol): boolean =>
      !!Object.getOwnPropertyDescriptor(value, key)!.enumerable;
    return [...keys, ...Object.getOwnPropertySymbols(value).filter(isListed)];
  }

  /** Null for an object with no prototype. */
  function classOf(value: object): string | null {
    let above = Object.getPrototypeOf(value) as object | null;
    if (!above) return null;
    for (; above; above = Object.getPrototypeOf(above) as object | null) {
      const maker: unknown = Object.getOwnPropertyDescriptor(above, 'constructor')?.value;
      if (typeof maker === 'function' && maker.name) return maker.name;
    }
    return 'Object';
  }

  /** The text of a value that has no parts but any properties added to it. */
  function showWhole(value: object, name: string | null): string | undefined {
    if (typeof value === 'function') {
      if (!/^class\b/.test(Function.prototype.toString.call(value)))
        return `[${name}${value.name ? `: ${value.name}` : ' (anonymous)'}]`;
      const parent = (Object.getPrototypeOf(value) as { name?: string }).name;
      return `[class ${value.name || '(anonymous)'}${parent ? ` extends ${parent}` : ''}]`;
    }
    if (value instanceof Date) return value.toJSON() ?? 'Invalid Date';
    if (value instanceof RegExp) return String(value);
    if (value instanceof Error) {
      let title = String(value.name);
      if (title.endsWith('Error') && !Object.hasOwn(value, 'name'))
        title = name!.includes(title) ? name! : `${name} [${title}]`;
      return value.message ? `${title}: ${value.message}` : title;
    }
    const box = [Number, String, Boolean, BigInt, Symbol].find((kind) => value instanceof kind);
    return box && `[${box.name}: ${show(value.valueOf())}]`;
  }

  /** What stands before the braces, and what stands first inside them. */
  function showContents(value: object, name: string | null): [label: string, items: string[]] {
    if (isList(value))
      return [name === 'Array' ? '' : `${name}(${value.length})`, showElements(value)];
    if (value instanceof Set) return [`${name}(${value.size})`, list(value, value.size, show)];
    if (value instanceof Map) {
      const pairs = list(value, value.size, ([key, item]) => `${show(key)} => ${show(item)}`);
      return [`${name}(${value.size})`, pairs];
    }
    // A program cannot look into these without changing them, and they must not seem empty.
    if (value instanceof Promise) return [name!, ['<state unknown>']];
    const tag = Object.prototype.toString.call(value).slice(8, -1);
    if (/^(Weak(Set|Map|Ref)|ArrayBuffer|DataView)$/.test(tag)) return [name!, ['<items unknown>']];
    if (/ Iterator|Generator$/.test(tag)) return [`[${tag}]`, ['<items unknown>']];
    if (tag === 'Arguments') return ['[Arguments]', []];
    return [name === 'Object' ? '' : (name ?? '[Object: null prototype]'), []];
  }

  function showObject(value: object): string {
    const name = classOf(value);
    const keys = keysOf(value);
    const whole = isList(value) ? undefined : showWhole(value, name);
    if (whole && keys.length === 0) return whole;
    const size = value instanceof Set || value instanceof Map ? value.size : 0;
    if (ancestors.length > levels && keys.length + (isList(value) ? value.length : size) > 0)
      return `[${name ?? 'Object: null prototype'}]`;
    const [label, items] = whole ? [whole, []] : showContents(value, name);
    const parts = [...items, ...list(keys, keys.length, (key) => showProperty(value, key))];
    const [open, close] = isList(value) ? '[]' : '{}';
    let inside = parts.length > 0 ? ` ${parts.join(', ')} ` : '';
    if (rows && value === root && Array.isArray(value) && Array.isArray(value[0]))
      inside = parts.join(',\n ');
    return `${label && `${label} `}${open}${inside}${close}`;
  }

  function show(value: unknown): string {
    if (typeof value === 'string') return showText(value);
    if (typeof value === 'bigint') return `${value}n`;
    if (typeof value === 'number') return value === 0 && 1 / value < 0 ? '-0' : `${value}`;
    if (value === null || (typeof value !== 'object' && typeof value !== 'function'))
      return String(value);
    const object = value as object;
    if (ancestors.includes(object)) {
      if (!referredTo.includes(object)) referredTo.push(object);
      return `[Circular *${referredTo.indexOf(object) + 1}]`;
    }
    ancestors.push(object);
    const text = showObject(object);
    ancestors.pop();
    return referredTo.includes(object) ? `<ref *${referredTo.indexOf(object) + 1}> ${text}` : text;
  }

  return show(root);
}
