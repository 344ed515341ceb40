import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { strToU8, Zip, ZipDeflate } from 'fflate';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readClassAt } from '../../../src/cli/class-folder';
import { readClass, readClassZip } from '../../../src/grading/download/read-class';
import {
  directoryOf,
  entryText,
  helper,
  importing,
  namesIn,
  program,
  read,
  texts,
  wanted,
  zipOf,
} from './download-fixtures';

describe('a download', () => {
  const layouts = {
    Canvas: [
      { 'raymanta_7_90_controller.ts': program('ray'), 'eelmoray_8_91_a_1_2_b.JS': program('eel') },
      ['eelmoray', '8'],
      ['raymanta', '7'],
    ],
    'Moodle, in folders': [
      {
        'Manta Ray_7_assignsubmission_file_/controller.ts': program('ray'),
        'Eel Moray_8_assignsubmission_file/x.ts': program('eel'),
      },
      ['Eel Moray', '8'],
      ['Manta Ray', '7'],
    ],
    'Moodle, flat': [
      {
        'Manta Ray_7_assignsubmission_file_controller.ts': program('ray'),
        'Eel Moray_8_assignsubmission_file_x.ts': program('eel'),
      },
      ['Eel Moray', '8'],
      ['Manta Ray', '7'],
    ],
    Blackboard: [
      {
        'Lab_1_m_ray_attempt_2026-03-01-10-00-00.txt':
          'Name: Manta Ray (m_ray)\r\nAssignment: Lab_1',
        'Lab_1_m_ray_attempt_2026-03-01-10-00-00_controller.ts': program('ray'),
        'Lab_1_eel_attempt_2026-03-01-11-00-00_x.ts': program('eel'),
      },
      ['eel', 'eel'],
      ['Manta Ray', 'm_ray'],
    ],
    'a plain folder': [
      { 'ray/src/controller.ts': program('ray'), 'eel.ts.txt': program('eel'), 'grades.csv': '' },
      ['eel', null],
      ['ray', null],
    ],
  };

  describe.each(Object.entries(layouts))('from %s', (_, [files, ...students]) => {
    test.each(['', 'class/', './a/b/'])('is read from inside "%s"', async (folder) => {
      const wrapped = Object.entries(files).flatMap(([path, text]) => [
        [folder + path, text],
        [`__MACOSX/${folder}._${path}`, '\0'],
      ]);
      const { submissions } = await read(Object.fromEntries(wrapped));
      expect(submissions.map(({ student, id }) => [student, id])).toEqual(students);
      expect(submissions.map(entryText)).toEqual([program('eel'), program('ray')]);
    });
  });

  test('is found when it is still zipped, or split by section', async () => {
    const [canvas] = layouts.Canvas;
    expect(namesIn(await read({ 'submissions.zip': zipOf(canvas) }))).toEqual([
      'eelmoray',
      'raymanta',
    ]);
    const sections = {
      'a/cod_1_1_a.ts': '',
      'a/eel_2_2_a.ts': '',
      'b/gar_3_3_a.ts': '',
      'b/ray_4_4_a.ts': '',
    };
    expect(namesIn(await read(sections))).toEqual(['cod', 'eel', 'gar', 'ray']);
  });

  test('of one student is not taken for a class of their files', async () => {
    expect(
      namesIn(await read({ 'ray/controller.ts': program(), 'ray/queue.ts': helper() })),
    ).toEqual(['ray']);
  });

  test("with dates in its names is not taken for Canvas's", async () => {
    const { submissions } = await read({
      'ray_2026_03_a.ts': program(),
      'eel_2026_03_a.ts': program(),
    });
    expect(submissions.map(({ id }) => id)).toEqual([null, null]);
  });

  test('keeps two students with one name apart', async () => {
    const { submissions } = await read({
      'ray_2_5_a.ts': program('two'),
      'ray_1_6_a.ts': program('one'),
    });
    expect(submissions.map(entryText)).toEqual([program('one'), program('two')]);
  });

  test('gives accents one spelling, with or without the UTF-8 flag', async () => {
    const zip = zipOf({ 'Be\u0301luga.ts': program() });
    zip[directoryOf(zip) + 9] &= ~8;
    expect(namesIn(await readClassZip(zip, wanted()))).toEqual(['Béluga']);
  });

  test('written as a stream is not confused by a zip inside', async () => {
    const chunks = [];
    const zip = new Zip((_, chunk) => chunks.push(chunk));
    for (const name of ['eel', 'ray']) {
      const file = new ZipDeflate(`${name}.zip`, { level: 0 });
      zip.add(file);
      file.push(zipOf({ 'project/main.ts': program(name) }), true);
    }
    zip.end();
    expect(
      (await readClassZip(Buffer.concat(chunks), wanted())).submissions.map(entryText),
    ).toEqual([program('eel'), program('ray')]);
  });
});

describe('the newest work counts', () => {
  test('on Canvas, where helpers are renamed too', async () => {
    const { submissions } = await read({
      'ray_7_10_controller.ts': program('old'),
      'ray_7_11_queue.ts': helper('old'),
      'ray_LATE_7_20_controller-1.ts': importing('./queue'),
      'ray_LATE_7_21_Queue-1.ts': helper('new'),
    });
    expect(submissions).toMatchObject([{ late: true }]);
    expect(submissions[0].work.files).toEqual({
      'controller-1.ts': importing('./queue'),
      'queue.ts': helper('new'),
    });
    expect(texts(submissions[0])).toContain('graded controller-1.ts, not controller.ts.');
  });

  test('under any name', async () => {
    const { submissions } = await read({
      'leeann_11_100_controller.ts': program('old'),
      'leeann_LATE_11_200_findNemo.ts': program('new'),
    });
    expect(submissions).toMatchObject([{ late: true, work: { entry: 'findNemo.ts' } }]);
    expect(texts(submissions[0])).toEqual(['graded findNemo.ts, not controller.ts.']);
  });

  test('under any name, for a maze', async () => {
    const files = {
      'ray_7_10_maze.txt': 'D.N',
      'ray_7_20_trap.txt': 'D..N',
      'ray_LATE_7_30_notes.txt': 'Hi!',
    };
    expect((await read(files, 'maze')).submissions).toMatchObject([
      { late: false, work: { entry: 'trap.txt' } },
    ]);
  });

  test.each([
    ['essay.pdf', 'x', false],
    ['unused.ts', helper(), false],
    ['queue-1.ts', helper(), true],
    ['work.zip', zipOf({ 'swim.ts': program() }), true],
  ])('and a late %s makes it late only if it is graded', async (name, data, late) => {
    const { submissions } = await read({
      'ray_7_10_controller.ts': importing('./queue'),
      'ray_7_11_queue.ts': helper(),
      [`ray_LATE_7_20_${name}`]: data,
    });
    expect(submissions).toMatchObject([{ late }]);
  });

  test.each([
    { 'Ann Lee.ts': program('old'), 'Ann Lee (1).ts': program('new') },
    { 'Ann Lee (9).ts': program('old'), 'Ann Lee (10).js': program('new') },
    { 'Ann Lee/controller.ts': program('old'), 'Ann Lee (1)/swim.ts': program('new') },
    { 'Ann Lee.ts': program('old'), 'Ann Lee(1).zip': zipOf({ 'a.ts': program('new') }) },
    { 'Ann Lee.ts': program('new'), 'Ann Lee (1).pdf': 'x' },
    { 'Ann Lee (1).ts': program('new') },
  ])('in a plain folder, where a copy has a number (%#)', async (files) => {
    const download = await read({ ...files, 'Bo (2026).ts': program() });
    expect(namesIn(download)).toEqual(['Ann Lee', 'Bo (2026)']);
    expect(entryText(download.submissions[0])).toBe(program('new'));
    expect(texts(download.submissions[0])[0]).toMatch(/^took .* for a copy/);
  });

  test('even when it is broken', async () => {
    const { submissions } = await read({
      'ray_7_10_swim.ts': program(),
      'ray_7_20_swim-1.ts': 'oops(',
    });
    expect(entryText(submissions[0])).toBe('oops(');
  });

  test('on Blackboard, where an attempt stands alone', async () => {
    const { submissions } = await read({
      'Lab_ray_attempt_2026-03-02-09-00-00_b.ts': importing('./queue'),
      'Lab_ray_attempt_2026-03-01-10-00-00_controller.ts': program(),
      'Lab_ray_attempt_2026-03-01-10-00-00_queue.ts': helper(),
    });
    expect(submissions[0].submittedAt).toBe('2026-03-02T09:00:00');
    expect(Object.keys(submissions[0].work.files)).toEqual(['b.ts']);
  });
});

describe('a large class', () => {
  const unread = (path, size) => ({ path, size, modified: null, read: () => expect.unreachable() });

  test('past a limit is refused before anything is read', async () => {
    const many = Array.from({ length: 10_001 }, (_, at) => unread(`krill${at}.ts`, 1));
    await expect(readClass(many, wanted())).rejects.toThrow('10,000 submissions');
    await expect(readClass([unread('whale.ts', 500_000_001)], wanted())).rejects.toThrow('500 MB');
  });

  test('has each program read once, and nothing else', async () => {
    let reads = 0;
    const entries = Array.from({ length: 2000 }, (_, at) => [
      { ...unread(`krill_${at}_1_a.ts`, 50), read: async () => (reads++, strToU8(program())) },
      unread(`krill_${at}_2_film.mp4`, 100_000),
    ]);
    expect((await readClass(entries.flat(), wanted())).submissions).toHaveLength(2000);
    expect(reads).toBe(2000);
  });
});

test('a folder on disk reads like its zip, and its links are not followed', async () => {
  const root = mkdtempSync(join(tmpdir(), 'dory-class-'));
  onTestFinished(() => rmSync(root, { recursive: true }));
  const files = {
    'eel/controller.ts': importing('./lib/queue'),
    'eel/lib/queue.ts': helper(),
    'ray.ts': program(),
  };
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, 'class', path)), { recursive: true });
    writeFileSync(join(root, 'class', path), text);
  }
  writeFileSync(join(root, 'class.zip'), zipOf(files));
  expect(await readClassAt(join(root, 'class'), wanted())).toEqual(
    await readClassAt(join(root, 'class.zip'), wanted()),
  );

  symlinkSync(join(root, 'class', 'eel'), join(root, 'class', 'cod'), 'junction');
  const { submissions, notes } = await readClassAt(join(root, 'class'), wanted());
  expect(submissions[0]).toMatchObject({ student: 'cod', work: { status: 'wrong-file' } });
  expect(texts({ notes })).toEqual(['Skipped cod: it is a link.']);
  await expect(readClassAt(join(root, 'absent'), wanted())).rejects.toThrow('no such file');
});
