import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withoutSpotActions } from '../../src/engine/moves';
import { pictureOf, publicWorldOf } from '../../src/engine/picture';
import { rivalRoute } from '../../src/engine/rivals';
import { History, worldAfter, worldsAlong } from '../../src/engine/route';
import { readMaze, writeMaze } from '../../src/maze/maze-text';
import { shortestPath } from '../../src/maze/shortest-path';
import { run } from './harness';

/** The trace, with the world that it leaves as text. */
async function play(code, text, options) {
  const trace = await run(code, text, options);
  const maze = readMaze(text);
  const end = pictureOf(maze, worldAfter({ maze, game: trace.game }, trace.moves, trace.paints));
  return { ...trace, end: writeMaze(end), world: publicWorldOf(end) };
}

describe('the lines below the rows', () => {
  const FULL = `D..\n.#N\nfacing: up\nbag: endless\nshells 3: 0,0 0,2\npaint dark gray: 1,0\nwall right: 0,1\nwall down: 0,2\n`;

  test('are written as they are read', () => {
    expect(writeMaze(readMaze(FULL))).toBe(FULL);
  });

  test('may be typed loosely', () => {
    const loose = `Shells: a title\r\n  d..\r\n  .#n\r\n\r\nFacing : UP\r\nBAG: Endless\r\nshell 3: 0, 2  0 ,0\r\nshells 0: 1,0\r\nPaint Dark_Gray: 1,0\r\nwalls left: 0,2 0,0\r\nwall up: 1,2\r\n\r\n`;
    expect(writeMaze(readMaze(loose))).toBe(FULL);
  });

  test('let Dory start on Nemo, whom she has then found', async () => {
    expect(writeMaze(readMaze('D.\nnemo: 0,0'))).toBe('D.\nnemo: 0,0\n');
    expect((await run('', 'D.\nnemo: 0,0')).found).toBe(true);
  });

  test.each([
    ['shels 2: 0,0', 'line 2: a line below the rows starts with one of: facing,'],
    ['shells two: 0,0', 'needs the size of each pile before the colon'],
    ['shells 2: 0,3', 'row 0, column 3 is outside the maze'],
    ['shells 2: 0,1', 'row 0, column 1 is not water'],
    ['shells 2: 0,0\nshells 1: 0,0', 'line 3: row 0, column 0 has shells already'],
    ['paint rde: 0,0', 'needs a colour'],
    ['wall east: 0,0', 'needs left, right, up or down'],
    ['wall right: (0,0)', 'needs squares as row,column'],
    ['bag: -1', 'needs a number or "endless"'],
    ['bag: 0\nbag: 2', 'bag is given twice'],
    ['nemo: 0,0', 'nemo is given twice'],
  ])('refuse %j', (lines, message) => {
    expect(() => readMaze(`D#N\n${lines}`)).toThrow(message);
  });
});

describe('a heading', () => {
  test('turns, swims and looks from where Dory faces', async () => {
    const { output, moves, world } = await play(
      `console.log(maze.getFacing(), maze.lookLeft(), maze.lookAhead(), maze.lookRight());
      maze.turnRight(); maze.forward(); maze.turnLeft(); maze.turnLeft();`,
      'SD*\nfacing: up',
    );
    expect(output).toContain('up shark edge pearl\n');
    expect(withoutSpotActions(moves)).toBe('R');
    expect(world).toMatchObject({ dory: { row: 0, column: 2 }, facing: 'left' });
  });
});

describe('shells', () => {
  test('go between pile and bag, and a failure changes nothing', async () => {
    const { output, world } = await play(
      `console.log(maze.putShell(), maze.takeShell(), maze.takeShell(), maze.shellsInBag());
      maze.forward(); maze.putShell(); console.log(maze.shellsHere());`,
      'D.\nshells 1: 0,0\nshells 4: 0,1',
    );
    expect(output).toBe('false true false 1\n5\n');
    expect(world).toMatchObject({ bag: 0, shells: [{ row: 0, column: 1, count: 5 }] });
  });

  test('never run out in an endless bag', async () => {
    const { output, world } = await play(
      'maze.putShell(); maze.putShell(); console.log(maze.shellsInBag());',
      'D.\nbag: endless',
    );
    expect([output, world.bag, world.shells[0].count]).toEqual(['Infinity\n', null, 2]);
  });
});

describe('paint', () => {
  test('is read back in small letters, and can be wiped', async () => {
    const { output, world } = await play(
      `maze.paint(''); maze.forward(); maze.paint('Red'); console.log(maze.colorHere());`,
      'D.\npaint blue: 0,0',
    );
    expect([output, world.paint]).toEqual(['red\n', [{ row: 0, column: 1, color: 'red' }]]);
  });

  test.each(["'rde'", "'constructor'", '3', ''])('refuses paint(%s)', async (color) => {
    const { problem } = await run(`maze.paint(${color});`, 'D.');
    expect(problem.message).toContain('maze.paint() needs a colour');
  });
});

describe('a thin wall', () => {
  test('blocks from both sides, and can be built once', async () => {
    const { output, moves, end } = await play(
      `maze.moveRight();
      console.log(maze.buildWall('left'), maze.buildWall('left'), maze.buildWall('up'));
      console.log(maze.look('left'), maze.look('right'), maze.squareAt(0, 2));
      maze.moveLeft(); maze.moveRight();`,
      'D.N\nwall left: 0,2',
    );
    expect(output).toBe('true false false\nwall wall nemo\n');
    expect(withoutSpotActions(moves)).toBe('Rlr');
    expect(end).toContain('wall right: 0,0 0,1');
  });

  test('lengthens the shortest way, for the turtle too', () => {
    const maze = readMaze('DN\n..\nwall right: 0,0');
    expect(shortestPath(maze)).toBe(3);
    for (const rival of ['wall-follower', 'explorer', 'navigator'])
      expect(rivalRoute(maze, rival)).toHaveLength(4);
  });

  test('is not built in a game', async () => {
    const game = { kind: 'race', rival: 'navigator', pace: 1 };
    const { output } = await run(`console.log(maze.buildWall('right'));`, 'D..N', { game });
    expect(output).toContain('false');
  });
});

test.each([
  ['maze.forward();', 'swim right from row 0, column 0, and bumped into a wall'],
  ['maze.moveUp();', 'bumped into the edge of the maze'],
  ['maze.takeShell();', 'take a shell at row 0, column 0, but there is none'],
  ['maze.putShell();', 'her bag is empty'],
])('a strict run ends on the line of %s, even in a try', async (call, words) => {
  const code = `maze.turnLeft(); maze.turnRight();\ntry { ${call} } catch {}\nconsole.log('on');`;
  const { problem, output } = await run(code, 'DN\nwall right: 0,0', { strict: true });
  expect([problem.line, output]).toEqual([2, '']);
  expect(problem.message).toContain(words);
});

test('any moment of a run comes back whole, in any order, and no shell is lost', () => {
  const maze = readMaze('D..\n...\nbag: 2\nshells 2: 0,1 1,1');
  const paints = ['red', ''];
  const letters = fc.array(fc.constantFrom(...'LRUD<>TP[]^_w\u0100\u0101'), {
    maxLength: 80,
    size: 'max',
  });
  const property = fc.property(letters, fc.array(fc.nat()), (all, ticks) => {
    const worlds = [...worldsAlong({ maze }, all.join(''), paints)];
    const history = new History({ maze }, all.join(''), paints);
    for (const tick of ticks.map((each) => each % worlds.length)) {
      const picture = pictureOf(maze, history.at(tick));
      expect(picture).toEqual(pictureOf(maze, worlds[tick]));
      expect(readMaze(writeMaze(picture))).toEqual(picture);
      expect(Object.values(picture.shells ?? {}).reduce((a, b) => a + b, picture.bag)).toBe(6);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 60 });
});
