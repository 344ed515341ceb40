/** A fingerprint that a few programs have in common. */
export interface Clue {
  hash: number;
  /** The programs that have it, by index, in order. */
  holders: number[];
  weight: number;
}

/** What sets one program apart from its class. */
export interface Evidence {
  /** Of all its fingerprints, shared or not. */
  weight: number;
  clues: Clue[];
}

/** So many students may have copied from one another, however small the class. */
const RING = 4;
const COMMON_SHARE = 0.1;
/** This also bounds the work for each fingerprint, which keeps the whole search linear. */
const MAX_HOLDERS = 50;

function weightOf(holders: number, classSize: number): number {
  if (holders <= RING) return 1;
  return holders > Math.min(MAX_HOLDERS, classSize * COMMON_SHARE) ? 0 : RING / holders;
}

/**
 * Each hash with the programs that have it. Dolos's own index keeps several objects for every
 * occurrence; a hash and an index packed into one number take eight bytes.
 */
function* byHash(programs: Uint32Array[]): Iterable<[hash: number, holders: number[]]> {
  const size = programs.length;
  const packed = new Float64Array(programs.reduce((sum, { length }) => sum + length, 0));
  let at = 0;
  for (const [index, hashes] of programs.entries()) {
    for (const hash of hashes) packed[at++] = hash * size + index;
  }
  packed.sort();
  for (at = 0; at < packed.length;) {
    const hash = Math.floor(packed[at]! / size);
    const holders = [];
    while (at < packed.length && packed[at]! < (hash + 1) * size)
      holders.push(packed[at++]! % size);
    yield [hash, holders];
  }
}

/** Weighs each program's distinct hashes: the more of the class has one, the less it tells. */
export function gatherEvidence(programs: Uint32Array[]): Evidence[] {
  const evidence = programs.map((): Evidence => ({ weight: 0, clues: [] }));
  for (const [hash, holders] of byHash(programs)) {
    const clue = { hash, holders, weight: weightOf(holders.length, programs.length) };
    if (clue.weight === 0) continue;
    for (const index of holders) {
      evidence[index]!.weight += clue.weight;
      if (holders.length > 1) evidence[index]!.clues.push(clue);
    }
  }
  return evidence;
}
