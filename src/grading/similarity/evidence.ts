import { familiesOf } from './families';

/** A fingerprint that a few programs have in common. */
interface Clue {
  hash: number;
  /** The programs that have it, by index, in order. */
  holders: number[];
  /** Its weight for two programs of one family. */
  within: number;
  /** Its weight for two programs of different families, neither of which makes it less rare. */
  across: number;
}

/** What sets one program apart from its class. */
export interface Evidence {
  family: number;
  /** Of all its fingerprints, shared or not. */
  weight: number;
  clues: Clue[];
}

/** So many students may have copied from one another, however small the class. */
const RING = 4;
/** What this share of the other families wrote too is a usual way to write it. */
const COMMON_SHARE = 0.5;

/** From 1, for a fingerprint that none of the other families has, down to 0. */
function weightOf(othersWithIt: number, others: number): number {
  if (othersWithIt <= 0) return 1;
  const rarity = Math.max(0, 1 - othersWithIt / others / COMMON_SHARE);
  // A large class has many pairs, so some of them share even a fairly rare turn of phrase by chance.
  return rarity * Math.min(1, (RING - 1) / othersWithIt);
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

/**
 * Weighs each program's distinct hashes: the more families have one, the less it tells. Counting
 * programs instead would let copies make their own code look usual.
 */
export function gatherEvidence(programs: Uint32Array[]): Evidence[] {
  const families = familiesOf(programs);
  const familyCount = new Set(families).size;
  const evidence = families.map((family): Evidence => ({ family, weight: 0, clues: [] }));
  for (const [hash, holders] of byHash(programs)) {
    // What most of a class hands in is what it was taught.
    if (holders.length > Math.max(RING, programs.length / 2)) continue;
    const count = new Set(holders.map((index) => families[index])).size;
    const within = weightOf(count - 1, familyCount - 1);
    const clue = { hash, holders, within, across: weightOf(count - 2, familyCount - 2) };
    for (const index of holders) {
      evidence[index]!.weight += within;
      if (holders.length > 1 && clue.across > 0) evidence[index]!.clues.push(clue);
    }
  }
  return evidence;
}
