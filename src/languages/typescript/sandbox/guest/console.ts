import type { ConsoleMethod } from '../../console-methods';
import type { Lazy } from './lazy';

/**
 * The program's `console`, which gives each line to `print`. Runs inside the sandbox from its own
 * text, so it can use nothing from outside.
 */
export function createConsole(
  print: (line: string) => void,
  lazy: Lazy,
): Record<ConsoleMethod, (...values: never[]) => void> {
  const counts = new Map<string, number>();
  const timers = new Map<string, number>();
  let indent = '';

  const show = (value: unknown, levels?: number): string => lazy.showValue()(value, false, levels);

  function text(value: unknown): string {
    const isPlain = typeof value === 'number' ? !Object.is(value, -0) : typeof value === 'boolean';
    return isPlain || typeof value === 'string' ? String(value) : show(value);
  }

  function format(values: unknown[]): string {
    const [first] = values;
    const hasBlanks = values.length > 1 && typeof first === 'string' && first.includes('%');
    return (hasBlanks ? lazy.fillBlanks()(values, show) : values).map(text).join(' ');
  }

  function log(...values: unknown[]): void {
    const line = format(values);
    print(indent ? indent + line.replaceAll('\n', `\n${indent}`) : line);
  }

  function group(...label: unknown[]): void {
    if (label.length > 0) log(...label);
    indent += '  ';
  }

  function timeLog(label: unknown = 'default', ...values: unknown[]): void {
    const start = timers.get(String(label));
    if (start === undefined) log(`Warning: No such label '${String(label)}'`);
    else log('%s: %dms', label, Date.now() - start, ...values);
  }

  /** These speak to a terminal or a profiler. Node ignores them too when it has neither. */
  function ignore(): void {}

  return {
    log,
    info: log,
    warn: log,
    error: log,
    debug: log,
    dirxml: log,
    dir(value: unknown, options?: { depth?: number | null }) {
      const depth = options?.depth;
      log(show(value, depth === null ? Infinity : depth === undefined ? depth : depth + 1));
    },
    table(data: unknown, columns?: string[]) {
      log(typeof data === 'object' && data ? lazy.drawTable()(data, columns, show) : data);
    },
    assert(condition: unknown, ...values: unknown[]) {
      if (!condition)
        log(values.length > 0 ? `Assertion failed: ${format(values)}` : 'Assertion failed');
    },
    trace: (...values: unknown[]) => log(values.length > 0 ? `Trace: ${format(values)}` : 'Trace'),
    group,
    groupCollapsed: group,
    groupEnd() {
      indent = indent.slice(2);
    },
    count(label: unknown = 'default') {
      const name = String(label);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      log(`${name}: ${counts.get(name)}`);
    },
    countReset(label: unknown = 'default') {
      counts.delete(String(label));
    },
    time(label: unknown = 'default') {
      if (!timers.has(String(label))) timers.set(String(label), Date.now());
    },
    timeLog,
    timeEnd(label: unknown = 'default') {
      timeLog(label);
      timers.delete(String(label));
    },
    clear: ignore,
    profile: ignore,
    profileEnd: ignore,
    timeStamp: ignore,
  };
}
