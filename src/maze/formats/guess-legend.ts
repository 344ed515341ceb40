import type { Grid } from './grid';
import type { Legend, Role } from './legends';
import { tally } from '../tally';

/** What people tend to mean by a symbol, the likeliest first. */
const STARTS = ['S', 'START', 'A', 'D', 'P', 'R', '@', 'M', '2'];
const GOALS = ['G', 'GOAL', 'E', 'END', 'F', 'B', 'N', 'T', '$', '3', '9', 'X'];
const WALLS = ['X', 'W', 'WALL', '1', '*', '+', '|', '=', '@', 'B'];
const WATERS = ['O', '0', 'P', 'C', 'E', 'G', '~', 'PATH'];
const OTHERS: Record<string, Role> = { S: 'shark', J: 'jellyfish', '*': 'pearl' };

/** A micromouse goal is four cells. */
const MOST_GOALS = 4;

/** A role for each symbol that `legend` lacks. It is only ever offered, for the user to correct. */
export function guessLegend(
  grid: Grid,
  counts: ReadonlyMap<string, number>,
  legend: Legend,
): Map<string, Role> {
  const guess = new Map<string, Role>();
  const open = (): string[] =>
    [...counts.keys()].filter((each) => !legend.has(each) && !guess.has(each));
  const upTo = (most: number): string[] => open().filter((each) => counts.get(each)! <= most);
  const among = (hints: string[], symbols: string[]): string | undefined =>
    hints.find((hint) => symbols.includes(hint));
  const commonestIn = (tallied: ReadonlyMap<string, number>): string | undefined =>
    open().sort((a, b) => (tallied.get(b) ?? 0) - (tallied.get(a) ?? 0))[0];
  const give = (role: Role, symbol: string | undefined): void => {
    const isTaken = [...counts.keys()].some(
      (each) => (legend.get(each) ?? guess.get(each)) === role,
    );
    if (symbol !== undefined && !isTaken) guess.set(symbol, role);
  };

  give('dory', among(STARTS, upTo(1)));
  give('nemo', among(GOALS, upTo(1)));
  give('dory', upTo(1)[0]);
  give('nemo', upTo(1)[0] ?? among(['G', 'E', 'F'], upTo(MOST_GOALS)));

  const { width, cells } = grid;
  const isOnBorder = (at: number): boolean =>
    at < width || at >= cells.length - width || (at + 1) % width < 2;
  give('wall', among(WALLS, open()));
  give('water', among(WATERS, open()));
  // Where walls and water are both unknown, the walls are what runs around the edge.
  const [first, second] = open().filter((each) => !OTHERS[each] && counts.get(each)! > 1);
  if (first && second) give('wall', commonestIn(tally(cells.filter((_, at) => isOnBorder(at)))));
  give('water', commonestIn(counts));

  for (const symbol of open()) {
    const isMark = counts.get(symbol) === 1 && !WALLS.includes(symbol);
    guess.set(symbol, OTHERS[symbol] ?? (isMark || WATERS.includes(symbol) ? 'water' : 'wall'));
  }
  return guess;
}
