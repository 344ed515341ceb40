import { addTo } from '../../maze/tally';

/** The share of their fingerprints that two programs have in common, if they are nearly the same. */
const NEARLY_THE_SAME = 0.8;

/**
 * For each program, the index of the first of its family: the programs that are nearly the same as
 * that one. This alone accuses nobody, since the usual answer to a task makes a family too.
 */
export function familiesOf(programs: Uint32Array[]): number[] {
  const firstsWith = new Map<number, number[]>();
  const shared = new Uint32Array(programs.length);
  return programs.map((hashes, index) => {
    shared.fill(0);
    for (const hash of hashes) for (const first of firstsWith.get(hash) ?? []) shared[first]!++;

    let [family, best] = [index, NEARLY_THE_SAME];
    for (let first = 0; first < index; first++) {
      const share = (2 * shared[first]!) / (hashes.length + programs[first]!.length);
      if (share >= best) [family, best] = [first, share];
    }
    if (family !== index) return family;
    for (const hash of hashes) addTo(firstsWith, hash, index);
    return index;
  });
}
