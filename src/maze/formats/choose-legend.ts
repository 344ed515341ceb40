import {
  CONVENTIONS,
  OURS,
  pacMan,
  USUAL_DIGITS,
  USUAL_SYMBOLS,
  type Convention,
  type Legend,
  type Role,
} from './legends';

type Counts = ReadonlyMap<string, number>;

export interface Choice {
  /** Has no entry for a symbol that must be asked. */
  legend: Legend;
  convention: Convention | null;
}

interface Fit extends Choice {
  /** Has both a start and something to swim to. */
  isPlayable: boolean;
  explainsAll: boolean;
}

function squaresWith(role: Role, legend: Legend, counts: Counts): number {
  let sum = 0;
  for (const [symbol, each] of legend) if (each === role) sum += counts.get(symbol) ?? 0;
  return sum;
}

/**
 * A lone S beside a D may be a source and its destination, unless there are power pearls to win.
 * In a grid with no water, their O may itself stand for the open squares.
 */
function mayBeSource(legend: Legend, counts: Counts): boolean {
  const has = (role: Role): boolean => squaresWith(role, legend, counts) > 0;
  return counts.get('S') === 1 && !(has('powerPearl') && has('water'));
}

/** Null unless the convention's own start or goal is there to vouch for it. */
function fit(convention: Convention, counts: Counts, usual: Legend, given: Legend): Fit | null {
  const legend = new Map([...usual, ...convention.legend, ...given]);
  const own = new Map([...convention.legend].filter(([key, role]) => legend.get(key) === role));
  const starts = squaresWith('dory', own, counts);
  const goals = squaresWith('nemo', own, counts);
  const startsElsewhere = squaresWith('dory', legend, counts) > starts;
  if (startsElsewhere || goals > convention.mostGoals || (starts !== 1 && goals !== 1)) return null;

  const targets = squaresWith('nemo', legend, counts) + squaresWith('pearl', legend, counts);
  const isPlayable = starts === 1 && targets > 0;
  const explainsAll = [...counts.keys()].every((symbol) => legend.has(symbol));
  // S is a shark in one file and the start in another: only a perfect fit tells which.
  // Our own mazes need no goal.
  const isComplete =
    isPlayable || (convention === OURS && starts === 1 && !mayBeSource(legend, counts));
  if (!(isComplete && explainsAll) && !given.has('S')) legend.delete('S');
  return { legend, convention, isPlayable, explainsAll };
}

/** What each symbol means: the user's word first, then the convention that the grid fits. */
export function chooseLegend(counts: Counts, given: Legend, fileName: string): Choice {
  const hasUsual = [...USUAL_SYMBOLS.keys()].some((key) => key !== ' ' && counts.has(key));
  const usual = hasUsual ? USUAL_SYMBOLS : USUAL_DIGITS;
  const mayBePacMan = counts.has('%') || /\.lay$/i.test(fileName);
  const conventions = mayBePacMan ? [...CONVENTIONS, pacMan(counts.get('.') ?? 0)] : CONVENTIONS;
  const fits = conventions.flatMap((each) => fit(each, counts, usual, given) ?? []);
  return (
    fits.find(({ isPlayable, explainsAll }) => isPlayable && explainsAll) ??
    fits.find(({ isPlayable }) => isPlayable) ??
    fits.find(({ explainsAll }) => explainsAll) ?? {
      legend: new Map([...usual, ...given]),
      convention: null,
    }
  );
}
