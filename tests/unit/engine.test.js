import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { isFleeEnding, nextLevel } from '../../src/engine/chase';
import { glimpse } from '../../src/engine/glimpse';
import { roadLength } from '../../src/engine/level';
import { pearlsOf } from '../../src/engine/pearls';
import { entriesOf, valueAt, withValue } from '../../src/engine/sparse';
import { nearestSquare, pointOf } from '../../src/engine/place';
import { RIVAL_KINDS, rivalRoute } from '../../src/engine/rivals';
import { History, worldsAlong } from '../../src/engine/route';
import { totalOf } from '../../src/engine/score';
import { openNeighbours, spread } from '../../src/engine/ways';
import { sightAt, start, step } from '../../src/engine/world';
import { generateMaze, growPrim } from '../../src/maze/generate';
import { isOpen, squareOf } from '../../src/maze/maze';
import { readMaze, writeMaze } from '../../src/maze/maze-text';
import { shortestPath } from '../../src/maze/shortest-path';
import { drawnTowns } from '../../src/maze/towns';

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 1, numRuns });
const sizeFrom = (min) =>
  fc.record({ width: fc.integer({ min, max: 25 }), height: fc.integer({ min, max: 19 }) });
const mazes = (kind, least) =>
  fc.tuple(sizeFrom(least), fc.integer(), fc.nat(3)).map((args) => generateMaze(kind, ...args));
const water = (maze) =>
  Array.from(maze.tiles, (_, index) => squareOf(maze, index)).filter((at) => isOpen(maze, at));
const steps = (a, b) => Math.abs(a.row - b.row) + Math.abs(a.column - b.column);

const chase = (text, more) => ({
  maze: readMaze(text),
  game: { kind: 'chase', seed: 1, level: 1, ...more },
});
const race = (text, rival, pace) => ({ maze: readMaze(text), game: { kind: 'race', rival, pace } });
const after = (level, moves) => [...worldsAlong(level, moves)].at(-1);

/** Runs of one letter, since single random letters would hardly get Dory anywhere. */
const moves = fc
  .array(fc.tuple(fc.constantFrom(...'LRUDw'), fc.integer({ min: 1, max: 5 })), {
    minLength: 60,
    maxLength: 90,
  })
  .map((runs) => runs.map(([letter, count]) => letter.repeat(count)).join(''));
const chases = fc
  .tuple(
    fc.oneof(
      mazes('town', 5).map((maze) => ({ maze })),
      fc.nat().map((index) => {
        const town = drawnTowns()[index % drawnTowns().length];
        return { maze: town.maze, town };
      }),
    ),
    fc.nat(),
    fc.integer({ min: 1, max: 9 }),
  )
  .map(([{ maze, town }, seed, level]) => ({ maze, game: { kind: 'chase', seed, level, town } }));

describe('a Prim maze', () => {
  test('has exactly one way between any two squares', () => {
    check(100, mazes('prim', 2), (maze) => {
      const squares = water(maze);
      const links = squares.flatMap((square) => openNeighbours(maze, square)).length / 2;
      expect([...spread(maze, maze.dory)]).toHaveLength(squares.length);
      expect(links).toBe(squares.length - 1);
    });
  });

  test('grows from one square, each new one beside an earlier one', () => {
    check(30, sizeFrom(2), fc.integer(), (size, seed) => {
      const { maze, opened } = growPrim(size, seed);
      expect(maze).toEqual(generateMaze('prim', size, seed));
      expect(opened).toHaveLength(water(maze).length);
      const joins = (square, index) => opened.slice(0, index).some((at) => steps(at, square) === 1);
      expect(opened.every((square, index) => index === 0 || joins(square, index))).toBe(true);
    });
  });

  test.each(RIVAL_KINDS)('is always solved by the %s, one open square at a time', (kind) => {
    check(100, mazes('prim', 2), (maze) => {
      const route = rivalRoute(maze, kind);
      expect([route[0], route.at(-1)]).toEqual([maze.dory, maze.nemo]);
      expect(route.slice(1).every((at, i) => isOpen(maze, at) && steps(at, route[i]) === 1)).toBe(
        true,
      );
      if (kind === 'navigator') expect(route.length - 1).toBe(shortestPath(maze));
    });
  });
});

describe('a race', () => {
  test.each([
    ['RRR', 1, 'won'],
    ['uRRR', 1, 'lost'],
    ['RRR', 1.1, 'lost'],
    ['wwwRRR', 0.5, 'won'],
    ['wwww', 0.5, 'playing'],
  ])('with the moves %s against a pace of %s is %s', (letters, pace, outcome) => {
    expect(after(race('D..N', 'navigator', pace), letters).outcome).toBe(outcome);
  });

  test('goes on when the turtle cannot find Nemo', () => {
    const island = race('D....\n.....\n..N..\n.....\n.....', 'wall-follower', 5);
    expect(after(island, `${'w'.repeat(50)}RRDD`).outcome).toBe('won');
    for (const kind of RIVAL_KINDS)
      expect(after(race('D#N', kind, 1), 'ww').outcome).toBe('playing');
  });
});

describe('pearls', () => {
  test('are gone once collected, and the last one wins a maze without Nemo', () => {
    const maze = readMaze('D*O');
    const [first, second, third] = worldsAlong({ maze }, 'RR');
    const seen = (world) => sightAt(maze, { row: 0, column: 1 }, world);
    expect([seen(first), seen(second)]).toEqual(['pearl', 'water']);
    expect(pearlsOf(maze, second.taken)).toEqual([{ row: 0, column: 2, power: true }]);
    expect([second.outcome, third.outcome, totalOf(third.score)]).toEqual(['playing', 'won', 60]);
  });

  test('are told apart anywhere in the largest maze', () => {
    const indexes = fc.uniqueArray(fc.nat(2048 * 2048 - 1), { minLength: 1 });
    check(100, indexes, ([left, ...gone]) => {
      const taken = gone.reduce((so, index) => withValue(so, index, true), undefined);
      expect(gone.every((index) => valueAt(taken, index))).toBe(true);
      expect(entriesOf(taken).map(([index]) => index)).toEqual(gone.toSorted((a, b) => a - b));
      expect(valueAt(taken, left)).toBeUndefined();
    });
  });
});

describe('a chase', () => {
  test('keeps everyone on the road, and hunters at their pace', () => {
    check(40, chases, moves, (level, letters) => {
      const worlds = [...worldsAlong(level, letters)];
      const onRoad = ({ from, to, part }) =>
        isOpen(level.maze, from) &&
        isOpen(level.maze, to) &&
        steps(from, to) <= 1 &&
        part >= 0 &&
        part <= 1;
      const isFair = (world, index) => {
        const { dory, hunters } = glimpse(level, worlds[index], world, 0.5);
        const swum = ({ legs }) =>
          legs.reduce(
            (sum, { from, to, began, part }) => sum + (part - began) * roadLength(level, from, to),
            0,
          );
        return (
          [dory, ...hunters, ...world.hunt.hunters].every(onRoad) &&
          world.hunt.hunters.every((hunter) => swum(hunter) < world.tickLength)
        );
      };
      expect(worlds.slice(1).findIndex((world, index) => !isFair(world, index))).toBe(-1);
    });
  });

  test('is the same game for the same seed and moves, also from a saved world', () => {
    check(25, chases, moves, fc.nat(59), (level, letters, tick) => {
      const copy = (value) => JSON.parse(JSON.stringify(value));
      const worlds = [...worldsAlong(level, letters)];
      const history = new History(copy(level), letters);
      expect(history.at(letters.length)).toEqual(worlds.at(-1));
      expect(history.at(tick)).toEqual(worlds[tick]);
      const wait = { dory: null };
      expect(step(level, copy(worlds[tick]), wait)).toEqual(step(level, worlds[tick], wait));
    });
  });

  test('has a wanderer whose way depends on the seed', () => {
    const maze = generateMaze('town', { width: 25, height: 19 }, 1);
    const places = [1, 2, 3, 4, 5].map((seed) => {
      const { hunt } = after({ maze, game: { kind: 'chase', seed, level: 1 } }, 'w'.repeat(25));
      return JSON.stringify(hunt.hunters[1].to);
    });
    expect(new Set(places).size).toBeGreaterThan(2);
  });

  test('never lets Dory through a hunter, however they are spaced', () => {
    check(100, fc.nat(12), fc.nat(4), fc.integer({ min: 1, max: 9 }), (gap, waits, level) => {
      const corridor = chase(`D${'.'.repeat(gap)}.H${'.'.repeat(9)}*`, { level, lives: 1 });
      const worlds = [...worldsAlong(corridor, 'w'.repeat(waits) + 'R'.repeat(30))];
      expect(worlds.at(-1).outcome).toBe('lost');
      const isBehind = ({ dory, hunt }) => dory.column < pointOf(hunt.hunters[0]).column;
      expect(worlds.filter(({ outcome }) => outcome === 'playing').every(isBehind)).toBe(true);
    });
  });

  test('cannot catch Dory on a square that was two away from every hunter', () => {
    check(60, mazes('town', 5), moves, (maze, letters) => {
      const worlds = [
        ...worldsAlong({ maze, game: { kind: 'chase', seed: 1, level: 9 } }, letters),
      ];
      worlds.forEach(({ hunt: { caught } }, index) => {
        const before = worlds[index - 1];
        if (!caught || before.outcome !== 'playing') return;
        const hunter = before.hunt.hunters.find(({ id }) => id === caught.hunter.id);
        expect(steps(nearestSquare(hunter), caught.dory.to)).toBeLessThan(2);
      });
    });
  });

  test('takes three lives, each from the start, and then stays over', () => {
    const level = chase('D*..H*');
    const worlds = [...worldsAlong(level, `R${'w'.repeat(60)}`)];
    const reborn = worlds.find(({ lives }) => lives === 2);
    expect([reborn.dory, reborn.pearlsLeft]).toEqual([level.maze.dory, 1]);
    expect(worlds.at(-1)).toMatchObject({ outcome: 'lost', lives: 0 });
    expect(worlds.at(-1)).toBe(worlds.at(-2));
  });

  test('turns the tables after a power pearl, and warns before that ends', () => {
    const level = chase('DO..H#*');
    const worlds = [...worldsAlong(level, `RRRRLLLL${'l'.repeat(45)}`)];
    expect(worlds[4]).toMatchObject({ lives: 3, score: { powerPearls: 50, hunters: 200 } });
    const phases = worlds.map(({ hunt }) => (isFleeEnding(hunt) ? 'ending' : hunt.mode));
    expect([...new Set(phases)]).toEqual(['scatter', 'flee', 'ending', 'chase']);
  });

  test('goes on to a harder level with the score and lives', () => {
    const level = chase('*D....H', { lives: 2 });
    const won = after(level, 'L');
    expect(won).toMatchObject({ outcome: 'won', score: { pearls: 10, levels: 500 } });
    const next = start(nextLevel(level, won));
    expect(next).toMatchObject({ outcome: 'playing', lives: 2, pearlsLeft: 1, score: won.score });
    expect(next.hunt.hunters.map(({ id }) => id)).toEqual(['pursuer', 'wanderer', 'ambusher']);
  });
});

test.each(['pearls', 'town'])('in a %s maze every square can be reached', (kind) => {
  check(100, mazes(kind, 5), (maze) => {
    expect(readMaze(writeMaze(maze))).toEqual(maze);
    expect([...spread(maze, maze.dory)]).toHaveLength(water(maze).length);
    if (kind === 'town')
      expect(water(maze).some((at) => openNeighbours(maze, at).length < 2)).toBe(false);
  });
});
