import { describe, expect, test } from 'vitest';
import { openCourse } from '../../../src/cli/course-folder';
import { CourseSource } from '../../../src/course/course-source';
import { under } from '../../../src/course/lesson-source';
import * as T from '../../../src/grading/table';
import { canvasFilesOf, entriesOf, handIn, handInFiles } from '../../made-up-hand-ins';
import { madeUpLearners, pileOf, sampleOf, zipOf } from '../../made-up-hand-ins';
import { tools } from '../harness';
import { jobFor } from './table-job';

const course = await openCourse();
const [ACROSS, DODGE] = ['straight-across', 'dodge'];
const RIGHT = { [ACROSS]: sampleOf(ACROSS, 'solution'), [DODGE]: sampleOf(DODGE, 'solution') };
const WRONG = sampleOf(DODGE, 'mistakes/never-dodges');

const fresh = (names = `${ACROSS},${DODGE}`) => T.emptyTable(course, T.lessonsNamed(course, names));
const add = (table, files, options, job = jobFor(course)) =>
  T.addDownload(table, entriesOf(files), job, options);
const ann = (work, more) => ({
  name: 'Ann Lee',
  id: '1',
  learnerId: 'ann',
  savedAt: 1e12,
  work,
  ...more,
});
const mail = (...about) => pileOf([ann(...about)]);
const canvas = (...about) => canvasFilesOf([ann(...about)]);
const addAll = async (downloads, table = fresh()) => {
  for (const files of downloads) table = await add(table, files);
  return table;
};
const cell = (table, lesson = DODGE) => T.cellOf(table, table.students[0], lesson);
const grid = (table) =>
  table.students.map((it) => [
    it.name,
    ...table.columns.map(({ lesson }) => T.cellOf(table, it, lesson).score),
  ]);
const actions = (table) => T.notesOf(table).flatMap((it) => (it.needsAction ? it.text : []));
const LATER = { savedAt: 2e12, upload: '99' };

const failing = await add(fresh(), mail({ ...RIGHT, [DODGE]: WRONG }));
const LOW = cell(failing).score;

test('lessons are named by id, by unit or all, and only the core of a unit has weight', () => {
  const weights = (names) =>
    Object.fromEntries(T.lessonsNamed(course, names).map((it) => [it.lesson, it.weight]));
  const { core, practice, challenge, id } = course.units[1];
  expect(weights(' dodge, while,dodge,')).toEqual({ dodge: 1, while: 1 });
  expect(weights(id)).toEqual(
    Object.fromEntries([
      ...core.map((it) => [it, 1]),
      ...[...practice, ...challenge].map((it) => [it, 0]),
    ]),
  );
  expect(weights(`${practice[0]},${id}`)[practice[0]]).toBe(1);
  expect(T.lessonsNamed(course, 'all')).toHaveLength(course.lessonFolders.length);
  expect(() => weights('dodge,loopz')).toThrow('Did you mean "loops"?');
  expect(() => weights(',')).toThrow('names no lesson');
});

describe('a class', async () => {
  const students = madeUpLearners(12, { lessons: [ACROSS, DODGE], languages: ['typescript'] });
  const [early, late] = [students.slice(0, 7), students.slice(7)];
  const first = jobFor(new CourseSource(course.files, 'unused'));
  const table = await add(fresh(), canvasFilesOf(early), {}, first);

  test('is graded by running its code, on one worker and in only its own language', () => {
    for (const { name, passes } of early) {
      const [, ...scores] = grid(table).find(([it]) => it === name);
      expect(scores.map((score) => score === 100)).toEqual(Object.values(passes));
    }
    expect(first.counts.workers).toBe(1);
    expect(new Set(first.counts.compiled)).toEqual(new Set(['controller.ts']));
  });

  test('has only its five late students run', async () => {
    const job = jobFor(course);
    const more = await add(table, canvasFilesOf(students), {}, job);
    expect(more.students).toHaveLength(12);
    expect(job.counts.runs.map(({ files }) => files['controller.ts']).sort()).toEqual(
      late.flatMap(({ work }) => Object.values(work)).sort(),
    );
  });

  test('is not changed by the same download, and nothing is started', async () => {
    const job = jobFor(course);
    expect(await add(table, canvasFilesOf(early), {}, job)).toEqual(table);
    expect(job.counts).toEqual({ workers: 0, runs: [], compiled: [] });
  });

  test('has each zip read once, and identical answers run once', async () => {
    const job = jobFor(course);
    let reads = 0;
    const entries = entriesOf(pileOf(early.map((it) => ({ ...it, work: RIGHT })))).map((entry) => ({
      ...entry,
      read: () => (reads++, entry.read()),
    }));
    const same = await T.addDownload(fresh(), entries, job);
    await add(same, pileOf([{ ...late[0], work: RIGHT }]), {}, job);
    expect([reads, job.counts.runs.length]).toEqual([7, 2]);
  });

  test('shows who is stuck, on what, and what to teach again', () => {
    const { lessons, stuck, ideas } = T.overviewOf(table);
    const failed = (lesson) =>
      early
        .filter((it) => !it.passes[lesson])
        .map((it) => it.name)
        .sort();
    expect(lessons.map((it) => it.stuck.map(({ name }) => name))).toEqual([
      failed(ACROSS),
      failed(DODGE),
    ]);
    expect(lessons[1].passRate).toBe(1 - failed(DODGE).length / 7);
    expect(lessons[1].mistakes[0].headline).toMatch(/^\d students? /);
    expect(stuck).toHaveLength(failed(ACROSS).length + failed(DODGE).length);
    expect(ideas.map(({ idea }) => idea)).toEqual(expect.arrayContaining(table.columns[0].teaches));
  });

  test('has its programs compared lesson by lesson', async () => {
    const [{ compared, tooShort }] = await T.lookAlikesIn(table, [DODGE], jobFor(course));
    expect(compared + tooShort).toBe(7);
  });

  test('comes back from its file, with its course', async () => {
    let edited = T.withMarks(table, table.students[0], DODGE, { score: 7, comment: 'Hi' });
    edited = T.settleNote(
      T.withColumns(T.withSettings(edited, { due: '2027-01-01' }), edited.columns.slice(1)),
      'x',
    );
    edited = await add(edited, canvasFilesOf([{ ...early[1], savedAt: 2e12 }]));
    expect(await T.unpackTable(T.packTable(edited, course))).toEqual({
      table: edited,
      course: course.files,
    });
  });

  test.each([
    [() => zipOf({ 'a.txt': '' }), 'not a class table'],
    [() => T.packTable(table, { files: {} }).slice(0, 200), 'not a class table'],
    [() => zipOf({ 'dory-class.json': '{"format":2}' }), 'newer version'],
    [
      () => T.packTable({ ...table, latePenalty: -1 }, { files: {} }),
      'damaged, at table.latePenalty',
    ],
    [() => T.packTable({ ...table, due: 'soon' }, { files: {} }), 'not a time'],
  ])('is not read from a bad file: %#', async (make, message) => {
    await expect(T.unpackTable(make())).rejects.toThrow(message);
  });

  test('can be cancelled', async () => {
    const controller = new AbortController();
    const job = {
      ...jobFor(course),
      signal: controller.signal,
      onProgress: () => controller.abort(),
    };
    await expect(add(fresh(), pileOf(early), {}, job)).rejects.toThrow('cancelled');
  });
});

describe('a lesson', () => {
  test('that is absent, empty or only opened is not begun', async () => {
    const ORDER = 'a-gift-for-nemo';
    const { starter } = await course.compile(ORDER, tools, 'learners', 'typescript');
    const work = { [ACROSS]: sampleOf(ACROSS, 'starter'), [ORDER]: starter, while: ' \n' };
    const table = await add(fresh(`${ACROSS},${DODGE},${ORDER},while`), mail(work));
    for (const { lesson } of table.columns)
      expect(cell(table, lesson)).toMatchObject({ status: 'missing', score: 0 });
  });

  test('of each kind is judged from a hand-in, in either language', async () => {
    const [DRAW, ORDER, PREDICT] = ['break-the-dodger', 'a-gift-for-nemo', 'which-way'];
    const work = {
      [DRAW]: course.lesson(DRAW).solution,
      [ORDER]: sampleOf(ORDER, 'solution', 'python'),
      [PREDICT]: { 'prediction.txt': 'row 99, column 99' },
    };
    const table = await add(fresh(Object.keys(work).join()), mail(work, { language: 'python' }));
    expect(grid(table)).toEqual([['Ann Lee', 100, 100, 0]]);
    expect(cell(table, PREDICT).status).toBe('failed');
  });

  test('that becomes a column later is run from the work that was kept', async () => {
    const one = await add(fresh(ACROSS), mail(RIGHT));
    const two = T.withColumns(one, fresh().columns);
    expect([cell(two).status, T.totalOf(two, two.students[0])]).toEqual(['waiting', null]);
    expect(grid(await T.regrade(two, jobFor(course)))).toEqual([['Ann Lee', 100, 100]]);
  });

  test('that the course has changed is run again, alone, and a changed score stays', async () => {
    const folder = `lessons/${course.folderOf(ACROSS)}`;
    const files = { ...course.files, [`${folder}/private/p.txt`]: 'D.*.......*...*.N' };
    const job = jobFor(new CourseSource(files, 'unused'));
    const marked = T.withMarks(failing, failing.students[0], ACROSS, { score: 55 });
    expect(cell(await T.regrade(marked, job), ACROSS)).toMatchObject({
      score: 55,
      earned: 100,
      isChanged: true,
    });
    expect(job.counts.runs).toHaveLength(1);
  });

  test('that the course lacked is kept until it has it', async () => {
    const folder = `lessons/${course.folderOf(ACROSS)}`;
    const own = Object.entries(under(course.files, folder)).map(([path, text]) => [
      `${folder}/${path}`,
      text,
    ]);
    const small = new CourseSource(
      { ...Object.fromEntries(own), 'course.yaml': `id: ${course.id}` },
      'Small',
    );
    const table = await add(fresh(ACROSS), mail(RIGHT), {}, jobFor(small));
    expect(cell(await T.regrade(T.withColumns(table, fresh().columns), jobFor(course))).score).toBe(
      100,
    );
  });

  test('of another course makes the teacher ask which course it is', async () => {
    const table = await add(fresh(), mail({ other: 'x' }, { course: 'elsewhere' }));
    expect(actions(table)).toEqual([expect.stringContaining('right course')]);
  });

  test('that was done in another course with the same lesson asks that too', async () => {
    const table = await add(fresh(), mail(RIGHT, { course: 'elsewhere' }));
    expect(grid(table)).toEqual([['Ann Lee', 100, 100]]);
    expect(actions(table)).toEqual([expect.stringContaining('from the course "elsewhere"')]);
  });
});

describe('a later download', () => {
  const worse = { ...RIGHT, [DODGE]: WRONG };

  test('counts as the latest or the best, in whichever order they are added', async () => {
    for (const downloads of [
      [mail(RIGHT), mail(worse, LATER)],
      [mail(worse, LATER), mail(RIGHT)],
    ]) {
      const table = await addAll(downloads);
      expect(grid(table)).toEqual([['Ann Lee', 100, LOW]]);
      expect(grid(T.withSettings(table, { counts: 'best' }))).toEqual([['Ann Lee', 100, 100]]);
    }
    expect(LOW).toBeLessThan(100);
  });

  test('may go back to earlier work', async () => {
    const table = await addAll([mail(RIGHT), mail(RIGHT, { savedAt: 3e12 }), mail(worse, LATER)]);
    expect([cell(table).score, table.students[0].attempts[DODGE].length]).toEqual([100, 2]);
  });

  test('of lone programs is later by the order of adding, and adding one again changes nothing', async () => {
    const [first, second] = [{ 'Ann Lee.ts': RIGHT[DODGE] }, { 'Ann Lee.ts': WRONG }];
    expect(grid(await addAll([first, second, first], fresh(DODGE)))).toEqual([['Ann Lee', LOW]]);
  });

  test('that is late costs points only on what is new in it', async () => {
    const table = await addAll([canvas(worse), canvas(RIGHT, { ...LATER, late: true })]);
    expect(grid(T.withSettings(table, { latePenalty: 10 }))).toEqual([['Ann Lee', 100, 90]]);
    expect(cell(table, ACROSS).attempt.download).toBe(0);
  });

  test.each([
    [canvas, 0],
    [mail, 1],
  ])('from a wiped laptop keeps the earlier lessons: %#', async (via, told) => {
    const wiped = { [ACROSS]: sampleOf(ACROSS, 'starter'), [DODGE]: RIGHT[DODGE] };
    const table = await addAll([via(worse), via(wiped, { ...LATER, learnerId: 'new' })]);
    expect([grid(table), actions(table).length]).toEqual([[['Ann Lee', 100, 100]], told]);
    const apart = T.separateLearner(table, table.students[0], 'new');
    expect(grid(apart)).toEqual([
      ['Ann Lee', 100, LOW],
      ['Ann Lee', 0, 100],
    ]);
  });

  test('spells out a name that Canvas ran together', async () => {
    const first = await add(fresh(), canvas(RIGHT, { name: '', lmsName: 'Ann Lee' }));
    const second = await add(first, canvas(RIGHT, LATER));
    expect([first, second].map(({ students }) => students[0].name)).toEqual(['leeann', 'Ann Lee']);
  });

  test('adds to the history, and keeps each version once', async () => {
    const again = handInFiles(ann(RIGHT, LATER));
    const [before, after] = [handInFiles(ann(worse)), again].map((it) =>
      JSON.parse(it['history.json']),
    );
    for (const part of ['versions', 'events'])
      after['lesson/dodge'][part].push(...before['lesson/dodge'][part]);
    const [student] = (await add(failing, { ...again, 'history.json': JSON.stringify(after) }))
      .students;
    expect(student.attempts[DODGE].map(({ history }) => history.versions.length)).toEqual([2, 2]);
    expect(T.historyOf(student, DODGE).events).toHaveLength(8);
  });

  test('with a damaged history is graded without it', async () => {
    const table = await add(fresh(), { ...handInFiles(ann(RIGHT)), 'history.json': '{' });
    expect([grid(table), T.historyOf(table.students[0], DODGE)]).toEqual([
      [['Ann Lee', 100, 100]],
      undefined,
    ]);
  });

  test('that cannot be read leaves no cell guessed, until one comes that can', async () => {
    const table = await add(failing, { 'Ann Lee - dory-work.zip': 'not a zip' });
    expect([grid(table), actions(table)]).toEqual([
      [['Ann Lee', 100, null]],
      [expect.stringContaining('damaged')],
    ]);
    expect(grid(await add(table, mail(worse, LATER)))).toEqual([['Ann Lee', 100, LOW]]);
  });
});

describe('rows that were merged', async () => {
  const bob = { name: 'Bob Ito', id: '2', learnerId: 'bob' };
  const files = canvasFilesOf([ann(RIGHT), ann({ ...RIGHT, [DODGE]: WRONG }, bob)]);
  const two = await add(fresh(), files);
  const marked = T.withMarks(two, two.students[0], DODGE, { score: 90 });
  const merged = T.mergeStudents(marked, ...marked.students);

  test.each(['ann', 'bob'])('each get their work and their id back, by %s', async (learner) => {
    const apart = T.separateLearner(merged, merged.students[0], learner);
    for (const table of [apart, await add(apart, files)]) {
      expect(grid(table)).toEqual(grid(marked));
      expect(table.students.map(({ id }) => id)).toEqual(['1', '2']);
    }
  });

  test('differ from a student who sent the file of another, and keeps her id', async () => {
    const sent = canvas(RIGHT, { ...bob, id: '1', lmsName: 'Ann Lee' });
    const table = await addAll([sent, mail(RIGHT, LATER)]);
    const apart = T.separateLearner(table, table.students[0], 'bob');
    expect(apart.students.find(({ id }) => id === '1').learners[0].id).toBe('ann');
  });
});

describe('students are matched', () => {
  const moodle = (name, id, more) => ({
    [`${name}_${id}_assignsubmission_file/w.zip`]: handIn(ann(RIGHT, { name, ...more })),
  });
  const nameless = (work, learnerId) => ({
    'my-dory-work.zip': handIn(ann(work, { name: '', learnerId })),
  });

  test.each([
    [
      'by the id in Canvas',
      [canvas(RIGHT), canvas(RIGHT, { lmsName: 'Ann Ito', name: 'Ann Ito', learnerId: 'x' })],
      1,
      0,
    ],
    [
      'in Moodle, whose ids change',
      [moodle('Ann Lee', 5), moodle('Ann Lee', 77, { learnerId: 'x' })],
      1,
      0,
    ],
    ['from mail to the LMS', [mail(RIGHT, { name: 'Ann' }), canvas(RIGHT)], 1, 0],
    ['from mail beside the download', [{ ...canvas(RIGHT), ...mail(RIGHT, LATER) }], 1, 0],
    ['once they give a name', [nameless(RIGHT, 'ann'), mail(RIGHT, LATER)], 1, 0],
    ['but not by the name that every file has', [nameless(RIGHT, 'a'), nameless(RIGHT, 'b')], 2, 2],
    [
      'but not by such a name without ids',
      [nameless(RIGHT, null), nameless({ dodge: WRONG }, null), nameless(RIGHT, null)],
      2,
      2,
    ],
    [
      'but not across two ids in Canvas',
      [canvas(RIGHT), canvas(RIGHT, { id: '2', learnerId: 'x' })],
      2,
      0,
    ],
    ['but not by a learner whom two share', [moodle('Ann Lee', 5), moodle('Bob Ray', 6)], 2, 2],
    [
      'but not by a name that two have',
      [
        { 'a.zip': handIn(ann(RIGHT)), 'b.zip': handIn(ann(RIGHT, { learnerId: 'b' })) },
        mail(RIGHT, { learnerId: 'c' }),
      ],
      3,
      3,
    ],
  ])('%s', async (_, downloads, rows, told) => {
    const table = await addAll(downloads);
    expect([table.students.length, actions(table).length]).toEqual([rows, told]);
    expect(await addAll(downloads, table)).toEqual(table);
  });

  test('as the teacher has merged and renamed them', async () => {
    const pile = (more) => ({
      'a.zip': handIn(ann({ [ACROSS]: RIGHT[ACROSS] }, more)),
      'b.zip': handIn(ann({ [DODGE]: RIGHT[DODGE] }, { learnerId: 'b', ...more })),
    });
    const two = await add(fresh(), pile());
    const one = T.renameStudent(T.mergeStudents(two, ...two.students), two.students[0], 'Lee, A.');
    expect([grid(one), actions(one)]).toEqual([[['Lee, A.', 100, 100]], []]);
    expect(grid(await add(one, pile(LATER)))).toEqual(grid(one));
    expect(grid(await add(T.removeStudent(one, one.students[0]), pile()))).toEqual(grid(two));
  });
});

describe('a lone program', () => {
  test.each([
    [
      {
        'Ann/dodge.ts': RIGHT[DODGE],
        'Ann/straight_across (1).ts': RIGHT[ACROSS],
        'Ann/me.png': 'x',
      },
    ],
    [{ 'Ann/dodge/controller.ts': RIGHT[DODGE], 'Ann/straight-across/mine.ts': RIGHT[ACROSS] }],
    [
      {
        'Ann.zip': zipOf({
          'work/dodge.ts': RIGHT[DODGE],
          'work/straight-across.ts': RIGHT[ACROSS],
        }),
      },
    ],
    [{ 'term/Dodge/Ann.ts': RIGHT[DODGE], 'term/straight-across/Ann.ts': RIGHT[ACROSS] }],
    [{ 'dodge/Ann.ts': RIGHT[DODGE], 'straight-across/Ann.ts': RIGHT[ACROSS] }],
    [
      {
        'Ann/w.zip': handIn(ann(RIGHT, { name: 'Ann' })),
        'Ann/controller.ts': RIGHT[DODGE],
        'Ann/a.pdf': 'x',
      },
    ],
  ])('is placed by its name or its folder: %#', async (files) => {
    const table = await add(fresh(), { ...files, 'README.md': '' });
    expect([grid(table), actions(table)]).toEqual([[['Ann', 100, 100]], []]);
  });

  test("is not a helper that has a lesson's name", async () => {
    const files = {
      'leeann_1_8_dodge.ts': `import { one } from './queue';\none();\n${RIGHT[DODGE]}`,
      'leeann_1_9_queue.ts': 'export function one() {}',
    };
    expect(grid(await add(fresh('dodge,queue'), files))).toEqual([['leeann', 100, 0]]);
  });

  test.each([
    ['before the hand-in is the earlier', 'leeann_1_8_controller.ts', 100],
    ['after it may not be meant to replace it', 'leeann_1_99_controller.ts', null],
  ])('that fails and was uploaded %s', async (_, path, score) => {
    const table = await add(fresh(DODGE), { ...canvas(RIGHT), [path]: WRONG });
    expect(grid(table)).toEqual([['Ann Lee', score]]);
  });

  test('that cannot be read is settled by a later upload', async () => {
    const files = { ...canvas({ [DODGE]: RIGHT[DODGE] }), 'leeann_1_8_w.zip': 'cut short' };
    const table = await add(fresh(), files);
    expect(grid(table)).toEqual([['Ann Lee', 0, 100]]);
    expect(actions(table)).toEqual([expect.stringContaining('w.zip cannot be read')]);
  });

  test('otherwise waits for the teacher', async () => {
    const files = { 'Ann.ts': RIGHT[DODGE] };
    const table = await add(fresh(), files);
    expect([grid(table), actions(table)]).toEqual([
      [['Ann', null, null]],
      [expect.stringContaining('which lesson')],
    ]);
    const place = (lesson, from = table) =>
      T.regrade(T.placeWork(from, from.students[0], 0, lesson), jobFor(course));
    expect(grid(await add(await place(DODGE), files))).toEqual([['Ann', 0, 100]]);
    expect(grid(await add(await place(null), files))).toEqual([['Ann', 0, 0]]);
    expect(grid(await add(table, files, { forLesson: DODGE }))).toEqual([['Ann', 0, 100]]);
    const misplaced = await place('which-way', T.withColumns(table, fresh('which-way').columns));
    expect(cell(misplaced, 'which-way')).toMatchObject({ status: 'wrong-file', score: null });
  });

  test('that may be better than the best leaves the cell open', async () => {
    const two = {
      'Ann Lee/a.ts': `${WRONG}// a`,
      'Ann Lee/b.ts': `${WRONG}// b`,
      'Bob/a.ts': WRONG,
    };
    let table = await add(T.withSettings(failing, { counts: 'best' }), two, { forLesson: DODGE });
    expect(cell(table)).toMatchObject({ status: 'needs-review', score: null });
    table = await add(table, mail(RIGHT, LATER));
    expect(cell(table).score).toBe(100);
  });
});

describe("the teacher's marks", async () => {
  const NEMO = 'find-nemo';
  const solution = sampleOf(NEMO, 'solution');
  const [slip, broken] = [
    solution.replace('maze.moveLeft()', 'maze.moveRight()'),
    `${solution} ((`,
  ];
  const table = await add(fresh(NEMO), {
    'Ann.ts': slip,
    'Bob.ts': `${slip}// b`,
    'Cy.ts': broken,
  });
  const [{ key }, , cy] = table.students;
  const line = cell(table, NEMO).attempt.judged.judgement.lines.find(
    ({ status }) => status === 'failed',
  );
  const scores = (of) => grid(of).map(([, score]) => score);
  const mark = (of, change, who = key) => T.withMarks(of, who, NEMO, change);

  test('on a line that is run stand in for that line', () => {
    expect(scores(table)).toEqual([95, 95, 0]);
    const marked = mark(
      mark(table, { lines: { [line.name]: 2 } }),
      { lines: { [line.name]: 2 } },
      cy,
    );
    expect(scores(marked)).toEqual([97, 95, 2]);
    expect(cell(marked, NEMO)).toMatchObject({ earned: 95, isChanged: true });
    expect(cell(mark(marked, { lines: { [line.name]: null } }), NEMO)).toEqual(cell(table, NEMO));
  });

  test('by hand are part of the 100, and a score waits for them', () => {
    const styled = T.withHandItems(table, NEMO, [{ name: 'constructor', points: 20 }]);
    expect(scores(styled)).toEqual([null, null, null]);
    expect(T.totalOf(styled, styled.students[0])).toBe(null);
    expect(scores(mark(mark(styled, { lines: { constructor: 15 } }), { score: 40 }, cy))).toEqual([
      91,
      null,
      40,
    ]);
  });

  test('are flagged when newer work comes, until they are looked at', async () => {
    const newer = await add(mark(table, { score: 50 }), { 'Ann.ts': solution });
    expect(cell(newer, NEMO)).toMatchObject({ score: 50, earned: 100, hasNewerWork: true });
    expect(cell(mark(newer, {}), NEMO)).toMatchObject({ score: 50, hasNewerWork: false });
  });

  test('include one comment for all who made a mistake, which a hidden column keeps', () => {
    const shared = mark(T.withSharedComment(table, NEMO, cell(table, NEMO).mistake, 'Left!'), {
      comment: 'Close.',
    });
    const back = T.withColumns(T.withColumns(shared, []), fresh(NEMO).columns);
    expect(back.students.map((it) => T.cellOf(back, it, NEMO).comments)).toEqual([
      ['Left!', 'Close.'],
      ['Left!'],
      [],
    ]);
  });

  test.each([
    () => mark(table, { score: 101 }),
    () => mark(table, { score: NaN }),
    () => mark(table, { lines: { [line.name]: 6 } }),
    () => mark(table, { lines: { Unknown: 1 } }),
    () => T.withWeight(table, NEMO, -1),
    () => T.withHandItems(table, NEMO, [{ name: line.name, points: 5 }]),
    () => T.withHandItems(table, NEMO, [{ name: 'Style', points: 101 }]),
    () => T.withSettings(table, { latePenalty: 200 }),
  ])('are refused where they make no sense: %#', (edit) => {
    expect(edit).toThrow(/can be from|no item|already|at most/);
  });

  test('go into the total by weight', () => {
    const marked = T.withMarks(failing, failing.students[0], DODGE, { score: 60 });
    const total = (weight) => T.totalOf(T.withWeight(marked, DODGE, weight), marked.students[0]);
    expect([total(1), total(2), total(0)]).toEqual([80, 73.33, 100]);
  });
});
