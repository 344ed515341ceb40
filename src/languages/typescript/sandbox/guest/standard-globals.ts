import type { Lazy } from './lazy';

/**
 * Adds what Node has and QuickJS lacks. The locale is always US English, so that a run is the same
 * on every machine. Runs inside the sandbox from its own text, so it can use nothing from outside.
 */
export function addStandardGlobals(lazy: Lazy): void {
  function define(owner: object, name: string, value: unknown): void {
    Object.defineProperty(owner, name, { value, writable: true, configurable: true });
  }

  define(globalThis, 'structuredClone', (value: unknown) => lazy.cloneValue()(value));

  let compare: ReturnType<ReturnType<Lazy['createCollator']>> | undefined;
  define(
    String.prototype,
    'localeCompare',
    function (this: string, other: unknown, _: unknown, options?: object) {
      return (compare ??= lazy.createCollator()())(String(this), String(other), options);
    },
  );

  for (const { prototype } of [Number, BigInt]) {
    define(prototype, 'toLocaleString', function (this: number, _: unknown, options?: object) {
      return lazy.writeNumber()(this.valueOf(), options);
    });
  }

  const dates = Date.prototype;
  for (const parts of ['Date', 'Time', ''] as const) {
    define(dates, `toLocale${parts}String`, function (this: Date, _: unknown, options?: object) {
      return lazy.writeDate()(this, parts, options);
    });
  }
  for (const name of ['toString', 'toTimeString'] as const) {
    const withoutZone = dates[name];
    define(dates, name, function (this: Date) {
      return withoutZone.call(this).replace('+0000', '$& (Coordinated Universal Time)');
    });
  }
}
