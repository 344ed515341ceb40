import type { HunterKind, Mode } from './hunters';
import type { Level } from './level';
import { placeAlong, type RoadPosition } from './place';
import { rivalAt, rivalTime } from './race';
import type { World } from './state';

export interface HunterGlimpse extends RoadPosition {
  id: HunterKind;
  state: Mode | 'rest';
}

/** Where everyone is at one moment. */
export interface Glimpse {
  dory: RoadPosition;
  rival: RoadPosition | null;
  hunters: HunterGlimpse[];
}

/**
 * `progress` goes from 0 to 1 during the tick that led from `before` to `after`. If Dory is caught
 * or beaten in it, everyone stops at that moment. For a still picture, give one world twice.
 */
export function glimpse(level: Level, before: World, after: World, progress: number): Glimpse {
  const { maze, game } = level;
  const still = before === after;
  if (game?.kind === 'race') {
    const finish = Math.min(1, rivalTime(maze, game) - before.tick);
    const part = still ? 0 : Math.min(progress, finish);
    const dory = { from: before.dory, to: after.dory, part };
    return { dory, rival: rivalAt(maze, game, before.tick + part), hunters: [] };
  }

  const caught = still && after.outcome !== 'lost' ? null : after.hunt?.caught;
  const moment = Math.min(still ? 1 : progress, caught?.moment ?? 1);
  const hunters = (caught?.hunters ?? after.hunt?.hunters ?? []).map((hunter): HunterGlimpse => {
    const { id } = hunter;
    const { mode, eaten } = still ? after.hunt! : { ...after.hunt!, mode: before.hunt!.mode };
    const fleeing = eaten.find((meeting) => meeting.hunter.id === id && moment < meeting.moment);
    const { legs, rest } = fleeing?.hunter ?? hunter;
    return { id, state: rest > 0 ? 'rest' : mode, ...placeAlong(legs, moment) };
  });
  const { from, to } = caught?.dory ?? { from: before.dory, to: after.dory };
  return { dory: { from, to, part: moment }, rival: null, hunters };
}
