import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { mersenne } from 'pure-rand/generator/mersenne';

const VARIABLES = ['a', 'b', 'c'];
const FUNCTIONS = ['f0', 'f1', 'f2'];

/**
 * A program that ends by itself and prints as it goes. Few names are used, so that they hide each
 * other and are used before their lines. All calls and rounds draw on one supply of fuel.
 */
export function madeUpProgram(seed) {
  const generator = mersenne(seed);
  const random = () => uniformInt(generator, 0, 999) / 1000;
  const pick = (items) => items[Math.floor(random() * items.length)];
  const oneOf = (...makers) => pick(makers)();
  const some = (most, make) => Array.from({ length: 1 + Math.floor(random() * most) }, make);
  const variable = () => pick(VARIABLES);
  let labels = 0;

  function call(depth) {
    const name = pick(FUNCTIONS);
    const values = random() < 0.2 ? [] : some(3, () => expression(depth - 1));
    const made = oneOf(
      () => `${name}(${values})`,
      () => `${name}(${values})`,
      () => `${name}.call(null, ${values})`,
      () => `${name}(...[${values}])`,
      () => `object.method(${values})`,
      () => `object?.method(${values})`,
      () => `new Thing(${values}).value`,
      () => `[${values}].${pick(['map', 'filter', 'some', 'find'])}((b) => ${name}(b))`,
      () => `[1, ${values}].reduce((a, c) => ${name}(c, a))`,
    );
    return `(fuel-- > 0 ? ${made} : 0)`;
  }

  function expression(depth) {
    if (depth <= 0) return oneOf(variable, variable, () => pick(['0', '1', '2', '7', 'undefined']));
    const inner = () => expression(depth - 1);
    return oneOf(
      inner,
      () => call(depth),
      () => call(depth),
      () => `(${inner()} ${pick(['+', '-', '<', '||', '&&', '??', ','])}\n${inner()})`,
      () => `(${inner()} ? ${inner()} : ${inner()})`,
      () => `(${variable()} ${pick(['=', '+=', '||='])} ${inner()})`,
      () => `((${variable()}) => ${inner()})(${inner()})`,
      () => `({ a, b: ${inner()} }).${pick(['a', 'b'])}`,
    );
  }

  /** `jumps` are the ways out that are allowed here. */
  function statement(depth, jumps) {
    const value = () => expression(2);
    const simple = [
      () => `say(${value()});`,
      () => `say(${VARIABLES});`,
      () => `var ${pick(['a', 'b'])} = ${value()};`,
      () => `later.push(() => ${variable()}++);`,
      () => `if (${value()}) ${pick(jumps)};`,
    ];
    if (depth <= 0) return oneOf(...simple);
    const inner = (...more) => block(depth - 1, [...jumps, ...more]);
    const label = `label${labels++}`;
    const round = () => inner('break', 'continue', `break ${label}`, `continue ${label}`);
    return oneOf(
      ...simple,
      () => `if (${value()}) ${statement(depth - 1, jumps)} else ${inner()}`,
      () => `${label}: ${inner(`break ${label}`)}`,
      () => `${label}: for (let c = 0; c < 2 && fuel-- > 0; c++) ${round()}`,
      () => `${label}: for (var b of [1, 2]) ${round()}`,
      () => `${label}: do ${round()} while (fuel-- > 0 && ${value()});`,
      () => `switch (${value()}) { case 0: ${inner('break')} default: ${inner('break')} }`,
      () => `try ${inner()} catch (c) { c = blame(c); say(c); ${inner()} }`,
      () => `try ${inner()} finally ${inner()}`,
      () => `{ say(inner(1), inner.name); function inner${signature()} ${body(depth - 1)} }`,
    );
  }

  function block(depth, jumps) {
    const statements = some(3, () => statement(depth, jumps));
    if (random() < 0.15) statements.splice(pick([0, 0, 1]), 0, `let c = ${pick(['3', 'a'])};`);
    return `{${statements.join(pick(['', '\n']))}}`;
  }

  function body(depth) {
    const jumps = [`return ${expression(1)}`, 'return', `throw ${variable()}`];
    const statements = some(3, () => statement(depth, jumps));
    const start = random() < 0.1 ? 'a = a(); function a() { return b; }' : '';
    return `{${start}${statements.join('\n')} return ${expression(2)};}`;
  }

  function signature() {
    return oneOf(
      () => '()',
      () => '(a)',
      () => '(a, b)',
      () => `(a, b = ${expression(1)})`,
      () => `(a = ${expression(1)}, b = a)`,
      () => '(a, ...rest)',
      () => `(b, d, e, { a } = { a: ${call(1)} })`,
    );
  }

  const functions = FUNCTIONS.map((name) =>
    oneOf(
      () => `function ${name}${signature()} ${body(2)}`,
      () => `const ${name} = function ${signature()} ${body(2)};`,
      () => `const ${name} = ${signature()} => ${body(2)};`,
      () => `const ${name} = ${signature()} => ${expression(3)};`,
    ),
  );
  return `let fuel = 0, a = 1, b = 2, c = 3;
const later = [];
const say = (...values) => console.log(values.map(String).join(' '));
const blame = (error) => (error instanceof Error ? error.name : error);
const object = { method${signature()} ${body(1)} };
class Thing { constructor(a) { this.value = ${expression(2)}; } }
${functions.join('\n')}
for (const run of [${FUNCTIONS}, ...[0, 1].map((at) => () => later[at]?.())]) {
  fuel = 12;
  try { say(run.name, run.length, run(1, 2)); } catch (error) { say('threw', blame(error)); }
}`;
}
