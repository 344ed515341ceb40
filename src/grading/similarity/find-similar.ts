import type { Source } from '../../program/program';
import { gatherEvidence, type Evidence } from './evidence';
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
  /** The most alike first. */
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

const MAX_PAIRS = 50;
const MIN_SIMILARITY = 0.5;
/** Two programs that weigh less than this could be the same by chance, so they never score 1. */
const CONVINCING_WEIGHT = 100;
const MIN_WEIGHT = CONVINCING_WEIGHT * MIN_SIMILARITY;

function isLongEnough({ weight }: Evidence): boolean {
  return weight >= MIN_WEIGHT;
}

/** Only programs that share a clue ever meet. */
function* laterMatches(left: number, evidence: Evidence[]): Iterable<Match> {
  const own = evidence[left]!;
  const shared = new Map<number, number>();
  for (const { holders, weight } of own.clues) {
    for (const right of holders) {
      if (right > left) shared.set(right, (shared.get(right) ?? 0) + weight);
    }
  }
  for (const [right, weight] of shared) {
    const mean = (own.weight + evidence[right]!.weight) / 2;
    const similarity = weight / Math.max(mean, CONVINCING_WEIGHT);
    if (similarity >= MIN_SIMILARITY) yield { left, right, weight, similarity };
  }
}

function bestMatches(evidence: Evidence[]): Match[] {
  let best: Match[] = [];
  for (const left of evidence.keys()) {
    best = [...best, ...laterMatches(left, evidence)]
      .sort((a, b) => b.similarity - a.similarity || b.weight - a.weight)
      .slice(0, MAX_PAIRS);
  }
  return best;
}

function excerptOf({ entry, files }: Source, hashes: Set<number>): Omit<Excerpt, 'index'> {
  const names = Object.keys(files)
    .sort()
    .sort((a, b) => Number(b === entry) - Number(a === entry));
  const shared: Excerpt['shared'] = [];
  let text = '';
  for (const name of names) {
    if (names.length > 1) text += `${text && '\n'}// ${name}\n`;
    for (const [start, end] of rangesWith(hashes, files[name]!)) {
      shared.push([text.length + start, text.length + end]);
    }
    text += files[name];
  }
  return { text, shared };
}

/**
 * The pairs of programs that share the most unusual code. A program is a set of fingerprints, less
 * the starter's, each weighed by how few of the class have it. A pair's similarity is the weight
 * that both have, over the mean of their weights.
 */
export function findSimilar(programs: Source[], starter: Record<string, string>): Similarity {
  const given = hashesOf(starter);
  const evidence = gatherEvidence(
    programs.map(({ files }) =>
      Uint32Array.from(hashesOf(files)).filter((hash) => !given.has(hash)),
    ),
  );
  const pairs = bestMatches(evidence).map(({ left, right, similarity }) => {
    const clues = evidence[left]!.clues.filter(({ holders }) => holders.includes(right));
    const hashes = new Set(clues.map(({ hash }) => hash));
    const side = (index: number): Excerpt => ({ index, ...excerptOf(programs[index]!, hashes) });
    return { similarity, left: side(left), right: side(right) };
  });
  const compared = evidence.filter(isLongEnough).length;
  return { pairs, compared, tooShort: programs.length - compared };
}
