import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { rankOf, withScore } from '../../src/browser/score-store';
import { readMaze } from '../../src/maze/maze-text';
import { boxOf } from '../../src/maze/streets/mercator';
import { townInView } from '../../src/maze/streets/same-place';
import { grow } from '../../src/maze/streets/segments';
import { checkTown } from '../../src/maze/streets/town-file';
import { faultOf } from '../../src/ui/games/controller-fault';
import { run } from './harness';

const FIRST_RELEASE = Object.assign(
  {},
  ...JSON.parse(readFileSync('tests/fixtures/v1/games/databases.json', 'utf8')).map(
    ({ stores }) => stores,
  ),
);
const TOWNS = Object.values(FIRST_RELEASE.towns).map(({ town }) => town);

test('the towns of the first release are read unchanged, under the ids of their scores', () => {
  expect(TOWNS.map(checkTown)).toEqual(TOWNS);
  expect(TOWNS.map(({ id }) => id).sort()).toEqual(Object.keys(FIRST_RELEASE.chases).sort());
});

describe('high scores', () => {
  const old = Object.values(FIRST_RELEASE.chases).find((scores) => scores.length === 2);

  test.each([true, false])('with byCode %s push out only their own kind', (byCode) => {
    const games = [1, 2, 3, 4, 5, 6].map((at) => ({ score: at * 1000, level: 1, at, byCode }));
    const other = old.find((score) => score.byCode !== byCode);
    const kept = games.reduce(withScore, old);
    expect(kept).toEqual([...games.slice(1).toReversed(), other]);
    expect([other.at, 6, 2, 1].map((at) => rankOf(kept, at))).toEqual([1, 1, 5, 0]);
  });

  test('have one row for a game, however often it is saved', () => {
    const better = { ...old[1], score: 9000 };
    expect(withScore(old, better)).toEqual([better, old[0]]);
  });
});

describe('a saved town', () => {
  const town = TOWNS.find(({ bounds }) => bounds);
  const box = boxOf(town.bounds);

  test.each([
    ['the same view', box, town],
    ['a taller window', grow(box, -0.15 * box.width, 0.2 * box.height), town],
    ['a location that is a little off', { ...box, left: box.left + 0.1 * box.width }, town],
    ['the next district', { ...box, left: box.left + 0.5 * box.width }, undefined],
    ['another country', { ...box, left: box.left + 20, top: box.top + 20 }, undefined],
  ])('is looked for in %s', (_, view, found) => {
    expect(townInView(TOWNS, view)).toBe(found);
  });

  test('comes before a newer one that fits the view less well', () => {
    const beside = { ...town, bounds: { ...town.bounds, west: box.left + 0.3 * box.width } };
    expect(townInView([beside, town], box)).toBe(town);
  });
});

describe('a controller that fails in a game', () => {
  const RACE = ['D..N', { kind: 'race', rival: 'navigator', pace: 1 }];
  const CHASE = ['D**H*', { kind: 'chase', seed: 1, level: 1 }];

  async function faultIn([text, game], code, homeTexts) {
    const { ending, moves } = await run(code, text, { game, budget: { work: 50_000 } });
    const homeMazes = homeTexts.map((home) => readMaze(home));
    const hasMoved = /[^w]/.test(moves);
    return faultOf({ ending, hasMoved, maze: readMaze(text), title: 'Lesson', homeMazes });
  }

  test.each([
    [
      'collect pearls, and there are none here',
      RACE,
      'D**',
      'while (!maze.isDone()) for (const pearl of maze.getPearls()) maze.moveRight();',
    ],
    [
      'find Nemo, and Nemo is not here',
      CHASE,
      'D.N',
      'let row = 0; while (row !== maze.getNemoRow()) row++;',
    ],
    ['find Nemo, and Nemo is not here', CHASE, 'D.N', '[[0]][maze.getNemoRow()][0];'],
    ['collect pearls, and there are none here', RACE, 'D**', ''],
  ])('is not blamed if it is written to %s: %#', async (words, game, home, code) => {
    const fault = await faultIn(game, code, [home]);
    expect(fault).toContain(words);
    expect(fault).not.toContain('loop');
  });

  test.each([[['D.N']], [['D.N', 'D**']], [[]]])(
    'is told of its loop, coming from %j',
    async (homes) => {
      expect(await faultIn(RACE, 'while (true) {}', homes)).toContain(
        'The loop on line 1 never ends',
      );
    },
  );

  test('is told nothing if it plays to its end, wherever it comes from', async () => {
    expect(await faultIn(RACE, 'maze.moveRight();', ['D**'])).toBeNull();
  });
});
