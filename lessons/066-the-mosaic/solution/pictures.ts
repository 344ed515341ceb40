// Each colour has a short name, so that a row fits on one line.
const S = 'lightblue';
const G = 'gold';
const B = 'blue';
const K = 'black';
const R = 'red';
const P = 'violet';

const FISH = [
  [S, S, S, G, B, G, S, S, S],
  [G, S, G, G, B, G, G, G, S],
  [G, G, G, G, B, G, K, G, G],
  [G, S, G, G, B, G, G, G, S],
  [S, S, S, G, B, G, S, S, S],
];

const CRAB = [
  [R, R, S, S, S, S, S, S, R, R],
  [S, R, S, K, S, S, K, S, R, S],
  [S, S, R, R, R, R, R, R, S, S],
  [S, R, R, R, R, R, R, R, R, S],
  [R, S, R, S, S, S, S, R, S, R],
];

const JELLYFISH = [
  [S, S, P, P, P, S, S],
  [S, P, P, P, P, P, S],
  [P, P, K, P, K, P, P],
  [P, P, P, P, P, P, P],
  [S, P, S, P, S, P, S],
  [S, P, S, P, S, P, S],
  [P, S, S, P, S, S, P],
  [P, S, P, S, P, S, P],
];

/** The picture that fits a maze of this width. */
export function pictureFor(width: number) {
  if (width === 9) return FISH;
  if (width === 10) return CRAB;
  return JELLYFISH;
}
