import type TypeScript from 'typescript';
import { quote } from '../../../program/problem';

const TYPES: Record<string, string> = {
  string: 'text',
  number: 'a number',
  boolean: 'true or false',
};
const typeWords = (type: string): string => TYPES[type] ?? `a value of the type ${quote(type)}`;

const FALLBACK =
  'Test it with “if” first, or give a value to use instead with “??”, as in “counts.get(key) ?? 0”.';

/** By TypeScript's wording. The first that fits is used, and gets the groups of its pattern. */
const PLAIN_WORDS: [RegExp, (...groups: string[]) => string][] = [
  [
    /^(?:'(.*)'|Object) is possibly '(undefined|null)'/,
    (name, nothing) => `${name ? quote(name) : 'This value'} may be ${nothing} here. ${FALLBACK}`,
  ],
  [
    /type 'void' (?:is not assignable|cannot be tested)/i,
    () =>
      'This value comes from a function that returns nothing. That function needs a “return” with a value.',
  ],
  [
    /type '[^']* \| undefined' is not assignable[^]*Type 'undefined' is not assignable/i,
    () => `This value may be undefined here. ${FALLBACK}`,
  ],
  [
    /^No overload matches/,
    () => 'The values in this call are not the ones that the function takes.',
  ],
  [
    /^(?:Argument of type|Type) '(.*)' is not assignable to (?:parameter of )?type '(.*?)'\./,
    (given, wanted) => `This needs ${typeWords(wanted)}, but it gets ${typeWords(given)}.`,
  ],
  [
    /^Expected (\S+) arguments, but got (\d+)/,
    (wanted, given) => `The number of values in this call must be ${wanted}, but it is ${given}.`,
  ],
  [
    /^Parameter '(.*)' implicitly has an 'any' type/,
    (name) =>
      `The parameter ${quote(name)} has no type. Write one after it, as in ${quote(`${name}: number`)}.`,
  ],
  [
    /^This comparison appears to be unintentional because the types '(.*)' and '(.*)' have no/,
    (one, other) =>
      `This compares ${typeWords(one)} with ${typeWords(other)}. They can never be equal.`,
  ],
  [
    /^Function lacks ending return statement/,
    () => 'This function can reach its end without meeting a “return”. Add one for that case.',
  ],
  [
    /side of an arithmetic operation must be/,
    () =>
      'This is not a number, so you cannot calculate with it. To turn text into a number, use “Number(…)”.',
  ],
];

function linesOf(message: string | TypeScript.DiagnosticMessageChain): string[] {
  if (typeof message === 'string') return [message];
  return [message.messageText, ...(message.next ?? []).flatMap(linesOf)];
}

/** The first line is for a beginner. TypeScript's own words follow, for the editor's tooltip. */
export function withPlainWords(found: TypeScript.Diagnostic): TypeScript.Diagnostic {
  const said = linesOf(found.messageText).join('\n');
  for (const [pattern, explain] of PLAIN_WORDS) {
    const match = pattern.exec(said);
    if (match)
      return { ...found, messageText: `${explain(...match.slice(1))}\nTypeScript says: ${said}` };
  }
  return found;
}
