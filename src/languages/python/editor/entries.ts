import { ABILITIES, ABILITY_NAMES, type AbilityName } from '../../../program/abilities';
import { python } from '../index';

/** A name that the editor can complete and explain. */
export interface Entry {
  name: string;
  /** Its brackets and its result. Unset for what is not called. */
  signature?: string;
  summary?: string;
}

const WORDS = new Map([
  ['true', 'True'],
  ['false', 'False'],
  ['infinity', 'math.inf'],
  ...ABILITY_NAMES.map((name) => [name, python.spell(name)] as const),
]);

/** An ability's summary, with Python's spellings. */
export function inPythonWords(summary: string): string {
  return summary.replace(/\w+/g, (word) => WORDS.get(word) ?? word);
}

export function entryOfAbility(name: AbilityName): Entry {
  const ability = ABILITIES[name];
  return {
    name: python.spell(name),
    signature: python.signatureOf(ability),
    summary: inPythonWords(ability.summary),
  };
}

export const MAZE: Entry = {
  name: 'maze',
  summary: 'The maze that Dory swims in. Rows and columns count from 0 at the top left.',
};

const CALLED: [name: string, signature: string, summary: string][] = [
  ['abs', '(number)', 'The number without its sign.'],
  ['all', '(items) -> bool', 'True if every item is true.'],
  ['any', '(items) -> bool', 'True if at least one item is true.'],
  ['bool', '(value) -> bool', 'The value as True or False.'],
  ['dict', '() -> dict', 'A new dictionary.'],
  ['enumerate', '(items, start = 0)', 'Each item, paired with its position.'],
  ['float', '(value) -> float', 'Turns text or a whole number into a number with decimals.'],
  ['int', '(value) -> int', 'Turns text or a number into a whole number.'],
  ['len', '(items) -> int', 'How many items or characters there are.'],
  ['list', '(items) -> list', 'A new list of these items.'],
  ['max', '(items)', 'The largest item.'],
  ['min', '(items)', 'The smallest item.'],
  ['range', '(…)', 'range(3) counts 0, 1, 2. range(1, 7, 2) counts 1, 3, 5.'],
  ['reversed', '(items)', 'The items, from the last to the first.'],
  ['round', '(number, digits = …)', 'The number, rounded.'],
  ['set', '(items) -> set', 'A new set, which holds each item once.'],
  ['sorted', '(items) -> list', 'A new list of the items, smallest first.'],
  ['str', '(value) -> str', 'The value as text.'],
  ['sum', '(numbers)', 'The numbers, added up.'],
  [
    'tuple',
    '(items) -> tuple',
    'The items as a tuple, which is like a list that cannot be changed.',
  ],
  ['zip', '(…)', 'Pairs the items of two or more lists, position by position.'],
];

/** Those that a first course uses. */
export const BUILT_INS: Entry[] = [
  ...python.basics.map(({ call: [, name, signature], summary }) => ({ name, signature, summary })),
  ...CALLED.map(([name, signature, summary]) => ({ name, signature, summary })),
];

export const KEYWORDS = `False None True and as assert break case class continue def del elif else
except finally for from global if import in is lambda match nonlocal not or pass raise return try
while with yield`.split(/\s+/);
