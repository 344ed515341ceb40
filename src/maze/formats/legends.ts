import type { TILE } from '../maze';

export type Role = keyof typeof TILE | 'dory' | 'nemo';

/** From a symbol, in upper case, to what it stands for. */
export type Legend = ReadonlyMap<string, Role>;

/** Takes the symbols of each role as one string. */
export function legendOf(symbolsByRole: Partial<Record<Role, string>>): Legend {
  return new Map(
    Object.entries(symbolsByRole).flatMap(([role, symbols]) =>
      [...symbols].map((symbol) => [symbol, role as Role] as const),
    ),
  );
}

export const OUR_SYMBOLS = legendOf({
  dory: 'D',
  nemo: 'N',
  shark: 'S',
  jellyfish: 'J',
  wall: '#',
  water: '.- ',
  pearl: '*',
  powerPearl: 'O',
  hunter: 'H',
});

export const USUAL_SYMBOLS = legendOf({ wall: '#%█▓■⬛', water: '.-_ ·□⬜' });

/** Beside the usual symbols a digit could mean anything, so these hold only without them. */
export const USUAL_DIGITS = legendOf({ wall: '1', water: '0 ' });

export interface Convention {
  name: string;
  legend: Legend;
  /** More goal marks than this suggest that the symbol means something else. */
  mostGoals: number;
}

function startAndGoal(dory: string, nemo: string): Convention {
  const name = `${dory} as the start and ${nemo} as the goal`;
  // A micromouse goal is four cells.
  return { name, legend: legendOf({ dory, nemo }), mostGoals: 4 };
}

export const OURS: Convention = {
  name: "Dory's Maze symbols",
  legend: OUR_SYMBOLS,
  mostGoals: Infinity,
};

/** Tried in order. To teach the importer another way to mark start and goal, add it here. */
export const CONVENTIONS: Convention[] = [
  OURS,
  startAndGoal('A', 'B'),
  startAndGoal('S', 'E'),
  startAndGoal('S', 'F'),
  startAndGoal('S', 'G'),
  startAndGoal('2', '3'),
];

/** A single dot is the goal of a search problem; several are food. */
export function pacMan(dots: number): Convention {
  const food = dots === 1 ? { nemo: '.' } : { pearl: '.' };
  const legend = legendOf({ dory: 'P', powerPearl: 'O', hunter: 'G1234', ...food });
  return { name: 'Pac-Man symbols', legend, mostGoals: 1 };
}
