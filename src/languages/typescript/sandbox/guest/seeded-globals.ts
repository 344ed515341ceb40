/**
 * Makes Math.random and Date depend on the seed alone. Runs inside the sandbox from its own text,
 * so it can use nothing from outside.
 */
export function seedGlobals(seed: number): void {
  let state = seed | 0;
  Math.random = () => {
    // A counter, scrambled by two rounds of multiplying and shifting.
    state = (state + 0x9e3779b9) | 0;
    let bits = Math.imul(state ^ (state >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  };

  // The clock gains a millisecond each time it is read, so a loop that waits for it ends.
  let now = Date.UTC(2026, 0, 1) + seed * 1000;
  Date.now = () => now++;
  globalThis.Date = Date.prototype.constructor = new Proxy(Date, {
    apply: (RealDate) => new RealDate(now++).toString(),
    construct: (RealDate, args, target) =>
      Reflect.construct(RealDate, args.length > 0 ? args : [now++], target) as Date,
  });
}
