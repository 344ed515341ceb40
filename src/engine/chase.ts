import { sameSquare, type Square } from '../maze/maze';
import { difficultyOf, FLEE_WARNING, LIVES } from './difficulty';
import { chooseWay, homesOf, type Hunter, type HunterKind } from './hunters';
import { roadLength, type Chase, type Level } from './level';
import { meetingOf } from './meeting';
import { nearestSquare, restingOn, type Leg, type RoadPosition } from './place';
import { earn, NO_SCORE, POINTS } from './score';
import type { Hunt, Meeting, World } from './state';
import { apart } from './ways';

/** Hunters set out one after another. */
const REST_AT_START = 6;
/** A hunter that was caught stays at home this long after the others stop fleeing. */
const REST_AFTER_FLIGHT = 4;
/** Park and Miller's generator, whose products stay exact in a floating-point number. */
const [LUCK_FACTOR, LUCK_MODULUS] = [48_271, 2_147_483_647];

function stillOn(square: Square): Pick<Hunter, keyof RoadPosition | 'legs'> {
  const place = restingOn(square);
  return { ...place, legs: [{ ...place, began: 1, since: 0, until: 1 }] };
}

function sendHome(id: HunterKind, home: Square, rest: number): Hunter {
  return { id, home, rest, ...stillOn(home) };
}

function freshHunt(game: Chase, homes: Square[], luck: number): Hunt {
  const { hunters: kinds, scatter } = difficultyOf(game.level);
  const hunters = kinds.map((id, index) =>
    sendHome(id, homes[index % homes.length]!, index * REST_AT_START),
  );
  return { hunters, mode: 'scatter', modeLeft: scatter, bounty: 0, luck, eaten: [], caught: null };
}

export function startChase({ maze }: Level, game: Chase, world: World): World {
  // Squared, or seeds that lie close together would start with like throws.
  const seed = Math.abs(Math.trunc(game.seed)) % (LUCK_MODULUS - 1);
  const stirred = ((seed % 65_521) * (seed % 1_000_003) * 7919 + seed + game.level) * 3;
  return {
    ...world,
    lives: game.lives ?? LIVES,
    score: game.score ?? NO_SCORE,
    hunt: freshHunt(game, homesOf(maze), 1 + (stirred % (LUCK_MODULUS - 1))),
  };
}

export function isFleeEnding({ mode, modeLeft }: Hunt): boolean {
  return mode === 'flee' && modeLeft <= FLEE_WARNING;
}

/** The next level of a chase that is won, with its score and lives. */
export function nextLevel(level: Level, { score, lives }: World): Level {
  const game = level.game as Chase;
  return { ...level, game: { ...game, level: game.level + 1, score, lives } };
}

function swim(
  level: Level,
  hunter: Hunter,
  distance: number,
  choose: (at: RoadPosition) => Square,
): Hunter {
  let { from, to, part } = hunter;
  const legs: Leg[] = [];
  for (let left = distance; left > 0;) {
    if (part >= 1) [from, to, part] = [to, choose({ from, to, part }), 0];
    if (sameSquare(from, to)) return { ...hunter, ...stillOn(to) };
    const length = roadLength(level, from, to);
    const [began, since, toGo] = [part, 1 - left / distance, (1 - part) * length];
    part = left >= toGo ? 1 : Math.min(1, part + left / length);
    left = Math.max(0, left - toGo);
    legs.push({ from, to, part, began, since, until: 1 - left / distance });
  }
  return { ...hunter, from, to, part, legs };
}

function moveHunters(level: Level, game: Chase, world: World, hunt: Hunt): Hunt {
  const { pace, fleeingPace } = difficultyOf(game.level);
  const distance = world.tickLength * (hunt.mode === 'flee' ? fleeingPace : pace);
  let { luck } = hunt;
  const roll = (sides: number): number => {
    luck = (luck * LUCK_FACTOR) % LUCK_MODULUS;
    return Math.floor((luck / LUCK_MODULUS) * sides);
  };
  const hunters = hunt.hunters.map((hunter) => {
    const { id, home, rest } = hunter;
    if (rest > 0) {
      const left = Math.max(0, rest - world.tickLength);
      // Waking right beside Dory would leave her no time to get away.
      return left === 0 && apart(home, world.dory) <= 1 ? hunter : { ...hunter, rest: left };
    }
    return swim(level, hunter, distance, (at) =>
      chooseWay(level.maze, { id, ...at }, hunt.mode, world, roll),
    );
  });
  return { ...hunt, hunters, luck, eaten: [], caught: null };
}

function turnFrom(dory: Square, hunter: Hunter): Hunter {
  const { from, to, part } = hunter;
  if (apart(to, dory) >= apart(from, dory)) return hunter;
  return { ...hunter, from: to, to: from, part: 1 - part };
}

function passTime(game: Chase, world: World, hunt: Hunt): Hunt {
  const difficulty = difficultyOf(game.level);
  if (world.collected === 'power') {
    const hunters = hunt.hunters.map((hunter) => turnFrom(world.dory, hunter));
    return { ...hunt, hunters, mode: 'flee', modeLeft: difficulty.flee, bounty: POINTS.hunter };
  }
  const modeLeft = hunt.modeLeft - world.tickLength;
  if (modeLeft > 0) return { ...hunt, modeLeft };
  const mode = hunt.mode === 'chase' ? 'scatter' : 'chase';
  return { ...hunt, mode, modeLeft: difficulty[mode] };
}

function eat(world: World, hunt: Hunt, meetings: Meeting[]): World {
  let { score } = world;
  let { bounty, hunters } = hunt;
  const eaten = meetings.map((meeting) => {
    const [points, { id, home }] = [bounty, meeting.hunter];
    const rested = sendHome(id, home, hunt.modeLeft + REST_AFTER_FLIGHT);
    hunters = hunters.map((hunter) => (hunter.id === id ? rested : hunter));
    score = earn(score, 'hunters', points);
    bounty *= 2;
    return { ...meeting, points };
  });
  return { ...world, score, hunt: { ...hunt, hunters, bounty, eaten } };
}

/** Dory never reached the square that she swam for, so its pearl is still there. */
function loseLife(level: Level, before: World, world: World, hunt: Hunt, meeting: Meeting): World {
  const { tick, tickLength, facing, bag, changes } = world;
  const dory = { from: before.dory, to: world.dory, part: meeting.moment };
  const caught = { ...meeting, dory, hunters: hunt.hunters };
  const lives = before.lives - 1;
  const after = { ...before, tick, tickLength, facing, bag, changes, lives, collected: null };
  if (lives === 0) {
    return { ...after, dory: nearestSquare(dory), outcome: 'lost', hunt: { ...hunt, caught } };
  }
  const homes = hunt.hunters.map(({ home }) => home);
  const fresh = freshHunt(level.game as Chase, homes, hunt.luck);
  return {
    ...after,
    dory: level.maze.dory,
    facing: level.maze.facing ?? 'right',
    hunt: { ...fresh, caught },
  };
}

/** The rest of a tick in which Dory has made her move, from `before` to `world`. */
export function stepChase(level: Level, game: Chase, before: World, world: World): World {
  const hunt = moveHunters(level, game, world, before.hunt!);
  const meetings = hunt.hunters
    .filter((_, index) => before.hunt!.hunters[index]!.rest === 0)
    .map((hunter) => ({ hunter, moment: meetingOf(hunter.legs, before.dory, world.dory) }))
    .filter((meeting): meeting is Meeting => meeting.moment !== null)
    .sort((a, b) => a.moment - b.moment);
  if (meetings[0] && hunt.mode !== 'flee') return loseLife(level, before, world, hunt, meetings[0]);

  const after = eat(world, hunt, meetings);
  const won = world.pearlsLeft === 0 && (before.pearlsLeft > 0 || world.found);
  return {
    ...after,
    outcome: won ? 'won' : 'playing',
    score: won ? earn(after.score, 'levels', POINTS.level * game.level) : after.score,
    hunt: passTime(game, world, after.hunt!),
  };
}
