import { spellingsOf, withoutAccents, wordsOf } from './gradebook/names';

/** `near` is a longer or shorter form of one name. `partly` may be a nickname, or a brother. */
export type Likeness = 'same' | 'near' | 'partly' | 'other';

const plainWords = (name: string): string[] => wordsOf(name).map(withoutAccents);

/** Two names are the same if they have one of these in common. Canvas may drop accented letters. */
function formsOf(name: string): string[] {
  const spellings = spellingsOf(name);
  const dropped = spellings
    .map((spelling) => spelling.replace(/[^a-z\d]/g, ''))
    .filter((short, at) => short.length * 3 >= spellings[at]!.length * 2);
  return [...new Set([...spellings.map(withoutAccents), ...dropped])];
}

/** Canvas runs a name's words together, so a name of one word is searched within. */
function isIn(word: string, words: string[]): boolean {
  if (/\d/.test(word)) return words.includes(word);
  if (words.length === 1 && word.length > 1 && words[0]!.includes(word)) return true;
  return words.some((other) => other.startsWith(word) || word.startsWith(other));
}

export function likenessOf(a: string, b: string): Likeness {
  const forms = formsOf(a);
  if (a === b || formsOf(b).some((form) => forms.includes(form))) return 'same';
  const [first, second] = [plainWords(a), plainWords(b)];
  const isWithin = (some: string[], others: string[]): boolean =>
    some.length > 0 && some.every((word) => isIn(word, others));
  if (isWithin(first, second) || isWithin(second, first)) return 'near';
  const long = (words: string[]): string[] => words.filter(({ length }) => length > 1);
  const shares = (some: string[], others: string[]): boolean =>
    long(some).some((word) => isIn(word, long(others)));
  return shares(first, second) || shares(second, first) ? 'partly' : 'other';
}

/** Too little to find a student by, and enough to bear out a learner's id. */
export const mayBeOneName = (a: string, b: string): boolean =>
  ['same', 'near'].includes(likenessOf(a, b));

/** Returns what finds, for a name, all of these who have the same one. */
export function namesakeFinder<T>(all: T[], namesOf: (each: T) => string[]): (name: string) => T[] {
  const index = new Map<string, Set<T>>();
  for (const each of all) {
    for (const form of namesOf(each).flatMap(formsOf))
      index.set(form, (index.get(form) ?? new Set<T>()).add(each));
  }
  return (name) => [...new Set(formsOf(name).flatMap((form) => [...(index.get(form) ?? [])]))];
}
