import { isFleeEnding } from '../../engine/chase';
import { glimpse, type HunterGlimpse } from '../../engine/glimpse';
import { pointOf, type Place } from '../../engine/place';
import { rivalRoute } from '../../engine/rivals';
import type { Square } from '../../maze/maze';
import { ease } from './pose';
import type { Scene } from './scene';
import type { SpriteName } from './sprites';

export interface Figure extends Square {
  sprite: SpriteName;
  /** -1 mirrors the picture. */
  flip: number;
  /** In squares. */
  size: number;
  opacity: number;
}

/** Whoever swims with Dory in a game. Rows and columns are fractions while they swim. */
export interface Cast {
  figures: Figure[];
  /** The end of the turtle's trail. */
  trail: Square[];
  /** Where a hunter has just caught Dory. */
  caughtAt: Square | null;
}

/** In squares. A longer trail would make a frame slow. */
const MAX_TRAIL = 4000;

const headingOf = ({ from, to }: Place): number => (to.column < from.column ? -1 : 1);

/** As a flight runs out, a hunter's own shape shows through. */
function hunterFigures(hunter: HunterGlimpse, isEnding: boolean): Figure[] {
  const { id, state } = hunter;
  const figure = { ...pointOf(hunter), flip: -headingOf(hunter), size: 1, opacity: 1 };
  if (state === 'rest') return [{ ...figure, sprite: id, opacity: 0.4 }];
  if (state !== 'flee') return [{ ...figure, sprite: id }];
  const fleeing: Figure = { ...figure, sprite: 'fleeing' };
  return isEnding
    ? [
        { ...figure, sprite: id },
        { ...fleeing, opacity: 0.5 },
      ]
    : [fleeing];
}

export function castOf({ play }: Scene, progress: number): Cast | null {
  if (!play) return null;
  const { level, before, after } = play;
  const { maze, game } = level;
  const caught = after.hunt?.caught;
  const settled = progress >= 1 && !caught;
  const moment = ease(progress);
  const { dory, rival, hunters } = glimpse(level, settled ? after : before, after, moment);
  if (game?.kind === 'race' && rival) {
    const swum = Math.floor((before.tick + (after.tick - before.tick) * moment) * game.pace) + 1;
    const route = rivalRoute(maze, game.rival);
    const end = Math.min(swum, route.length);
    const at = pointOf(rival);
    const turtle: Figure = {
      ...at,
      sprite: 'turtle',
      flip: headingOf(rival),
      size: 0.9,
      opacity: 1,
    };
    const trail = [...route.slice(Math.max(0, end - MAX_TRAIL), end), at];
    return { figures: [turtle], trail, caughtAt: null };
  }
  return {
    figures: hunters.flatMap((hunter) => hunterFigures(hunter, isFleeEnding(after.hunt!))),
    trail: [],
    caughtAt: caught && moment >= caught.moment ? pointOf(dory) : null,
  };
}
