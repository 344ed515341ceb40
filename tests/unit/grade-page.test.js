import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  packTable,
  removeStudent,
  renameStudent,
  withHandItems,
  withMarks,
} from '../../src/grading/table';
import {
  cellInWords,
  lookOf,
  placeAfter,
  rowsFitting,
  rowsOf,
  scoresChanged,
  shortScore,
} from '../../src/ui/grade/grid-rows';
import { KeptClass } from '../../src/ui/grade/kept-class.svelte';
import { withNamesFrom } from '../../src/ui/grade/sheet-names';
import { sortGiven } from '../../src/ui/grade/sort-given';
import { placeLoneFiles, toDoOf } from '../../src/ui/grade/to-do';
import { canvasGradebook, canvasZip } from '../made-up-class.js';
import { handIn, zipOf } from '../made-up-hand-ins.js';

const source = (text) => ({ entry: 'controller.ts', files: { 'controller.ts': text } });
const attempt = (text = 'a') => ({
  download: 0,
  late: false,
  submittedAt: null,
  work: source(text),
  notes: [],
});
const judgement = { passed: true, score: 100, failure: null, failureLine: null, lines: [] };
const passing = { ...attempt(), judged: { digest: 'd', source: source('a'), judgement } };
const student = (name, more) => ({
  ...{ key: name, name, id: null, platform: 'plain', learners: [], uploads: [], notes: [] },
  ...{ attempts: { swim: [passing] }, marks: {}, ...more },
});
const tableOf = (...students) => ({
  ...{ id: 't', title: 'Reef', courseId: 'c', counts: 'latest', latePenalty: 0, students },
  downloads: [{ name: 'all.zip', addedAt: 1, notes: [] }],
  columns: [
    {
      ...{ lesson: 'swim', title: 'Swim', path: 'core', teaches: [], weight: 1, digest: 'd' },
      ...{ lines: [], handItems: [], sharedComments: {} },
    },
  ],
});
const TABLE = tableOf(student('Ann Lee'), student('José García'));

describe('a kept class', () => {
  /** Two tabs on one store, which keeps its promise about `known.contents`. */
  function twoTabs() {
    const first = { listing: { id: 'x', revision: 1 }, contents: { table: TABLE, course: {} } };
    const store = {
      kept: first,
      isFull: false,
      async update(known, change) {
        if (this.isFull) throw new Error('full');
        if (!this.kept) return null;
        const { revision } = this.kept.listing;
        const isKnown = revision === known.listing.revision;
        const before = isKnown ? known.contents : structuredClone(this.kept.contents);
        const contents = change(before);
        const listing = { id: 'x', revision: revision + Number(contents !== before) };
        return (this.kept = { listing, contents });
      },
    };
    return [new KeptClass(store, first), new KeptClass(store, first), store];
  }
  const edit = (tab, change) => tab.change((now) => ({ ...now, table: change(now.table) }));
  const score = (tab, who, score) => edit(tab, (it) => withMarks(it, who, 'swim', { score }));
  const totals = ({ table }) => rowsOf(table).map(({ total }) => total);

  test('has the marks of two tabs that did not know of each other', async () => {
    const [one, two, store] = twoTabs();
    await Promise.all([score(one, 'Ann Lee', 10), score(two, 'José García', 20)]);
    await one.sync();
    expect([one, two, store.kept.contents].map(totals)).toEqual(Array(3).fill([10, 20]));
  });

  test('refuses a grading that began before another tab gave a mark', async () => {
    const [one, two] = twoTabs();
    const base = one.contents;
    await score(two, 'Ann Lee', 10);
    expect(await one.replace(base, { ...base, table: tableOf() })).toBe(false);
    expect(totals(one)).toEqual([10, 100]);
  });

  test('tells of a mark for a student whom another tab removed', async () => {
    const [one, two] = twoTabs();
    await edit(two, (table) => removeStudent(table, 'Ann Lee'));
    expect(await score(one, 'Ann Lee', 10)).toBe(false);
  });

  test('holds changes while storage is full, and stores them once it is not', async () => {
    const [one, two, store] = twoTabs();
    store.isFull = true;
    await score(one, 'Ann Lee', 10);
    expect([one.isRefused, one.isAtRisk, totals(one)]).toEqual([true, true, [10, 100]]);
    store.isFull = false;
    await score(two, 'José García', 20);
    await one.sync();
    expect([one.isRefused, one.isAtRisk]).toEqual([false, false]);
    expect(totals(store.kept.contents)).toEqual([10, 20]);
  });

  test('does not bring back a class that was removed', async () => {
    const [one, , store] = twoTabs();
    store.kept = null;
    await score(one, 'Ann Lee', 10);
    expect([one.isRemoved, store.kept]).toEqual([true, null]);
  });
});

describe('files that are given together', () => {
  async function kindsOf(files) {
    const given = Object.entries(files).map(([path, data]) => ({
      path,
      file: new File([data], path),
    }));
    return (await sortGiven(given)).map(({ kind, name }) => `${kind}: ${name}`).sort();
  }
  const students = [{ name: 'Lee, Ann', id: '1', code: 'a' }];
  const [download, sheet] = [canvasZip(students), canvasGradebook(students)];
  const work = handIn({ name: 'Ann', learnerId: '1', work: { dodge: 'a' } });

  test('are told apart by what they hold', async () => {
    expect(
      await kindsOf({
        'a.zip': download,
        'b.zip': zipOf({ 'mine/course.yaml': 'title: Mine' }),
        'c.zip': packTable(TABLE, { files: {} }),
        'd.zip': download,
        'e.txt': sheet,
        'f.csv': 'nothing',
        'prediction.txt': 'Name,Score\nAnn,1',
      }),
    ).toEqual([
      'class: c.zip',
      'course: b.zip',
      'fault: f.csv',
      'gradebook: e.txt',
      'work: a.zip',
      'work: d.zip',
      'work: prediction.txt',
    ]);
  });

  test('are one pile if they are hand-ins, even a damaged one', async () => {
    const kinds = await kindsOf({
      'Ann.zip': work,
      'Bo.zip': strToU8('no zip'),
      'Cy/controller.ts': 'a',
    });
    expect(kinds).toEqual([expect.stringMatching(/^work: .* and 2 others$/)]);
  });

  test('may lie in folders', async () => {
    expect(
      await kindsOf({
        'mine/lessons/01-a/lesson.md': '',
        'week/submissions.zip': download,
        'week/export.csv': sheet,
        'week/.DS_Store': '',
        'pile/Ann.zip': work,
      }),
    ).toEqual(['course: mine', 'gradebook: export.csv', 'work: pile', 'work: submissions.zip']);
  });
});

describe('the table', () => {
  test('says in words all that a cell shows, and draws again only the row that changed', () => {
    const marked = withMarks(TABLE, 'Ann Lee', 'swim', { score: 99.6, comment: 'Good' });
    const [before, after] = [rowsOf(TABLE), rowsOf(marked)];
    expect(cellInWords(after[0].cells[0])).toBe('99.6, passed, changed, has a comment');
    expect(shortScore(99.6)).toBe(99);
    expect(after[1]).toBe(before[1]);
    expect(scoresChanged(TABLE, marked)).toBe(1);
  });

  test('finds a student without accents, in either order', () => {
    expect(rowsFitting(rowsOf(TABLE), 'garcia, jose').map((it) => it.student.name)).toEqual([
      'José García',
    ]);
  });

  test("takes real names from Canvas's gradebook, but keeps one that the teacher typed", () => {
    const table = tableOf(
      ...['1', '2'].map((id) => student(`login${id}`, { platform: 'canvas', id })),
    );
    const sheet = strToU8(
      canvasGradebook([
        { name: 'Lee, Ann', id: '1' },
        { name: 'Diaz, Bo', id: '2' },
      ]),
    );
    const { students } = withNamesFrom(renameStudent(table, 'login2', 'Bo'), sheet);
    expect(students.map(({ name }) => name)).toEqual(['Bo', 'Lee, Ann']);
  });

  test('keeps the keyboard inside it', () => {
    const after = (key, ctrlKey) => placeAfter({ key, ctrlKey }, [0, 1], [3, 4]);
    expect([after('ArrowUp'), after('PageDown'), after('End', true), after('a')]).toEqual([
      [0, 1],
      [3, 1],
      [3, 4],
      null,
    ]);
  });

  test('lists lines to mark by hand as one thing to do', () => {
    const table = withHandItems(TABLE, 'swim', [{ name: 'Style', points: 10 }]);
    expect(lookOf(rowsOf(table)[0].cells[0])).toBe('unmarked');
    expect(toDoOf(table)).toMatchObject({ count: 1, actions: [] });
  });

  test("places the class's lone files together, but not one of a student's two", () => {
    const table = tableOf(
      student('Ann', { attempts: {}, unplaced: [attempt()] }),
      student('Bo', { attempts: {}, unplaced: [attempt('a'), attempt('b')] }),
    );
    expect(toDoOf(table)).toMatchObject({ count: 2, actions: [] });
    expect(toDoOf(placeLoneFiles(table, 'swim')).unplaced.map(({ name }) => name)).toEqual(['Bo']);
  });
});
