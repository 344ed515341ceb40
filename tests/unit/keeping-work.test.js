import { readdirSync, readFileSync } from 'node:fs';
import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { zipFiles } from '../../src/course/archive';
import { shorterForms, withWholeLesson } from '../../src/course/help-link';
import { basisOf, catchUp } from '../../src/course/lesson-changes';
import { MAX_LINK_LENGTH, packParcel, unpackParcel } from '../../src/course/parcel';
import { sortFile } from '../../src/course/sort-file';

const MAIN = 'controller.ts';
const PROGRAM = 'export default function controller(maze: Maze) {}\n';
const HELPER = 'export const one = 1;\n';

describe('after a lesson changes', () => {
  const lessonWith = (starter, more) => ({ text: 'Swim.', starter, ...more });
  const old = lessonWith({ [MAIN]: 'start', 'a.ts': 'a' });
  const after = (own, starter, mainFile = MAIN) =>
    catchUp(own, basisOf(old), lessonWith(starter), mainFile);
  const own = { [MAIN]: 'mine', 'a.ts': 'a' };

  test('new helpers come, and those that the learner left alone are updated', () => {
    const { files, news } = after(own, { [MAIN]: 'start', 'a.ts': 'A', 'b.ts': 'b' });
    expect(files).toEqual({ [MAIN]: 'mine', 'a.ts': 'A', 'b.ts': 'b' });
    expect(news).toContain('a.ts is updated. b.ts is new.');
  });

  test('a helper that both have changed is there twice', () => {
    const { files } = after({ ...own, 'a.ts': 'my a' }, { [MAIN]: 'start', 'a.ts': 'A' });
    expect(files).toEqual({ [MAIN]: 'mine', 'a.ts': 'my a', 'new-a.ts': 'A' });
  });

  test('an answer of another kind gets its file', () => {
    expect(after(own, { 'maze.txt': 'DN' }, 'maze.txt').files).toEqual({
      ...own,
      'maze.txt': 'DN',
    });
  });

  test('a changed text is told of, and the same lesson is not', () => {
    const reworded = { ...old, text: 'Dive.' };
    expect(catchUp(own, basisOf(old), reworded, MAIN).news).toContain('has changed');
    expect(after({ [MAIN]: 'mine' }, old.starter)).toEqual({
      files: { [MAIN]: 'mine' },
      news: null,
    });
  });

  test('work from the first release gets what it lacks, and is otherwise left in peace', () => {
    expect(catchUp({ [MAIN]: 'mine' }, undefined, old, MAIN).files).toEqual(own);
    expect(catchUp({ ...own, 'a.ts': 'my a' }, undefined, old, MAIN).news).toBeNull();
  });

  test('nothing that the learner wrote is lost, and the news comes once', () => {
    const name = fc.constantFrom(MAIN, 'a.ts', 'new-a.ts', 'b.ts');
    const files = (...texts) => fc.dictionary(name, fc.constantFrom(...texts));
    const property = fc.property(files('a', 'mine'), files('a', 'b'), (mine, starter) => {
      const lesson = lessonWith({ [MAIN]: 'start', ...starter });
      const caughtUp = catchUp(mine, basisOf(old), lesson, MAIN).files;
      for (const [file, text] of Object.entries(mine))
        if (text !== old.starter[file]) expect(caughtUp[file]).toBe(text);
      expect(catchUp(caughtUp, basisOf(lesson), lesson, MAIN).news).toBeNull();
    });
    fc.assert(property, { seed: 1 });
  });
});

describe('a file that is opened', () => {
  const sort = (name, contents) =>
    sortFile(name, typeof contents === 'string' ? strToU8(contents) : contents, [
      MAIN,
      'squares.ts',
      'notes.txt',
    ]);
  const sample = (name) => readFileSync(`tests/fixtures/v1/work/${name}`);

  test.each([
    [MAIN, PROGRAM, MAIN],
    ['controller (2).ts', 'export function broken(', MAIN],
    ['Controller.js', PROGRAM, MAIN],
    ['controller.ts.txt', PROGRAM, MAIN],
    ['homework.txt', PROGRAM, MAIN],
    ['mine.ts', 'export default (maze) => {};', MAIN],
    ['mine.ts', 'export default function swim(m: Maze) {}', MAIN],
    ['scrap.ts', 'maze.moveUp();', MAIN],
    ['squares(1).ts', HELPER, 'squares.ts'],
    ['queue.ts', 'export default class Queue {}', 'queue.ts'],
    ['notes.txt', 'D.N', 'notes.txt'],
  ])('%s goes to its tab: %s', async (name, text, tab) => {
    expect(await sort(name, text)).toEqual({ kind: 'tab', name: tab, text });
  });

  test('a program in UTF-16 reads like any other', async () => {
    const bytes = Buffer.from(`\uFEFF${PROGRAM}`, 'utf16le');
    expect(await sort('a.txt', bytes)).toEqual({ kind: 'tab', name: MAIN, text: PROGRAM });
  });

  test.each([
    ['maze', 'maze.txt', 'D.N'],
    ['maze', 'grid.txt', '1.000000000000000000e+00 0.000000000000000000e+00'],
    ['maze', 'picture.png', Uint8Array.of(0x89, 0x50, 0x4e, 0x47, 0, 0)],
    ['parcel', 'help.dory', sample('help.dory')],
    ['parcel', 'help.dory.txt', sample('help.dory')],
    ['work', 'renamed', sample('my-dory-work.zip')],
    ['answer', 'queue.zip', zipFiles({ [`queue/${MAIN}`]: PROGRAM, 'queue/a.ts': HELPER })],
  ])('is known as a %s: %s', async (kind, name, contents) => {
    expect((await sort(name, contents)).kind).toBe(kind);
  });

  test.each([
    ['course.zip', zipFiles({ 'course.yaml': 'title: A' }), 'studio'],
    ['photos.zip', zipFiles({ 'a.png': 'x' }), 'has no controller.ts'],
    ['town.osm', '<osm version="0.6">', 'Chase page'],
    [MAIN, PROGRAM.repeat(5000), '200 kB'],
  ])('%s is refused, with the reason', async (name, contents, reason) => {
    await expect(sort(name, contents)).rejects.toThrow(reason);
  });
});

describe('a help link', () => {
  const folder = 'dist/site/course/lessons';
  const lessons = readdirSync(folder, { recursive: true })
    .filter((name) => name.endsWith('.json'))
    .map((name) => JSON.parse(readFileSync(`${folder}/${name}`, 'utf8')));
  const workIn = (lesson) => ({
    ...{ title: lesson.title, lesson: lesson.id, copy: { lesson }, abilities: lesson.abilities },
    ...{ files: lesson.starter, seed: 7, input: ['east'] },
    maze: lesson.mazes.map(({ name, text }) => ({ name, text }))[0] ?? null,
    verdict: { passed: false, score: 40, message: 'Not yet.' },
  });
  const pack = (work) => packParcel({ kind: 'work', work });

  test.each(lessons)('from $id keeps its run when it is cut, and is made whole again', (lesson) => {
    const work = workIn(lesson);
    expect(unpackParcel(pack(work)).work).toEqual(work);
    for (const shorter of shorterForms(work)) {
      const arrived = unpackParcel(pack(shorter)).work;
      const { game, moveLimit } = arrived.copy.lesson;
      expect([game, moveLimit]).toEqual([lesson.game, lesson.moveLimit]);
      expect(pack(shorter).length).toBeLessThan(MAX_LINK_LENGTH - 200);
      expect(withWholeLesson(arrived, [lesson])).toEqual(work);
      expect(withWholeLesson(arrived, [{ ...lesson, moveLimit: 3 }])).toBe(arrived);
    }
  });
});
