// The parts of a goal, each of which can be given points of its own.
import type { Goal, GoalSettings } from './goals';

/** As a learner sees them, in the order that they are listed. */
export const PART_LABELS = {
  reach: 'Reaches Nemo',
  win: 'Wins, or collects every pearl',
  moves: 'Makes the right moves',
  output: 'Prints the right text',
  ending: 'Ends at the right time',
  shells: 'Leaves the right shells',
  paint: 'Leaves the right paint',
  walls: 'Leaves the right walls',
  position: 'Ends on the right square',
  facing: 'Ends facing the right way',
  calls: 'Returns the right results',
  check: "Passes the lesson's own check",
  shortest: 'Takes a shortest way',
  maxMoves: 'Keeps within the moves',
  maxLooks: 'Keeps within the squares inspected',
  uses: 'Uses the idea of the lesson',
  avoids: 'Does without what is ruled out',
  maxStatements: 'Keeps within the statements',
} as const;

export type Part = keyof typeof PART_LABELS;
export const PARTS = Object.keys(PART_LABELS) as Part[];

/** Parts that only forbid something. Doing less never breaks one. */
export const RESTRAINTS: Part[] = ['shortest', 'maxMoves', 'maxLooks', 'avoids', 'maxStatements'];

/** In settings, `reach` and `check` are on even where there is no Nemo and no check. */
export function partsOf(goal: Goal | GoalSettings): Part[] {
  return PARTS.filter((part) => {
    if (goal.match.some((aspect) => aspect === part)) return true;
    const value = (goal as Partial<Record<Part, unknown>>)[part] ?? false;
    return Array.isArray(value) ? value.length > 0 : value !== false;
  });
}

export function onlyPart(goal: Goal, part: Part): Goal {
  const { words, ignore, alike } = goal;
  const match = goal.match.filter((aspect) => aspect === part);
  const own = Object.fromEntries(Object.entries(goal).filter(([name]) => name === part));
  return { reach: false, match, words, ignore, alike, ...own };
}

export function asksForWork(goal: Goal): boolean {
  return partsOf(goal).some((part) => !RESTRAINTS.includes(part));
}
