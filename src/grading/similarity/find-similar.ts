import { DEFAULT_LANGUAGE, languageOf } from '../../languages';
import type { Reader } from '../../languages/language';
import { readerFor } from '../../languages/parts';
import type { Source } from '../../program/program';
import { gatherEvidence, type Evidence } from './evidence';
import { linker } from './links';
import { hashesOf, rangesWith } from './fingerprints';

export interface Excerpt {
  /** Into the programs. */
  index: number;
  /** The program's files, joined for display. */
  text: string;
  /** Character ranges of the text, sorted and not overlapping. */
  shared: [start: number, end: number][];
}

export interface SimilarPair {
  /** From 0 to 1. */
  similarity: number;
  left: Excerpt;
  right: Excerpt;
}

export interface Similarity {
  /** The most alike first, and only as many as link each group: five copies are four pairs. */
  pairs: SimilarPair[];
  compared: number;
  /** Programs with too little left, once the starter and the class's common code are discounted. */
  tooShort: number;
}

interface Match {
  left: number;
  right: number;
  /** Of the fingerprints that both have. */
  weight: number;
  similarity: number;
}

export const MAX_PAIRS = 100;
const MIN_SIMILARITY = 0.5;
/** Two programs that weigh less than this could be the same by chance, so they never score 1. */
const CONVINCING_WEIGHT = 100;
const MIN_WEIGHT = CONVINCING_WEIGHT * MIN_SIMILARITY;
/** With this many other families to compare with, the bar is halfway down to MIN_SIMILARITY. */
const FEW_FAMILIES = 4;
/** A program is compared with only the first so many holders of a clue, which bounds the work. */
const MAX_HOLDERS = 50;

function isLongEnough({ weight }: Evidence): boolean {
  return weight >= MIN_WEIGHT;
}

/** Only the rest of the class shows what is usual. The less there is of it, the more alike a pair must be. */
function barFor(otherFamilies: number): number {
  return 1 - ((1 - MIN_SIMILARITY) * otherFamilies) / (otherFamilies + FEW_FAMILIES);
}

/** Only programs that share a clue ever meet. */
function* earlierMatches(right: number, evidence: Evidence[], families: number): Iterable<Match> {
  const own = evidence[right]!;
  const shared = new Map<number, { within: number; across: number }>();
  for (const clue of own.clues) {
    for (const left of clue.holders.slice(0, MAX_HOLDERS)) {
      if (left >= right) break;
      const sums = shared.get(left) ?? { within: 0, across: 0 };
      sums.within += clue.within;
      sums.across += clue.across;
      shared.set(left, sums);
    }
  }
  for (const [left, { within, across }] of shared) {
    const other = evidence[left]!;
    const isFamily = other.family === own.family;
    const weight = isFamily ? within : across;
    const unshared = (own.weight + other.weight) / 2 - within;
    const similarity = weight / Math.max(weight + unshared, CONVINCING_WEIGHT);
    if (similarity >= barFor(families - (isFamily ? 1 : 2)))
      yield { left, right, weight, similarity };
  }
}

function bestMatches(evidence: Evidence[]): Match[] {
  const families = new Set(evidence.map(({ family }) => family)).size;
  const { link } = linker();
  return evidence
    .flatMap((_, right) => [...earlierMatches(right, evidence, families)])
    .sort((a, b) => b.similarity - a.similarity || b.weight - a.weight)
    .filter(({ left, right }) => link(left, right))
    .slice(0, MAX_PAIRS);
}

function excerptOf(
  { entry, files }: Source,
  reader: Reader,
  hashes: Set<number>,
): Omit<Excerpt, 'index'> {
  const names = Object.keys(files)
    .sort()
    .sort((a, b) => Number(b === entry) - Number(a === entry));
  const shared: Excerpt['shared'] = [];
  let text = '';
  for (const name of names) {
    if (names.length > 1) text += `${text && '\n'}${languageOf(entry).lineComment} ${name}\n`;
    for (const [start, end] of rangesWith(hashes, files[name]!, reader)) {
      shared.push([text.length + start, text.length + end]);
    }
    text += files[name];
  }
  return { text, shared };
}

/**
 * The pairs of programs that share the most unusual code. A program is a set of fingerprints, less
 * those of the code that the lesson gives, each weighed by how few of the rest of the class have it.
 * A pair's similarity is the weight that both have, over the mean of their weights. The programs
 * and the given code are all in one language.
 */
export async function findSimilar(programs: Source[], givenCode: string[]): Promise<Similarity> {
  const reader = await readerFor(programs[0]?.entry ?? DEFAULT_LANGUAGE.mainFile);
  const given = hashesOf(givenCode, reader);
  const evidence = gatherEvidence(
    programs.map(({ files }) =>
      Uint32Array.from(hashesOf(Object.values(files), reader)).filter((hash) => !given.has(hash)),
    ),
  );
  const pairs = bestMatches(evidence).map(({ left, right, similarity }) => {
    const clues = evidence[left]!.clues.filter(({ holders }) => holders.includes(right));
    const hashes = new Set(clues.map(({ hash }) => hash));
    const side = (index: number): Excerpt => ({
      index,
      ...excerptOf(programs[index]!, reader, hashes),
    });
    return { similarity, left: side(left), right: side(right) };
  });
  const compared = evidence.filter(isLongEnough).length;
  return { pairs, compared, tooShort: programs.length - compared };
}

/** Of several sets of programs, whose excerpts index one list. */
export function joinSimilarities(parts: Similarity[]): Similarity {
  const pairs = parts.flatMap((part) => part.pairs).sort((a, b) => b.similarity - a.similarity);
  return {
    pairs: pairs.slice(0, MAX_PAIRS),
    compared: parts.reduce((sum, { compared }) => sum + compared, 0),
    tooShort: parts.reduce((sum, { tooShort }) => sum + tooShort, 0),
  };
}
