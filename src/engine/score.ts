/** Points, by what earned them. */
export interface Score {
  pearls: number;
  powerPearls: number;
  hunters: number;
  levels: number;
}

export const NO_SCORE: Score = { pearls: 0, powerPearls: 0, hunters: 0, levels: 0 };
export const POINTS = { pearl: 10, powerPearl: 50, hunter: 200, level: 500 } as const;

export const SCORE_PARTS: Record<keyof Score, { name: string; about: string }> = {
  pearls: { name: 'Pearls', about: `${POINTS.pearl} each` },
  powerPearls: { name: 'Power pearls', about: `${POINTS.powerPearl} each` },
  hunters: {
    name: 'Hunters caught',
    about: `${POINTS.hunter}, doubled for each further one on the same power pearl`,
  },
  levels: { name: 'Levels cleared', about: `${POINTS.level} times the level's number` },
};

export function totalOf({ pearls, powerPearls, hunters, levels }: Score): number {
  return pearls + powerPearls + hunters + levels;
}

export function earn(score: Score, part: keyof Score, points: number): Score {
  return { ...score, [part]: score[part] + points };
}
