/**
 * Puts `refuse` in the place of every way to run text as code. Runs inside the sandbox from its own
 * text, so it can use nothing from outside.
 */
export function forbidEval(refuse: () => never): void {
  const kinds = [function () {}, function* () {}, async function () {}, async function* () {}];
  for (const example of kinds) {
    const prototype = Object.getPrototypeOf(example) as object;
    const standIn = Object.defineProperties(
      function () {
        refuse();
      },
      { name: { value: prototype.constructor.name }, prototype: { value: prototype } },
    );
    Object.defineProperty(prototype, 'constructor', { value: standIn });
  }
  Object.assign(globalThis, { eval: refuse, Function: Function.prototype.constructor });
}
