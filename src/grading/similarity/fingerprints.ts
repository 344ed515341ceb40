import { WinnowFilter } from '@dodona/dolos-core';
import type { Reader, Term } from '../../languages/language';

/** About one statement. Longer runs would make each mix of ordinary statements look rare. */
const TERMS_IN_FINGERPRINT = 8;

/** A window of one keeps every run: these programs are too short to sample. */
const FILTER = new WinnowFilter(TERMS_IN_FINGERPRINT, 1);

function fingerprintsOf(passage: Term[]): ReturnType<WinnowFilter['fingerprints']> {
  return FILTER.fingerprints(passage.map(({ symbol }) => symbol));
}

export function hashesOf(texts: string[], { passagesOf }: Reader): Set<number> {
  const hashes = new Set<number>();
  for (const passage of texts.flatMap(passagesOf)) {
    for (const { hash } of fingerprintsOf(passage)) hashes.add(hash);
  }
  return hashes;
}

/** The stretches of a file that have these fingerprints, sorted and apart. */
export function rangesWith(
  hashes: Set<number>,
  text: string,
  { passagesOf }: Reader,
): [start: number, end: number][] {
  const passages = passagesOf(text);
  const marked = new Set<Term>();
  for (const passage of passages) {
    for (const { hash, start, stop } of fingerprintsOf(passage)) {
      if (hashes.has(hash)) for (const term of passage.slice(start, stop + 1)) marked.add(term);
    }
  }
  const terms = passages.flat().sort((a, b) => a.start - b.start);
  const ranges: [number, number][] = [];
  for (const [index, term] of terms.entries()) {
    if (!marked.has(term)) continue;
    // Brackets and semicolons are no terms, but a mark that stopped before them would look cut off.
    const gap = text.slice(term.end, terms[index + 1]?.start);
    const end = term.end + /^[();`]*/.exec(gap)![0].length;
    if (marked.has(terms[index - 1]!)) ranges.at(-1)![1] = end;
    else ranges.push([term.start, end]);
  }
  return ranges;
}
