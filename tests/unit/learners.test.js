import fc from 'fast-check';
import { describe, expect, test, vi } from 'vitest';
import { belongsTo } from '../../src/browser/erase-learner';
import { ownName } from '../../src/browser/learner';
import { zipFiles } from '../../src/course/archive';
import { zipWork } from '../../src/course/work-archive';
import { syncFile, workInFile } from '../../src/course/work-file';
import { mergeVersions, withMazes } from '../../src/course/work-merge';
import { replayChecks, stretchesOf, withoutChecks } from '../../src/course/work-move';
import { isOwnText } from '../../src/ui/saving/own-text';

const MINUTE = 60_000;
const at = (minutes) => 1.8e12 + minutes * MINUTE;
const version = (id, minutes, main = id) => ({ id, savedAt: at(minutes), files: { main } });

describe('opening a hand-in', () => {
  /** Gives the versions afterwards, newest first, as a store would. */
  function open(here, history, files = history.at(-1).files) {
    const { versions, outcome } = mergeVersions('lesson/a', here, files, history);
    const all = [...versions, ...here.filter(({ id }) => !versions.some((new_) => new_.id === id))];
    all.sort((a, b) => b.savedAt - a.savedAt);
    return { all, outcome, texts: all.map(({ files }) => files.main) };
  }

  test.each([
    ['newer work', [version('b', 9)], ['b', 'a'], 'taken'],
    ['older work', [version('b', 1)], ['a', 'b'], 'older'],
    ['work of the same moment', [version('b', 5)], ['a', 'b'], 'older'],
    ['a later state of a version', [version('a', 6, 'more')], ['more'], 'taken'],
    ['an earlier state of a version', [version('a', 4, 'less')], ['a'], 'known'],
  ])('with %s', (_, history, texts, outcome) => {
    expect(open([version('a', 5)], history)).toMatchObject({ texts, outcome });
  });

  test('with no times fills an empty lesson, and displaces nothing', () => {
    const first = open([], [], { main: 'old' });
    expect(first).toMatchObject({ texts: ['old'], outcome: 'taken' });
    const second = open(first.all, [], { main: 'other' });
    expect(second).toMatchObject({ texts: ['old', 'other'], outcome: 'undated' });
    expect(open(second.all, [version('a', 1)]).texts).toEqual(['a', 'old', 'other']);
    expect(open([version('a', 1)], [], { main: 'old' }).texts).toEqual(['a', 'old']);
  });

  test('whose code was edited in the zip takes that code', () => {
    expect(open([], [version('a', 1)], { main: 'edited' }).texts).toEqual(['edited', 'a']);
  });

  test('keeps every version that was here, and changes nothing the second time', () => {
    const times = fc.uniqueArray(fc.nat(9), { maxLength: 4 });
    const property = fc.property(times, times, fc.boolean(), (own, theirs, isEdited) => {
      const here = own.sort((a, b) => b - a).map((time) => version(`h${time}`, time));
      const history = theirs.sort().map((time) => version(`f${time}`, time));
      const files = isEdited ? { main: 'edited' } : (history.at(-1)?.files ?? { main: 'old' });
      const once = open(here, history, files);
      expect(once.all).toEqual(expect.arrayContaining(here));
      expect(once.texts).toContain(files.main);
      expect(open(once.all, history, files)).toEqual({ ...once, outcome: 'known' });
    });
    fc.assert(property, { seed: 1 });
  });

  test('keeps both sets of drawn mazes', () => {
    const own = { 'maze 1.txt': 'D.N' };
    const both = withMazes(own, { 'maze 1.txt': 'N.D', 'reef.txt': 'DN', 'copy.txt': 'D.N' });
    expect(both).toEqual({ ...own, 'maze 2.txt': 'N.D', 'reef.txt': 'DN' });
  });
});

describe('moving work', () => {
  const result = (bestScore) => ({ lesson: 'a', bestScore, passed: bestScore === 100 });
  const check = (score, id) => ({ id, kind: 'check', score, passed: score === 100 });

  test("leaves a lesson's result as if the moved Checks had never been made", () => {
    const score = fc.constantFrom(0, 40, 70, 100);
    const made = fc.array(fc.tuple(score, fc.nat(2)), { minLength: 1, maxLength: 6 });
    const property = fc.property(fc.option(score), made, (released, scores) => {
      const start = released === null ? undefined : result(released);
      const all = scores.map(([each], id) => check(each, id));
      let state = replayChecks('a', start, all);
      // Each Check was made by one of three people, and two of them move theirs in turn.
      for (const person of [1, 2]) {
        const moved = state.checks.filter(({ id }) => scores[id][1] === person);
        if (moved.length === 0) continue;
        const after = withoutChecks(state.result, state.checks, moved);
        const earlier = state.checks.slice(0, state.checks.indexOf(moved[0]));
        state = { result: after.result, checks: [...earlier, ...after.checks] };
      }
      const own = all.filter(({ id }) => scores[id][1] === 0);
      expect(state.result).toEqual(replayChecks('a', start, own).result);
    });
    fc.assert(property, { seed: 1 });
  });

  test('leaves a pass that came from a file afterwards', () => {
    const moved = [check(40, 1)];
    expect(withoutChecks(result(100), moved, moved).result).toEqual(result(100));
  });

  test('offers stretches, cut at pauses and where the sitting began', () => {
    const done = [0, 1, 10, 11, 12, 13].map((minutes) => ({ at: at(minutes), minutes }));
    const stretches = stretchesOf([...done, { at: 5 }], at(12));
    expect(stretches.map((each) => each.map(({ minutes }) => minutes))).toEqual([
      [13, 12],
      [11, 10],
      [1, 0],
    ]);
  });
});

describe('the file that work is saved to', () => {
  const work = (lessons, more) => ({
    course: 'c',
    learner: { id: 'ann', name: 'Ann' },
    workspaces: Object.fromEntries(lessons.map((id) => [`lesson/${id}`, { 'controller.ts': id }])),
    progress: [],
    received: [],
    ...more,
  });

  function setUp(bytes = new Uint8Array()) {
    const file = {
      blob: new Blob([bytes]),
      writes: 0,
      getFile: async () => file.blob,
      async createWritable() {
        let draft;
        return {
          write: async (data) => ((draft = data), file.duringWrite?.()),
          close: async () => ((file.blob = draft), file.writes++),
          abort: async () => {},
        };
      },
      lessons: async () => Object.keys((await workInFile(file.blob)).workspaces).sort(),
    };
    const keeper = {
      ids: ['ann'],
      work: work(['a']),
      gather: async () => structuredClone(keeper.work),
      merge: vi.fn(async ({ workspaces }) => Object.assign(keeper.work.workspaces, workspaces)),
    };
    return { file, keeper };
  }

  test('is written once for one change, and merged first if another computer wrote it', async () => {
    const { file, keeper } = setUp();
    const { written } = await syncFile(file, undefined, keeper);
    await syncFile(file, written, keeper);
    expect([file.writes, keeper.merge.mock.calls]).toEqual([1, []]);
    file.blob = new Blob([zipWork(work(['b']))]);
    await syncFile(file, written, keeper);
    expect(await file.lessons()).toEqual(['lesson/a', 'lesson/b']);
  });

  test('is not emptied by a browser that has lost its storage', async () => {
    const { file, keeper } = setUp();
    const { written } = await syncFile(file, undefined, keeper);
    keeper.work = work([]);
    await syncFile(file, written, keeper);
    expect(await file.lessons()).toEqual(['lesson/a']);
  });

  test.each([
    ['someone-else', zipWork(work(['b'], { learner: { id: 'bob', name: 'Ann' } }))],
    ['someone-else', zipWork(work(['b'], { learner: undefined }))],
    ['other-course', zipWork(work(['b'], { course: 'd' }))],
    ['unreadable', zipFiles({ 'essay.txt': 'Mine' })],
    ['unreadable', zipWork(work(['b'])).subarray(0, 90)],
    ['unreadable', 'An essay'],
  ])('is left alone as %s', async (kind, bytes) => {
    const { file, keeper } = setUp(bytes);
    expect(await syncFile(file, undefined, keeper)).toEqual({ kind });
    expect([file.writes, keeper.merge.mock.calls]).toEqual([0, []]);
  });

  test('stays whole if a write fails, or another computer writes at the same time', async () => {
    const { file, keeper } = setUp(zipWork(work(['b'])));
    file.duringWrite = () => Promise.reject(new Error('Full'));
    await expect(syncFile(file, undefined, keeper)).rejects.toThrow('Full');
    file.duringWrite = () => (file.blob = new Blob([zipWork(work(['c']))]));
    expect(await syncFile(file, undefined, keeper)).toEqual({ kind: 'changing' });
    expect(await file.lessons()).toEqual(['lesson/c']);
  });
});

test('each stored name belongs to one learner, and what is shared to none', () => {
  const learners = [{ id: 'first' }, { id: '1-2' }, { id: '1-23' }, { id: '4', lmsId: '7' }];
  const ownersOf = (name) => learners.filter((each) => belongsTo(name, each)).map(({ id }) => id);
  const own = [
    '/c',
    '/shared/c@/x/',
    '-scores/c',
    '-events/c',
    '-inbox',
    '-towns',
    '-file',
    '/1/c/in-flight/v',
    '/1/language/c',
  ];
  for (const { id } of learners)
    for (const name of own) expect(ownersOf(ownName(`dorys-maze${name}`, id))).toEqual([id]);
  for (const name of ['/lms/c/7', '-scores/lms/c/7', '/1/lms/c/7/editing/lesson/a'])
    expect(ownersOf(ownName(`dorys-maze${name}`, '4'))).toEqual(['4']);
  const shared = [
    '/studio/drafts',
    '/1/studio/drafts/in-flight/v',
    '/1/preference/theme',
    '-classes',
    '/lms/c/17',
    '-learners/1/learner/4',
  ];
  for (const name of shared) expect(ownersOf(`dorys-maze${name}`)).toEqual([]);
});

test("a paste of the learner's own code is told from any other", async () => {
  const stored = { 'lesson/b': 'mine();', 'shared-code/k': 'sent();' };
  const store = {
    workspaces: async () => Object.keys(stored),
    versions: async (key) => [{ files: { main: stored[key] } }],
  };
  const isOwn = (text) => isOwnText(text, [{ main: '  say("hi");\n  go();' }], store, 'lesson/a');
  const answers = await Promise.all(
    ["say('hi')\ngo()", 'mine();', 'sent();', 'other();'].map(isOwn),
  );
  expect(answers).toEqual([true, true, false, false]);
});
