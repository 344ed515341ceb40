import { describe, expect, test } from 'vitest';
import { entriesGiven, readClass } from '../../../src/grading/download/read-class';
import { likenessOf } from '../../../src/grading/likeness';
import { entriesOf, handIn, handInFiles, zipOf } from '../../made-up-hand-ins';
import { entryText, namesIn, program, read, wanted } from './download-fixtures';

const saved = (name, mark = name, more = {}) => ({
  ...{ name, learnerId: `id-${name.replace(/\W/g, '')}`, course: 'c' },
  ...{ work: { dodge: program(mark) }, ...more },
});
const zip = (...about) => handIn(saved(...about));
const old = (mark) => zip('', mark, { learnerId: null });
const nameless = (mark) => zip('', mark, { learnerId: `id${mark}` });
const inFolder = (folder, files) =>
  Object.fromEntries(Object.entries(files).map(([path, data]) => [folder + path, data]));
const marksIn = ({ submissions }) => submissions.map((it) => entryText(it).split('// ')[1]);
const actionsIn = ({ notes, submissions }) =>
  [...notes, ...submissions.flatMap((it) => it.notes)].flatMap((it) =>
    it.needsAction ? it.text : [],
  );

describe('a pile of hand-ins is named from inside', () => {
  const [ann, bob] = [zip('Ann Lee'), zip('Bob Ray')];
  const flat = { 'Ann Lee - dory-work.zip': ann, 'Bob Ray - dory-work.zip': bob };
  test.each(
    Object.entries({
      'as the app names them': flat,
      'renamed by Drive': {
        'Copy of Ann Lee - dory-work.zip': ann,
        'Bob_Ray_-_dory-work (1).ZIP': bob,
      },
      'renamed by their owners': { 'homework.zip': ann, 'homework (1).zip': bob },
      'in one folder': inFolder('Classroom/Unit 1/', flat),
      'in a folder each': { 'mail1/x.zip': ann, 'mail2/x.zip': bob },
      'in a folder beside a spreadsheet': { ...inFolder('work/', flat), 'marks.xlsx': 'x' },
      'in a zip in the folder': { 'drive-download.zip': zipOf(flat) },
      unpacked: {
        ...inFolder('my-dory-work/', handInFiles(saved('Ann Lee'))),
        ...inFolder('my-dory-work (1)/', handInFiles(saved('Bob Ray'))),
      },
      'unpacked and zipped again': {
        'a.zip': zipOf({ ...inFolder('Ann/', handInFiles(saved('Ann Lee'))), '__MACOSX/._x': 'x' }),
        'b.zip': zipOf({ 'inner.zip': bob }),
      },
    }),
  )('%s', async (_, files) => {
    const download = await read(files);
    expect(namesIn(download)).toEqual(['Ann Lee', 'Bob Ray']);
    expect(marksIn(download)).toEqual(['Ann Lee', 'Bob Ray']);
    expect(actionsIn(download)).toEqual([]);
  });

  test('and one by itself is a class, zipped or unpacked', async () => {
    const given = await entriesGiven(entriesOf({ 'late.zip': ann }));
    expect(namesIn(await readClass(given, wanted()))).toEqual(['Ann Lee']);
    expect(marksIn(await read(handInFiles(saved('Ann Lee'))))).toEqual(['Ann Lee']);
    const unsigned = await entriesGiven(entriesOf({ 'Cy Ito.zip': old('c') }));
    expect(namesIn(await readClass(unsigned, wanted()))).toEqual(['Cy Ito']);
  });

  test('and one unpacked among the others takes in none of them', async () => {
    const files = { ...handInFiles(saved('Ann Lee')), 'Bob/controller.ts': program('Bob') };
    expect(marksIn(await read(files))).toEqual(['Ann Lee', 'Bob']);
  });

  test('unless it has no name, or only a first one', async () => {
    const files = { 'my-dory-work - Cy Ito.zip': nameless('c'), 'Ann Lee/w.zip': zip('Ann') };
    expect(namesIn(await read(files))).toEqual(['Ann Lee', 'Cy Ito']);
  });

  test("and the teacher is told of one in another student's folder", async () => {
    const download = await read({ 'Cy Ito/w.zip': ann, 'Bob Ray/w.zip': bob });
    expect(actionsIn(download)).toEqual([expect.stringMatching(/^Cy Ito.*"Ann Lee"/)]);
  });
});

describe.each(
  Object.entries({
    'of the first release': old,
    'without names': nameless,
    'from one browser': (mark) => zip('', mark, { learnerId: 'shared' }),
    'with names': (mark) => zip(`Pupil ${mark}`, mark),
  }),
)('thirty files called my-dory-work.zip, %s, are thirty students', (_, make) => {
  const marks = Array.from({ length: 30 }, (_, at) => String(at));
  test.each(
    Object.entries({
      numbered: (at) => `my-dory-work (${at}).zip`,
      'numbered by Safari': (at) => `my-dory-work-${at}.zip`,
      'in a folder each': (at) => `${at}/my-dory-work.zip`,
      'in two folders': (at) => `period ${at % 2}/my-dory-work (${at}).zip`,
      'with one path': () => 'my-dory-work.zip',
      'with one path in a folder': () => 'class/my-dory-work.zip',
    }),
  )('%s', async (_, pathOf) => {
    const entries = marks.flatMap((mark) => entriesOf({ [pathOf(mark)]: make(mark) }));
    const download = await readClass(entries, wanted());
    expect(marksIn(download).sort()).toEqual(marks.toSorted());
    expect(new Set(namesIn(download)).size).toBe(30);
    expect(download.submissions.filter(({ review }) => review)).toEqual([]);
  });
});

describe("of one learner's hand-ins", () => {
  const [early, later] = [
    zip('Ann Lee', 'early', { savedAt: 1000 }),
    zip('Ann Lee', 'later', { savedAt: 2000 }),
  ];
  test.each([
    ['Ann Lee - dory-work (1).zip', 'Ann Lee - dory-work.zip'],
    ['z.zip', 'a.zip'],
    ['leeann_1_9_w.zip', 'leeann_1_8_w-1.zip'],
    ['Ann Lee_5_assignsubmission_file/z.zip', 'Ann Lee_5_assignsubmission_file/a.zip'],
  ])('the one saved later counts: not %s', async (first, second) => {
    expect(marksIn(await read({ [first]: early, [second]: later }))).toEqual(['later']);
  });

  test('an earlier one counts where the last has only the starter', async () => {
    const wiped = zip('Ann Lee', 'Your code', { savedAt: 3000, learnerId: 'new' });
    const download = await read({ 'leeann_1_8_w.zip': early, 'leeann_1_9_w-1.zip': wiped });
    expect(marksIn(download)).toEqual(['early']);
    expect(actionsIn(download)).toEqual([expect.stringContaining('earlier attempt')]);
  });

  test('those from before a name was given, or was made longer, are theirs too', async () => {
    const as = (name, savedAt) => zip(name, String(savedAt), { learnerId: 'one', savedAt });
    const download = await read({
      'my-dory-work.zip': as('', 1),
      'a.zip': as('Ann', 2),
      'b.zip': as('Ann Lee', 3),
    });
    expect([namesIn(download), marksIn(download)]).toEqual([['Ann Lee'], ['3']]);
  });
});

test.each([
  [
    'one name from two browsers',
    zip('Ann Lee', 'b', { learnerId: 'other' }),
    /another row has this name/,
  ],
  ['two names from one learner', zip('Bob Lee', 'b', { learnerId: 'id-AnnLee' }), /same learner/],
])('%s stay apart, and the teacher is told', async (_, second, told) => {
  const download = await read({ 'a.zip': zip('Ann Lee', 'a'), 'b.zip': second });
  expect(marksIn(download).sort()).toEqual(['a', 'b']);
  expect(actionsIn(download)).toEqual([expect.stringMatching(told), expect.stringMatching(told)]);
});

test.each([
  ['leeann_1_9_w.zip', 'Ann Lee', 'Ann Lee', []],
  ['garcajos_1_9_w.zip', 'José García', 'José García', []],
  ['leeannmarie_1_9_w.zip', 'Ann Lee', 'leeannmarie', []],
  ['Zoë Ito_5_assignsubmission_file/w.zip', 'zoe', 'Zoë Ito', []],
  ['Robert Ray_5_assignsubmission_file/w.zip', 'Bob Ray', 'Robert Ray', [false]],
  ['leeann_1_9_w.zip', 'Bob Ray', 'leeann', [true]],
])('in %s, the name %s is weighed', async (path, inside, shown, needsAction) => {
  const [{ student, notes, review }] = (await read({ [path]: zip(inside) })).submissions;
  expect([student, notes.map((it) => it.needsAction), review]).toEqual([
    shown,
    needsAction,
    undefined,
  ]);
});

test("a classmate's name inside is never taken for a nickname", async () => {
  const files = {
    'leeann_1_9_w.zip': zip('Bob Lee', 'a', { learnerId: 'x' }),
    'leebob_2_8_w.zip': zip('Bob Lee'),
  };
  expect(actionsIn(await read(files))).toEqual([expect.stringContaining('"Bob Lee"')]);
});

test.each([
  ['Lee, Ann', 'ann lee', 'same'],
  ['李 明', '明 李', 'same'],
  ['李明', '王芳', 'other'],
  ['Ann L.', 'Ann Lee', 'near'],
  ['Pupil 1', 'Pupil 10', 'partly'],
  ['Ann Lee', 'Bob Lee', 'partly'],
  ['🐟', 'Ann Lee', 'other'],
])('%s beside %s is %s', (a, b, likeness) => {
  expect([likenessOf(a, b), likenessOf(b, a)]).toEqual([likeness, likeness]);
});
