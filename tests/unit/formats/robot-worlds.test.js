import { transformSync } from 'esbuild';
import { describe, expect, test, vi } from 'vitest';
import { goalOfEndWorld, startFileOf } from '../../../src/maze/end-world';
import { lostAsMaze } from '../../../src/maze/lost-as-maze';
import { readMaze, writeMaze } from '../../../src/maze/maze-text';
import { at, load, rows } from './importing';

const flat = (maze) => writeMaze(maze).trim().replaceAll('\n', ' ');

describe('Karel', () => {
  const WORLD = [
    'Dimension: (3, 2)',
    'Wall: (1, 2); south',
    'Beeper: (1, 1); 10',
    'Karel: (2, 2); north',
    'BeeperBag: INFINITY',
    'Color: (3, 1); Dark Gray',
    'Speed: 0.75',
  ].join('\n');
  const MAZE = '.D. ... facing: up bag: endless shells 10: 1,0 paint dark gray: 1,2 wall down: 0,0';

  test.each([
    ['as the library saves it', WORLD],
    ['in the Java style', WORLD.replaceAll(';', '').replace('ITY', 'ITE').replace('k G', 'k_G')],
    ['in any order and case', WORLD.toUpperCase().split('\n').reverse().join('\r')],
    ['with its line ends lost', WORLD.replaceAll('\n', '')],
    ['with comments', `# Wall: (1, 1); east\n${WORLD.replaceAll('\n', ' # note\n')}`],
    ['with stray marks', WORLD.replaceAll(';', ':').replaceAll('\n', ';\n')],
    ['with piles that add up', `${WORLD.replace('10', '4')}\nBeeper: (1,1); 6\nBeeper: (2,1); 0`],
    ['with walls twice, and on the edge', `${WORLD}\nWall: (1, 1); north\nWall: (4, 1); west`],
    ['with paint wiped off', `${WORLD}\nColor: (1, 1); #f80\nColor: (1, 1); BLANK`],
  ])('a world opens square for square %s', (_, text) => {
    expect(rows(text)).toBe(MAZE);
    expect(load(text).lost).toEqual([]);
  });

  test('Karel starts at the bottom left, facing east, unless the file says otherwise', () => {
    expect(rows('Dimension: (2, 2)')).toBe('.. D. facing: right');
    expect(rows('Dimension: (2, 2)', { dory: at(0, 0), nemo: at(0, 1) })).toMatch(/^DN \.\./);
    expect(load('Dimension: (2, 2)', { nemo: at(2, 0) }).missing).toEqual(['nemo']);
  });

  test.each([
    ['Beeper: (4, 1); 1', /outside the world .* \(4, 1\)/],
    ['Beeper: (2, 1); INFINITE', /endless pile/],
    ['Color: (2, 1); sparkly', /unknown colour .* sparkly/],
    ['Karel: (1, 1); east', /more than once/],
    ['Teleporters: 2', /line 8/],
  ])('%s is named as lost', (line, sentence) => {
    expect(load(`${WORLD}\n${line}`).lost).toEqual([expect.stringMatching(sentence)]);
  });

  test.each([
    ['(3, 2)', '(99999999, 99999999)', /line 1: .* at most 2,048/],
    ['south', 'down', /line 2: "down" is not north/],
    ['Wall', 'Wal', /line 2: "Wal" is not/],
    ['(1, 1)', '(1)', /line 3: write this like/],
    ['10', 'ten', /line 3: write this like/],
    ['(2, 2)', '(4, 1)', /line 4: \(4, 1\) is outside/],
    ['INFINITY', 'lots', /line 5: write this like/],
  ])('%s as %s is refused', (right, wrong, message) => {
    expect(() => load(WORLD.replace(right, wrong))).toThrow(message);
  });

  test('an end world is the target of the world of its name and size', () => {
    expect(['a_end.w', 'a.w', 'weekend.w'].map(startFileOf)).toEqual(['a.w', null, null]);
    const [start, end] = [WORLD, WORLD.replace('10', '20')].map((text) => load(text).maze);
    const match = ['position', 'facing', 'shells', 'paint'];
    expect(goalOfEndWorld(start, end)).toEqual({ target: end, match });
    expect(() => goalOfEndWorld(start, readMaze('D..'))).toThrow(/3 by 1, but .* 3 by 2/);
  });
});

describe('Reeborg', () => {
  const robot = { x: 1, y: 2 };
  const world = (changes) => JSON.stringify({ rows: 2, cols: 3, robots: [robot], ...changes });

  test('a world opens square for square', () => {
    const text = world({
      robots: [{ ...robot, _orientation: 3, objects: { leaf: 2, token: 0 } }],
      walls: { '1,1': ['north', 'east'], '3,2': ['east'] },
      objects: { '2,1': { leaf: '4' } },
      tiles: { '3,1': ['Red'] },
      small_tiles: true,
      onload: [''],
    });
    expect(rows(text)).toBe(
      'D.. ... facing: down bag: 2 shells 4: 1,1 paint red: 1,2 wall down: 0,0 wall right: 1,0',
    );
    expect(rows(`// A world\n\`\`\`json\n${text}\n\`\`\``)).toBe(rows(text));
    expect(Object.keys(load(text))).toEqual(['kind', 'format', 'lost', 'maze']);
    expect(load(text).lost).toEqual([]);
    const { maze } = load('{"robots": [{"x": 1, "y": 1, "tokens": "infinite"}]}');
    expect(maze).toMatchObject({ width: 14, height: 12, bag: Infinity });
  });

  test.each([
    [{ position: { x: 3, y: 1 } }, ['position'], '... ..D facing: right nemo: 1,2 shells 3: 1,0'],
    [{ position: robot }, ['position'], 'D.. ... facing: right nemo: 0,0 shells 3: 1,0'],
    [{ objects: {} }, ['shells'], 'D.. ... facing: right'],
    [{ objects: { '2,2': { leaf: 'all' } } }, ['shells'], 'D.. ... facing: right shells 3: 0,1'],
    [
      { walls: { '1,2': ['east'] } },
      ['walls'],
      'D.. ... facing: right shells 3: 1,0 wall right: 0,0',
    ],
  ])('the goal %j is a target', (goal, match, target) => {
    const imported = load(world({ goal, objects: { '1,1': { leaf: '2-4' } } }));
    expect([imported.match, flat(imported.target)]).toEqual([match, target]);
    expect(imported.maze.nemo).toEqual(goal.position ? imported.target.dory : null);
  });

  test('what is left to chance becomes a generator of just those mazes', () => {
    const possible_initial_positions = [
      [1, 1],
      [2, 1],
    ];
    const imported = load(
      world({
        robots: [{ ...robot, orientation: -1, possible_initial_positions }],
        objects: { '3,2': { leaf: '0-2' }, '2,2': { leaf: 5 } },
        walls: { '1,1': ['north'] },
        goal: { position: { x: 1, y: 1 }, possible_final_positions: possible_initial_positions },
      }),
    );
    const module = {};
    const { code } = transformSync(imported.generator, { loader: 'ts', format: 'cjs' });
    new Function('module', code)(module);
    let state = 1;
    const random = vi.spyOn(Math, 'random');
    random.mockImplementation(() => (state = (state * 48271) % 2147483647) / 2147483647);
    const mazes = Array.from({ length: 600 }, () => flat(readMaze(module.exports.default())));
    random.mockRestore();
    expect(new Set(mazes).size).toBe(2 * 2 * 4 * 3);
    expect(mazes).toContain(flat(imported.maze));
    for (const maze of mazes) expect(maze).toMatch(/shells 5: 0,1 .*wall down: 0,0$/);
    expect(imported.lost).toEqual([]);
    expect(lostAsMaze(imported)).toEqual([expect.stringMatching(/random parts are fixed/)]);
  });

  test('fatal squares are coral, except under a bridge', () => {
    const tiles = { '1,1': ['mud'], '2,1': 'water', '3,1': ['water'] };
    const text = world({ tiles, bridges: { '2,1': ['bridge'] }, obstacles: { '3,2': ['fence'] } });
    expect(rows(text)).toBe('D.# #.# facing: right');
  });

  test.each([
    [{ onload: ['globalThis.ranScript = true'] }, /script, which is never run/],
    [{ post: 'check()' }, /whatever it checks/],
    [{ objects: { '1,1': { star: 1, token: 2 } } }, /kinds of object .* star and token/],
    [{ robots: [robot, robot] }, /2 robots/],
    [{ decorative_objects: { '1,1': ['tulip'] } }, /Decorations/],
    [{ bridges: { '1,1': ['bridge'] } }, /Bridges/],
    [{ pushables: { '1,1': ['box'] } }, /boxes/],
    [{ tiles: { '1,1': ['ice'] } }, /tiles are left out: ice/],
    [{ tiles: { '1,1': ['mud'] }, objects: { '1,1': { star: 1 } } }, /mud .* on solid squares/],
    [{ portals: [1], goal: { pushables: { '1,1': ['box'] } } }, /portals and goal.pushables/],
  ])('%j is named as lost', (changes, sentence) => {
    const { lost, maze } = load(world(changes));
    expect(lost.join(' ')).toMatch(sentence);
    expect(readMaze(writeMaze(maze))).toEqual(maze);
    expect(globalThis.ranScript).toBeUndefined();
  });

  test('a world whose script makes the robot asks for a start', () => {
    const text = world({ robots: [], onload: 'new UsedRobot()' });
    expect(rows(text)).toMatch(/Dory needs a square.* never run/);
    expect(rows(text, { dory: at(1, 1) })).toBe('... .D. facing: right');
  });

  test.each([
    [world({ rows: 1e9 }), /2,048 squares high/],
    [world({ robots: [{ x: 'left', y: 1 }] }), /"robots.0.x"/],
    [world({ objects: { '1,1': { leaf: 'some' } } }), /"objects.1,1.leaf"/],
    ['{"name": "x"}', /not a Reeborg world/],
    ['{\n"rows": 2,\n}', /line 3: this is not valid JSON/],
  ])('world %# is refused with its cause', (text, message) => {
    expect(() => load(text)).toThrow(message);
  });
});
