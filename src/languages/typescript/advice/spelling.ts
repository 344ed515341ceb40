import { distance } from 'fastest-levenshtein';

const plain = (name: string): string => name.toLowerCase().replaceAll('_', '');

/** Two neighbours in each other's place are one slip of the fingers, not two. */
function isSwap(a: string, b: string): boolean {
  const at = a.split('').findIndex((letter, index) => letter !== b[index]);
  return at >= 0 && b === `${a.slice(0, at)}${a[at + 1]}${a[at]}${a.slice(at + 2)}`;
}

/** The names that `typed` is most likely a misspelling of. Several, if they are equally near. */
export function nearestNames(typed: string, names: Iterable<string>): string[] {
  const word = plain(typed);
  // Any two short names are near each other, so those may differ only in their capitals.
  let best = word.length < 3 ? 0 : word.length < 7 ? 1 : 2;
  let nearest = new Set<string>();
  for (const name of names) {
    const other = plain(name);
    if (name === typed || Math.abs(other.length - word.length) > best) continue;
    const edits = distance(word, other);
    const slips = edits === 2 && isSwap(word, other) ? 1 : edits;
    if (slips < best) [best, nearest] = [slips, new Set()];
    if (slips === best) nearest.add(name);
  }
  return [...nearest];
}
