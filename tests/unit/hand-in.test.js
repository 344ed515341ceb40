import { describe, expect, test } from 'vitest';
import { unzipFiles } from '../../src/course/read-archive';
import {
  readHistories,
  readWork,
  signatureOf,
  tidyName,
  workFileName,
  zipWork,
} from '../../src/course/work-archive';
import { MAX_HISTORY_BYTES, thinHistories } from '../../src/course/work-history';

const version = (at, text = `// ${at}`, more = {}) => ({
  id: `v${at}`,
  savedAt: at,
  files: { 'controller.ts': text },
  ...more,
});
const check = (at) => ({ id: `e${at}`, at, kind: 'check', passed: false, score: 40 });
const history = { 'lesson/a': { versions: [version(1), version(2)], events: [check(3)] } };
const course = { course: 'c', workspaces: { 'lesson/a': version(2).files }, progress: [], history };
const signature = { learner: { id: 'k3', name: '李 小龍' }, savedAt: 9 };

describe('a hand-in', () => {
  test("holds its learner, its time and each course's history", async () => {
    const work = { ...course, ...signature, received: [{ ...course, parcels: [] }] };
    const files = await unzipFiles(zipWork(work));
    expect(readWork(files)).toEqual(work);
    expect(signatureOf(files['dory-work.json'])).toEqual(signature);
  });

  test('still opens with a damaged learner or history', async () => {
    const files = await unzipFiles(zipWork({ ...course, learner: { id: '../x' }, savedAt: -1 }));
    const opened = readWork({ ...files, 'history.json': '{"lesson/a":' });
    expect(opened).toEqual({ ...course, history: {}, received: [] });
    expect(readHistories(JSON.stringify({ ...history, b: { versions: 3 } }))).toEqual(history);
    for (const text of ['null', '7', JSON.stringify(history) + ' '.repeat(MAX_HISTORY_BYTES)])
      expect(readHistories(text)).toEqual({});
  });

  test.each([
    ['Ann Lee', 'Ann Lee - dory-work.zip'],
    ['', 'my-dory-work.zip'],
    ['../..', 'my-dory-work.zip'],
    ['A/B: "C"?', 'A B C - dory-work.zip'],
    ['Con.nie', 'Connie - dory-work.zip'],
    ['مريم\u202e\n李', 'مريم 李 - dory-work.zip'],
    ['𠮷'.repeat(99), `${'𠮷'.repeat(55)} - dory-work.zip`],
  ])('of %j is called %j', (name, file) => expect(workFileName(name)).toBe(file));

  test('has a name in one form, however it was typed', () => {
    expect(tidyName('  Zoe\u0308 \t Ng ')).toBe('Zoë Ng');
  });
});

test("a term's history fits, with each lesson's first, passed and newest version", () => {
  const versions = Array.from({ length: 200 }, (_, at) =>
    version(at, 'é;\n'.repeat(300), { passed: at === 17 }),
  );
  const events = [
    { id: 'h', at: 0, kind: 'hint', number: 1 },
    ...versions.map((_, at) => check(at)),
  ];
  const lessons = Array.from({ length: 100 }, (_, at) => [`lesson/${at}`, { versions, events }]);
  const thin = thinHistories({ ...Object.fromEntries(lessons), ...history });
  expect(Buffer.byteLength(JSON.stringify(thin))).toBeLessThanOrEqual(MAX_HISTORY_BYTES);
  expect(thin['lesson/a']).toEqual(history['lesson/a']);
  for (const [key] of lessons) {
    expect(thin[key].versions.map(({ id }) => id)).toEqual(
      expect.arrayContaining(['v0', 'v17', 'v199']),
    );
    expect(thin[key].events[0].kind).toBe('hint');
  }
});
