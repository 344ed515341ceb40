import { expect, test } from 'vitest';
import { zipWork } from '../../../src/course/work-archive';
import { readClassZip } from '../../../src/grading/download/read-class';
import { entryText, wanted, zipOf } from './download-fixtures';

const CANVAS = 'ann_1_2_';
const TYPED = 'Ann_1_assignsubmission_onlinetext/onlinetext.html';

async function only(files, question) {
  const starters = new Map([['typescript', { 'prediction.txt': '' }]]);
  const what = { ...wanted('prediction', 'dodge', starters), question };
  return (await readClassZip(zipOf(files), what)).submissions[0];
}

test.each([
  ['position', { [`${CANVAS}prediction.txt`]: 'row 2, column 3' }, 'row 2, column 3'],
  ['position', { 'Ann.txt': '2, 3' }, '2, 3'],
  ['position', { [TYPED]: '<p>Row 2, column 3</p>' }, 'Row 2, column 3'],
  ['output', { 'Ann/Prediction (1).txt': '5', 'Ann/notes.txt': 'Sorry' }, '5'],
])('a prediction of the %s is certain in %j', async (question, files, text) => {
  const submission = await only(files, question);
  expect(entryText(submission)).toBe(text);
  expect(submission.review).toBeUndefined();
});

test.each([
  ['position', { [`${CANVAS}prediction.txt`]: 'next to Nemo' }],
  ['position', { 'ann_1_2_a.txt': '1, 1', 'ann_1_3_b.txt': '2, 2' }],
  ['output', { [TYPED]: '<p>See my email</p>' }],
  ['output', { [`${CANVAS}notes.txt`]: '5' }],
])('a prediction of the %s gets a score only if it is right in %j', async (question, files) => {
  expect((await only(files, question)).review.unless).toBe('it passes');
});

test('saved work gives the prediction that was made, in whichever language', async () => {
  const workspaces = {
    'lesson/dodge': { 'prediction.txt': '' },
    'python/lesson/dodge': { 'prediction.txt': '5\n' },
  };
  const saved = zipWork({ course: 'c', workspaces, progress: [] });
  const submission = await only({ [`${CANVAS}my-dory-work.zip`]: saved }, 'output');
  expect([entryText(submission), submission.review]).toEqual(['5\n', undefined]);
});

test('a program is no prediction', async () => {
  const { work } = await only({ [`${CANVAS}controller.ts`]: '// 5' }, 'output');
  expect(work.message).toContain('needs a prediction in a .txt file');
});
