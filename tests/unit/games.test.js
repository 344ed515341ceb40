import { describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { checkLesson } from '../../src/course/check';
import { compileLesson } from '../../src/course/compile-lesson';
import { readLessonSource } from '../../src/course/lesson-source';
import { packParcel, unpackParcel } from '../../src/course/parcel';
import { readSettings } from '../../src/course/settings';
import { rankingCsv, rankingOf } from '../../src/grading/ranking';
import { contestOf, standingOf } from '../../src/grading/standing';
import { readMaze } from '../../src/maze/maze-text';
import { eventCount } from '../../src/program/trace';
import { Scene } from '../../src/ui/maze-view/scene';
import { run, sourceOf, tools } from './harness';

const course = await openCourse();

const CHASE = { game: { kind: 'chase', seed: 1, level: 1 } };
const RACE = { game: { kind: 'race', rival: 'navigator', pace: 1 } };

describe('a controller', () => {
  test('is told where pearls and hunters are, in plain arrays', async () => {
    const { output } = await run(
      `const show = () => console.log(JSON.stringify([maze.getPearls(), maze.areHuntersFleeing()]));
      console.log(maze.getHunters().map((h) => h.kind + h.row + h.column + h.resting).join());
      show(); maze.moveRight(); show();`,
      'DO*#H',
      CHASE,
    );
    const pearl = '{"row":0,"column":2,"power":false}';
    expect(output.trim().split('\n')).toEqual([
      'pursuer04false,wanderer04true',
      `[[{"row":0,"column":1,"power":true},${pearl}],false]`,
      `[[${pearl}],true]`,
    ]);
  });

  test('finds a collected pearl gone in a plain maze, which the last one wins', async () => {
    const trace = await run(
      `maze.moveRight(); console.log(maze.squareAt(0, 1), maze.isDone());
      maze.wait(); maze.moveRight(); console.log(maze.isDone(), maze.getHunters().length);`,
      'D**',
    );
    expect(trace).toMatchObject({ moves: 'RwR', outcome: 'won', found: false });
    expect(trace.output).toBe('water false\nDory has every pearl!\ntrue 0\n');
  });

  test('that ends early leaves Dory to the hunters', async () => {
    const trace = await run('maze.moveRight();', 'D..H*', CHASE);
    expect(trace).toMatchObject({ outcome: 'lost', endedAt: 1, ending: { kind: 'finished' } });
    expect(trace.moves).toMatch(/^Rw+$/);
    expect(trace.output).toMatch(/Lives left: 0\.\nGame over\. Score: 0\.\n$/);
  });

  test('that ends in a game which cannot end is not waited for for ever', async () => {
    const trace = await run('', 'D*#H', CHASE);
    expect(trace).toMatchObject({ outcome: 'playing', ending: { kind: 'finished' } });
    expect(trace.moves).toHaveLength(2000);
  });

  test('is done once the race is lost, and ends at its next move', async () => {
    const code = `while (!maze.isDone()) maze.wait(); console.log('done'); while (true) maze.moveUp();`;
    expect(await run(code, 'D.N', RACE)).toMatchObject({
      moves: 'ww',
      output: 'The turtle got there first.\ndone\n',
      ending: { kind: 'finished' },
    });
  });

  test.each(['maze.wait();', 'maze.wait(); maze.moveUp();', 'maze.getPearls();'])(
    'that repeats %s for ever meets a limit',
    async (body) => {
      const budget = { moves: 200, work: 50_000 };
      const { ending } = await run(`while (true) { ${body} }`, 'D**', { budget });
      expect(ending.kind).toBe('limit');
    },
  );
});

test('the view of a chase is the same whichever way it is scrubbed to', async () => {
  const text = 'D*..H*';
  const trace = await run('while (!maze.isDone()) maze.moveRight();', text, CHASE);
  const look = (scene) => [scene.world.dory, scene.status, scene.tileAt(1), scene.world];
  const scene = new Scene(readMaze(text), trace);
  for (let events = eventCount(trace); events >= 0; events--) {
    expect(look(scene.seek(events))).toEqual(look(new Scene(readMaze(text), trace).seek(events)));
  }
  expect(scene.status).toBe('Score 0 · Lives 3 · Pearls 2 · Hunters scatter');
  expect(scene.seek(eventCount(trace)).status).toBe('Score 10 · Lives 0 · Pearls 1 · Game over');
});

describe.each(['beat-the-turtle', 'every-pearl', 'outswim-the-hunters'])('%s', (id) => {
  let compiled;
  const lesson = () => (compiled ??= compileLesson(course.lesson(id), tools));
  const anyWay = `['left', 'right', 'up', 'down'][Math.floor(Math.random() * 4)]`;

  test.each([
    ['does nothing', ''],
    ['only waits', 'while (!maze.isDone()) maze.wait();'],
    ['swims at random', `while (!maze.isDone()) maze.move(${anyWay});`],
    [
      'swims at random without bumping',
      `while (!maze.isDone()) {
        const way = ${anyWay};
        if (!['wall', 'edge'].includes(maze.look(way))) maze.move(way);
      }`,
    ],
  ])('fails a controller that %s', async (_, code) => {
    expect((await checkLesson(await lesson(), sourceOf(code), tools)).passed).toBe(false);
  });

  test('travels whole in a link', async () => {
    const course = { id: 'games', title: 'Games', lessons: [await lesson()], mazes: [] };
    expect(unpackParcel(packParcel({ kind: 'course', course })).course).toEqual(course);
  });
});

test('a generated race that nobody could win is left out', async () => {
  const { solution } = course.lesson('beat-the-turtle');
  const source = readLessonSource('1-race', {
    'lesson.md': `---\n${JSON.stringify({
      title: 'Race',
      game: { kind: 'race', pace: 2 },
      goal: { win: true },
      generate: [{ kind: 'open', sizes: ['5x1'] }],
    })}\n---\n`,
    'starter.ts': '',
    'solution.ts': solution['controller.ts'],
    'solution/squares.ts': solution['squares.ts'],
    'mazes/detour.txt': 'DN\n.#\n.#',
  });
  expect(contestOf(await compileLesson(source, tools))).toHaveLength(1);
});

test.each([
  ['game: { kind: tag }', /"race" or "chase"/],
  ['game: { kind: race, rival: navigater }', /Did you mean "navigator"/],
  ['game: { kind: chase, live: 2 }', /Did you mean "lives"/],
])('the setting %s is explained', (line, message) => {
  expect(() => readSettings(`title: A\n${line}`)).toThrow(message);
});

describe('a ranking', () => {
  test('counts the games after a lost one too', async () => {
    const games = ['D#N', 'D*N'].map((maze) => ({ maze, goal: { win: true } }));
    const play = ({ maze }) => run('maze.moveRight(); maze.moveRight();', maze);
    expect(await standingOf(games, play)).toEqual({ wins: 1, points: 10, ticks: 2 });
  });

  test('goes by wins, points and ticks, shares ties, and is safe to open', () => {
    const entry = (student, wins, points, ticks) => ({
      student,
      judgement: { standing: { wins, points, ticks } },
    });
    const ranking = rankingOf([
      entry('slow', 2, 10, 9),
      entry('rich', 1, 99, 1),
      { student: 'absent', judgement: null },
      entry('=quick', 2, 10, 5),
      entry('twin', 2, 10, 5),
    ]);
    const order = ranking.map(({ rank, student }) => `${rank} ${student}`);
    expect(order).toEqual(['1 =quick', '1 twin', '3 slow', '4 rich']);
    expect(new TextDecoder().decode(rankingCsv(ranking))).toContain("'=quick");
  });
});
