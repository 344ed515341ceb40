import { DIRECTIONS, neighbour, sameSquare } from '../maze/maze';
import type { Direction, Maze, Square } from '../maze/maze';
import { canSwim } from '../maze/thin-walls';

/** Where a player steers. Bearings are in radians: 0 is right, and a quarter turn is down. */
export interface Waters {
  maze: Maze;
  /** Where a square is drawn. On a town's slanting road that is not its middle. */
  pointOf(square: Square): { x: number; y: number };
  /** With no turn to take, Dory waits at each fork instead of swimming straight on. */
  waitsAtForks?: boolean;
}

/** A bearing that the player asked for. */
export interface Wish {
  bearing: number;
  /** Only a new or repeated wish turns Dory round: an old one would undo every hairpin bend. */
  stage: 'new' | 'repeated' | 'waiting' | 'met';
}

/** What is remembered from one move to the next. */
export interface Steering {
  /** The square that Dory has just left, or null while she is still. */
  cameFrom: Square | null;
  wish: Wish | null;
}

export const AT_REST: Steering = { cameFrom: null, wish: null };

interface Exit {
  direction: Direction;
  to: Square;
  bearing: number;
}

const DEGREE = Math.PI / 180;
/** A road this near to a wish is the one that was meant. */
const EXACT = 30 * DEGREE;
/** A road this near will do. It is over 45 degrees, so that four keys reach every road. */
const NEAR = 65 * DEGREE;
/** From rest any road will do that is not square to the wish. */
const ANY = 85 * DEGREE;
/** Two roads whose fit differs by less are equally good. */
const TIE = 15 * DEGREE;
/** In squares: how far ahead a player is taken to be looking. */
const SIGHT = 4;
/** In squares. A stair of a slanting road can be too short to have a bearing of its own. */
const MIN_CHORD = 0.9;

function angleBetween(a: number, b: number): number {
  return Math.abs(Math.atan2(Math.sin(a - b), Math.cos(a - b)));
}

/** The steering once the player has asked for this bearing. */
export function wishFor(steering: Steering, bearing: number): Steering {
  const isRepeated = steering.wish !== null && angleBetween(steering.wish.bearing, bearing) <= TIE;
  return { ...steering, wish: { bearing, stage: isRepeated ? 'repeated' : 'new' } };
}

function waysOn(maze: Maze, square: Square, cameFrom: Square | null): Direction[] {
  return DIRECTIONS.filter(
    (way) => canSwim(maze, square, way) && !sameSquare(neighbour(square, way), cameFrom),
  );
}

function bearingOf({ maze, pointOf }: Waters, from: Square, to: Square): number {
  const start = pointOf(from);
  let [last, here] = [from, to];
  for (let squares = 1; ; squares++) {
    const [x, y] = [pointOf(here).x - start.x, pointOf(here).y - start.y];
    const ways = waysOn(maze, here, last);
    if (Math.hypot(x, y) >= MIN_CHORD || ways.length !== 1 || squares === SIGHT) {
      return x || y ? Math.atan2(y, x) : Math.atan2(to.row - from.row, to.column - from.column);
    }
    [last, here] = [here, neighbour(here, ways[0]!)];
  }
}

function exitsOf(waters: Waters, square: Square, cameFrom: Square | null): Exit[] {
  return waysOn(waters.maze, square, cameFrom).map((direction) => {
    const to = neighbour(square, direction);
    return { direction, to, bearing: bearingOf(waters, square, to) };
  });
}

function nearest(exits: Exit[], bearing: number, within: number): Exit | undefined {
  const miss = (exit: Exit): number => angleBetween(exit.bearing, bearing);
  return exits.filter((exit) => miss(exit) <= within).sort((a, b) => miss(a) - miss(b))[0];
}

/** The ways on from each square in sight, up to the next fork. */
function exitsInSight(waters: Waters, square: Square, from: Square, sight = SIGHT): Exit[] {
  const exits = exitsOf(waters, square, from);
  if (exits.length !== 1 || sight === 0) return exits;
  return [...exits, ...exitsInSight(waters, exits[0]!.to, square, sight - 1)];
}

/** On a slanting road one key can fit both the next turn and the way back. Twice means back. */
function meansBack(waters: Waters, square: Square, back: Exit, { bearing, stage }: Wish): boolean {
  if (stage !== 'new' && stage !== 'repeated') return false;
  const miss = angleBetween(back.bearing, bearing);
  if (miss <= EXACT) return !nearest(exitsOf(waters, square, back.to), bearing, miss);
  const asGood = stage === 'new' ? Math.min(NEAR, miss + TIE) : EXACT;
  return miss <= NEAR && !nearest(exitsInSight(waters, square, back.to), bearing, asGood);
}

/** A wish that the road has met and then bent away from is over. */
function afterSwimming(wish: Wish | null, { bearing }: Exit): Wish | null {
  if (!wish) return null;
  const miss = angleBetween(bearing, wish.bearing);
  if (wish.stage === 'met') return miss > NEAR ? null : wish;
  return { ...wish, stage: miss <= EXACT ? 'met' : 'waiting' };
}

/** Dory's next move from this square (null waits), and the steering once she has made it. */
export function steer(
  waters: Waters,
  square: Square,
  { cameFrom, wish }: Steering,
): { direction: Direction | null; steering: Steering } {
  const take = (exit: Exit | undefined, kept: Wish | null = null): ReturnType<typeof steer> =>
    exit
      ? {
          direction: exit.direction,
          steering: { cameFrom: square, wish: afterSwimming(kept, exit) },
        }
      : { direction: null, steering: AT_REST };

  const exits = exitsOf(waters, square, null);
  const back = exits.find(({ to }) => sameSquare(to, cameFrom));
  if (!back) {
    const wanted = wish ? nearest(exits, wish.bearing, ANY) : undefined;
    if (wanted || wish?.stage !== 'new' || waters.waitsAtForks) return take(wanted);
    // Dory is drawn larger than a square, so a turn just beside her looks as if she were on it.
    const leadsOn = ({ to }: Exit): unknown =>
      nearest(exitsInSight(waters, to, square, 1), wish.bearing, EXACT);
    return take(exits.find(leadsOn), wish);
  }
  if (wish && meansBack(waters, square, back, wish)) return take(back);

  const ahead = exits.filter((exit) => exit !== back);
  if (ahead.length <= 1) return take(ahead[0], wish);
  const straight = nearest(ahead, back.bearing + Math.PI, NEAR);
  if (!wish) return take(waters.waitsAtForks ? undefined : straight);
  if (!straight) return take(nearest(ahead, wish.bearing, ANY));
  const miss = angleBetween(straight.bearing, wish.bearing);
  // Straight on needs no key, so a wish that fits a turn about as well is for the turn.
  const turns = ahead.filter((exit) => exit !== straight);
  const turn = nearest(turns, wish.bearing, Math.min(NEAR, miss + TIE));
  return take(turn ?? straight, turn || miss <= EXACT ? null : wish);
}
