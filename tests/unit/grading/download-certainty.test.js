import { describe, expect, test } from 'vitest';
import {
  entryText,
  helper,
  importing,
  namesIn,
  program,
  read,
  texts,
  workOf,
  zipOf,
} from './download-fixtures';

const only = async (...args) => {
  const { submissions } = await read(...args);
  expect(submissions).toHaveLength(1);
  return submissions[0];
};

describe('an answer handed in as text', () => {
  const code = 'export default (maze) => {\n  // Go!\n  while (1 < 2 && maze.moveRight());\n};';
  const escaped = code.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
  const paragraphs = escaped.replaceAll('  ', '&nbsp; ').replace(/.+/g, '<p>$&</p>');
  const canvasPage = (body) =>
    `<html><head><title>Lab: Ann</title></head><body>\n<h1>Lab: Ann</h1>\n<div>\n  ${body}\n</div></body></html>`;
  const receipt = (body) =>
    `Name: Ann Lee (alee)\r\nAssignment: Lab\r\n\r\nSubmission Field:\r\n${body}\r\n\r\nComments:\r\nNone.\r\n`;

  test.each([
    ['ann_1_text.html', canvasPage(paragraphs)],
    ['ann_1_text.html', canvasPage(`<pre>${escaped}</pre>`)],
    [
      'Ann_1_assignsubmission_onlinetext/onlinetext.html',
      escaped.replaceAll('\n', '<br />\n').replaceAll('  ', '&nbsp;&nbsp;'),
    ],
    ['Ann_1_assignsubmission_onlinetext_onlinetext.html', paragraphs],
    ['Lab_alee_attempt_2026-10-05-14-03-22.txt', receipt(code)],
    ['Lab_alee_attempt_2026-10-05-14-03-22.txt', receipt(paragraphs)],
  ])('is read from %s (%#)', async (name, page) => {
    const submission = await only({ [name]: page });
    expect(entryText(submission)).toBe(code);
    expect(submission.review.unless).toBe('it compiles');
  });

  test('may be a maze', async () => {
    const page = canvasPage('<p>D.S</p><p>..N</p>');
    expect(entryText(await only({ 'ann_1_text.html': page }, 'maze'))).toBe('D.S\n..N');
  });

  test('yields to a file', async () => {
    const submission = await only({
      'Ann_1_assignsubmission_onlinetext/onlinetext.html': paragraphs,
      'Ann_1_assignsubmission_file/swim.ts': program(),
    });
    expect(entryText(submission)).toBe(program());
  });

  test.each([
    ['ann_1_text.html', canvasPage('<p>See https://example.org/#/open/1.abc</p>')],
    ['ann_1_link.html', '<meta http-equiv="Refresh" content="0; url=https://example.org/">'],
    ['Lab_alee_attempt_2026-10-05-14-03-22.txt', 'Nombre: Ann Lee (alee)\nCampo de envío:\nhola'],
  ])('that is no answer is not taken for an empty one: %s', async (name, page) => {
    expect((await only({ [name]: page })).work.status).toBe('wrong-file');
  });
});

describe('a later attempt with no program', () => {
  const at = (day, name) => `Lab_ann_attempt_2026-03-0${day}-10-00-00${name}`;

  test.each([
    { [at(1, '_a.ts')]: program(), [at(2, '_essay.pdf')]: 'x' },
    { [at(1, '_a.ts')]: program(), [at(2, '.txt')]: 'Name: Ann (ann)', [at(3, '_a.ts')]: '' },
    { 'ann_1_10_controller.ts': program(), 'ann_LATE_1_20_controller-1.ts': '\n' },
    { 'Ann.zip': zipOf({ 'a.ts': program() }), 'Ann (1).zip': zipOf({ 'a.pdf': 'x' }) },
  ])('does not hide an earlier one, or make it late (%#)', async (files) => {
    const submission = await only(files);
    expect(entryText(submission)).toBe(program());
    expect(submission.late || submission.submittedAt > '2026-03-02').toBe(false);
    expect(texts(submission).join()).toContain('graded an earlier attempt');
  });

  test('that can be read does: a damaged zip may hold the answer', async () => {
    const { work } = await only({ [at(1, '_a.ts')]: program(), [at(2, '_a.zip')]: 'PK' });
    expect(work.status).toBe('wrong-file');
  });
});

describe('the file that Check ran', () => {
  test.each([helper(), program('draft')])('is graded, and no other tab: %s', async (other) => {
    const zip = zipOf({ 'controller.ts': program(), 'controller-2.ts': other });
    const submission = await only({ 'ann_1_10_dodge.zip': zip });
    expect([submission.work.entry, submission.review]).toEqual(['controller.ts', undefined]);
  });

  test('is graded when a tab that it imports is uploaded after it', async () => {
    const { work } = await only({
      'ann_1_10_controller.ts': importing('./controller-2'),
      'ann_1_11_controller-2.ts': helper(),
    });
    expect(Object.keys(work.files)).toEqual(['controller.ts', 'controller-2.ts']);
  });

  test.each([
    { 'ann/swim.ts': program(), 'ann/dive.ts': program(), 'bo.ts': '' },
    { 'ann/controller.ts': program(), 'ann/controller (1).ts': program(), 'bo.ts': '' },
    { 'ann_1_10_controller.ts': program(), 'ann_1_11_controller-2.ts': helper() },
  ])('is not guessed at where a grade rests on it (%#)', async (files) => {
    expect((await read(files)).submissions[0].review.unless).toBe('it passes');
  });

  test("is found with its imports under Canvas's ninth names", async () => {
    const { work } = await only({
      'ann_1_8_queue-8.ts': helper('old'),
      'ann_1_9_controller-3f2b8c1e-7a4d-4e9b-9c55-0d1e2f3a4b5c.ts': importing('./queue'),
      'ann_1_10_queue-b7e0a9d2-15c3-4f68-8a21-6c9d4e5f7a80.ts': helper('new'),
    });
    expect(work.files['queue.ts']).toBe(helper('new'));
  });

  test('reads the same in UTF-16', async () => {
    const work = await workOf({ 'a.ts': Buffer.from(`\uFEFF${program('é')}`, 'utf16le') });
    expect(work.files['a.ts']).toBe(program('é'));
  });
});

describe('two students are not merged', () => {
  test.each(['controller.ts', 'dodge.ts', 'my-dory-work.zip'])(
    'for both sending %s',
    async (name) => {
      const files = { [name]: program(), [name.replace('.', ' (1).')]: program() };
      expect(namesIn(await read(files))).toHaveLength(2);
    },
  );

  test('silently, where their names have come out the same', async () => {
    const files = { 'Zoe\u0308.ts': program('one'), 'Zoë.ts': program('two') };
    expect((await only(files)).review).toEqual({ reason: expect.stringContaining('two students') });
  });
});

test.each([
  [{ 'anon_Ab3dE_9001_controller.ts': program() }, 'anonymous'],
  [{ 'ann_1_10_a.ts': program(), 'from Bo.docx': 'x' }, 'does not say whose it is'],
])('a download with work that has no owner says so: %#', async (files, words) => {
  expect((await read(files)).notes).toEqual([
    { text: expect.stringContaining(words), needsAction: true },
  ]);
});
