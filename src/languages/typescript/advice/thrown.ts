import { ABILITY_NAMES, type AbilityName } from '../../../program/abilities';
import type { ErrorHalt } from '../../../program/job';
import { quote, type Cause } from '../../../program/problem';

const EMPTY_SOURCES =
  'Check for an index outside an array, an empty array, or a variable with no value yet.';

function reading(verb: string): (property: string, nothing: string) => string {
  return (property, nothing) => {
    const part = /^-?\d+$/.test(property) ? `[${property}]` : `.${property}`;
    const advice = ABILITY_NAMES.includes(property as AbilityName)
      ? `If that should be the maze, pass “maze” in each call that leads here. ${EMPTY_SOURCES}`
      : EMPTY_SOURCES;
    return `It tried to ${verb} ${quote(part)} of something that is ${nothing}. ${advice}`;
  };
}

/** By QuickJS's wording. Each gets the groups of its pattern. */
const PLAIN_WORDS: [RegExp, (...groups: string[]) => string][] = [
  [
    /not iterable|'Symbol\.iterator' of|cannot convert to object/i,
    () =>
      `It tried to loop over, or take apart, something that is not an array or an object. ${EMPTY_SOURCES}`,
  ],
  [/^cannot read property '(.*)' of (undefined|null)$/, reading('read')],
  [/^cannot set property '(.*)' of (undefined|null)$/, reading('set')],
  [
    /^cannot (?:read|set) property of (undefined|null)$/,
    (nothing) => `It tried to look inside something that is ${nothing}. ${EMPTY_SOURCES}`,
  ],
  [
    /not a function$/,
    () =>
      'It tried to call something that is not a function. Check the spelling of each name before a “(”, and what it holds.',
  ],
  [
    /^(.*) is not initialized$/,
    (name) =>
      name === 'this'
        ? 'A constructor must call “super(…)” before it uses “this”.'
        : `${name.includes(' ') ? 'A variable' : quote(name)} is used before the line that makes it. Move its “let” or “const” further up.`,
  ],
  [
    /^'?(.*?)'? is not defined$/,
    (name) =>
      `There is nothing called ${quote(name)}. Check the spelling, or make it first with “let”.`,
  ],
  [
    /^'(.*)' is read-only$/,
    (name) => `${quote(name)} cannot be changed. Keep the new value in a variable made with “let”.`,
  ],
  [
    /must be invoked with 'new'|must be called with new/,
    () => 'A class needs “new” in front, as in “new Queue()”.',
  ],
  [
    /not a constructor$/,
    () =>
      '“new” was used on something that is not a class. Check its name, and that the class is written above this line.',
  ],
  [
    /^invalid array length$/,
    () =>
      "An array's length must be a whole number, 0 or more. Check the number that it was given.",
  ],
];

function inPlainWords(name: string, message: string): string {
  // A learner's own `throw new Error(…)` is quoted, whatever it says.
  for (const [pattern, explain] of /^\w+Error$/.test(name) ? PLAIN_WORDS : []) {
    const match = pattern.exec(message);
    if (match) return explain(...match.slice(1));
  }
  return `It threw an error that nothing caught. ${[name, message].filter(Boolean).join(': ')}`.trim();
}

function causeOf(name: string, message: string): Cause | undefined {
  const unknown = name === 'ReferenceError' && /^'(.*)' is not defined$/.exec(message);
  if (unknown) return { kind: 'unknown-name', name: unknown[1] };
  if (name === 'TypeError' && /of undefined$|not iterable|convert to object/i.test(message))
    return { kind: 'no-value' };
  return message.includes('not a function') ? { kind: 'not-a-function' } : undefined;
}

/** Reads an exception that the program did not catch. `name` is empty if it was not an Error. */
export function explainThrown(name: string, message: string): ErrorHalt {
  return { kind: 'thrown', message: inPlainWords(name, message), cause: causeOf(name, message) };
}
