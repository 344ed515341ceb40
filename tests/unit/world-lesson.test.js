import { expect, test } from 'vitest';
import { askedParts } from '../../src/course/asked-parts';
import { blankLesson, withShownMaze } from '../../src/course/course-edits';
import { readLessonSource } from '../../src/course/lesson-source';
import { lessonOfWorlds, LOST_FILE, pairWorlds, withWorld } from '../../src/course/world-lesson';
import { openWorld } from '../../src/maze/open-world';

const open = (name, text) => ({ ...openWorld(new TextEncoder().encode(text)), name });
const karel = (name, more = '', size = '(3, 1)') =>
  open(name, `Dimension: ${size}\nKarel: (1, 1); east\n${more}`);
const reeborg = (name, more) =>
  open(name, JSON.stringify({ rows: 2, cols: 3, robots: [{ x: 1, y: 1 }], ...more }));
const read = (files) => readLessonSource('01-a', files);
const paired = (...worlds) => pairWorlds(worlds, {}, []);

test('a Karel world and its end make a strict lesson with a target, in either order', () => {
  const pair = [karel('a_end.w', 'Beeper: (2, 1); 4'), karel('a.w', 'BeeperBag: 4')];
  for (const worlds of [pair, pair.toReversed()]) {
    const files = lessonOfWorlds(paired(...worlds).worlds);
    const { settings, mazes, targets } = read(files);
    expect([...mazes.keys()]).toEqual(['mazes/a.txt']);
    expect(targets.get('mazes/a.txt').shells).toEqual({ 1: 4 });
    expect(settings.strict).toBe(true);
    expect(settings.abilities).toEqual(expect.arrayContaining(['forward', 'putShell']));
    expect(settings.abilities).not.toContain('moveRight');
    expect(askedParts(files, settings)).toEqual(['shells', 'paint', 'position', 'facing']);
  }
});

test('an end world that comes later finds its maze, wherever that was moved', () => {
  const { 'mazes/a.txt': maze, ...rest } = lessonOfWorlds([karel('a.w')]);
  const course = { 'lessons/01-a/hidden/a.txt': maze };
  const [end] = pairWorlds([karel('a_end.w', 'Color: (2, 1); red')], course, ['01-a']).worlds;
  const { targets, settings } = read(withWorld({ ...rest, 'hidden/a.txt': maze }, end));
  expect(targets.get('hidden/a.txt').paint).toEqual({ 1: 'red' });
  expect(settings.abilities).toContain('paint');
});

test('an end world of another size is refused, and its start is kept', () => {
  const { worlds, faults } = paired(karel('a.w'), karel('a_end.w', '', '(4, 1)'));
  expect(faults).toEqual([expect.stringContaining('a_end.w: this end world is 4 by 1')]);
  expect(worlds.map(({ name, target }) => [name, target])).toEqual([['a.w', undefined]]);
});

test('a new maze replaces none, and is no target by accident', () => {
  const worlds = [karel('dead.w'), reeborg('dead_end.json'), karel('dead.w')];
  const lesson = withShownMaze(lessonOfWorlds(worlds), { name: 'dead_end.txt', text: 'D.N' });
  const { mazes, targets } = read(lesson);
  expect([mazes.size, targets.size]).toEqual([4, 0]);
});

test("a Reeborg world brings its generator and says what is lost, but leaves a lesson's own", () => {
  const world = reeborg('r.json', {
    objects: { '2,1': { token: '1-5' } },
    goal: { walls: { '1,1': ['east'] } },
  });
  const fresh = lessonOfWorlds([world]);
  expect(fresh['generate.ts']).toContain('PILES');
  expect(fresh[LOST_FILE]).toContain('r.json: Reeborg allows more walls');
  expect(read(fresh).settings.abilities).toContain('buildWall');

  const added = withWorld({ ...blankLesson('D.N'), 'generate.ts': 'mine' }, world);
  expect(added['generate.ts']).toBe('mine');
  expect(added[LOST_FILE]).toContain('has a generate.ts already');
  expect(read(added).settings).toMatchObject({ strict: false, goal: { match: ['walls'] } });
});

test('a world without a robot opens, and a plain maze is no world', () => {
  expect(reeborg('r.json', { robots: [] }).lost.join()).toContain('no robot');
  expect(openWorld(new TextEncoder().encode('D.N\n'))).toBeNull();
});
