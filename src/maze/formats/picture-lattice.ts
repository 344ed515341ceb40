import { MAX_MAZE_SIDE } from './limits';
import { sizeOf, type Profile, type Span } from './pixels';

/** One axis of a grid: the pixels of each square, or of each cell between two lines. */
export type Lattice = Span[];

/** Below this many pixels a square, any picture would seem to fit. */
const FINEST = 2.4;
/** The share of the edges that must lie on the grid. The rest is a frame, or corners that blur has rounded. */
const ON_GRID = 0.85;

function evenly(from: number, to: number, count: number, gap = 0): Lattice {
  const pitch = (to - from) / count;
  return Array.from({ length: count }, (_, at) => [
    from + at * pitch + gap / 2,
    from + (at + 1) * pitch - gap / 2,
  ]);
}

export function squaresAlong({ start, dark }: Profile, count: number): Lattice {
  return evenly(start, start + dark.length, count);
}

/** How thick the first and the last line are. A border is often heavier than the other lines. */
function bordersOf({ dark }: Profile): [number, number] {
  const thickness = (counts: Uint32Array): number => {
    const full = Math.max(counts[0]!, counts[1] ?? 0);
    return Math.max(
      1,
      counts.findIndex((count, at) => at > 0 && count < 0.8 * full),
    );
  };
  return [thickness(dark), thickness(dark.toReversed())];
}

export function cellsAlong(profile: Profile, count: number, line: number): Lattice {
  const { start, dark } = profile;
  const [first, last] = bordersOf(profile);
  const cells = evenly(start + first / 2, start + dark.length - last / 2, count, line);
  cells[0]![0] = start + first;
  cells.at(-1)![1] = start + dark.length - last;
  return cells;
}

export interface Fit {
  lattice: Lattice;
  /** The share of the boundaries between its spans at which the picture has an edge. */
  used: number;
}

/** Null unless the picture's edges lie at the ends of the spans. */
function fitOf({ start, edges }: Profile, lattice: Lattice, total: number): Fit | null {
  const size = sizeOf(lattice[lattice.length >> 1]!);
  const slack = Math.min(size / 4, 1.6 + size / 6);
  let [onGrid, next] = [0, 0];
  const meets = (end: number): boolean => {
    const before = onGrid;
    next = Math.max(next, Math.ceil(end - start - slack));
    for (; next <= end - start + slack; next++) onGrid += edges[next] ?? 0;
    return onGrid > before;
  };
  meets(lattice[0]![0]);
  const inner = lattice.slice(1).map(([from], at) => [lattice[at]![1], from].map(meets));
  meets(lattice.at(-1)![1]);
  const used = inner.filter((sides) => sides.includes(true)).length / inner.length;
  return onGrid >= ON_GRID * total && used >= 0.3 ? { lattice, used } : null;
}

/** The first few that fit, from the coarsest. */
function fitting(profile: Profile, finest: number, make: (count: number) => Lattice): Fit[] {
  const total = profile.edges.reduce((sum, each) => sum + each, 0);
  // Beyond the limit too, so that a maze that is too large is told so.
  const most = Math.min(profile.edges.length / finest, 2 * MAX_MAZE_SIDE);
  const found: Fit[] = [];
  for (let count = 2; count <= most && found.length < 3; count++) {
    const fit = fitOf(profile, make(count), total);
    if (fit) found.push(fit);
  }
  return found;
}

export function fittingSquares(profile: Profile): Fit[] {
  return fitting(profile, FINEST, (count) => squaresAlong(profile, count));
}

/** `narrowest` is the least that a cell can measure between its lines. */
export function fittingCells(profile: Profile, line: number, narrowest: number): Fit[] {
  return fitting(profile, line + narrowest, (count) => cellsAlong(profile, count, line));
}

/** The spans between the strongest edges, for a maze that is drawn unevenly. Null for a wrong count. */
export function measuredAlong({ start, edges }: Profile, count: number, line = 0): Lattice | null {
  const nearest = Math.max(line + 1, edges.length / count / 3);
  const strongest = [...edges.keys()]
    .filter((at) => edges[at])
    .sort((a, b) => edges[b]! - edges[a]!);
  const ends = [0, edges.length];
  for (const at of strongest) {
    if (ends.some((end) => Math.abs(end - at) <= nearest)) continue;
    // What is left over must be specks, and not more boundaries.
    if (ends.length <= count) ends.push(at);
    else if (edges[at]! > edges[ends.at(-1)!]! / 2) return null;
  }
  if (ends.length <= count) return null;
  ends.sort((a, b) => a - b);
  return ends.slice(1).map((end, at) => [start + ends[at]! + line / 2, start + end - line / 2]);
}
