import fc from 'fast-check';
import { strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { compile } from '../../../src/cli/compiler';
import { packParcel } from '../../../src/course/parcel';
import { zipWork } from '../../../src/course/work-archive';
import { readClassZip } from '../../../src/grading/download/read-class';
import { InputError } from '../../../src/maze/input-error';
import { ABILITY_NAMES } from '../../../src/program/abilities';
import { review } from '../../../src/languages/typescript/compile/review';
import {
  directoryOf,
  entryText,
  helper,
  importing,
  program,
  read,
  workOf,
  texts,
  wanted,
  zipOf,
} from './download-fixtures';

describe("a student's program", () => {
  test.each([
    ['the default export', { 'a.ts': helper('export default'), 'b.ts': program() }, 'b.ts'],
    ['the controller', { 'z.ts': program(), 'Controller.TS': program() }, 'Controller.TS'],
    [
      'what nothing imports',
      { 'z.ts': 'export default class {}', 'a.ts': importing('./z') },
      'a.ts',
    ],
    [
      'the source, not its output',
      { 'controller.js': program(), 'controller.ts': program() },
      'controller.ts',
    ],
    ['no tooling', { 'vite.config.ts': 'export default {}', 'a.ts': program() }, 'a.ts'],
    ['plain text', { 'notes.txt': 'hello', 'answer.txt': program() }, 'answer.txt'],
    ['a name with .txt added', { 'controller.ts.txt': program() }, 'controller.ts'],
    [
      'a file that overflows the parser',
      { 'a.ts': `export default ${'('.repeat(50_000)}`, 'b.ts': '' },
      'a.ts',
    ],
  ])('starts at %s', async (_, files, entry) => {
    expect((await workOf(files)).entry).toBe(entry);
  });

  test.each([
    ['./queue', 'Queue.ts'],
    ['./queue.js', 'queue (1).ts.txt'],
    ['./queue', 'queue.ts-1.txt'],
    ['./lib/queue', 'queue.ts'],
    ['./part-1', 'part-1-2.ts'],
    ['./cafe\u0301', 'Café.ts'],
  ])('finds the import %s in %s', async (request, name) => {
    const work = await workOf({
      'controller.ts': importing(request),
      'part-2.ts': '',
      [name]: helper(),
    });
    expect(review(work, { abilities: ABILITY_NAMES }).files.map(({ text }) => text)).toEqual([
      importing(request),
      helper(),
    ]);
  });

  test('has one copy of a file that is imported under two spellings', async () => {
    const work = await workOf({
      'controller.ts': `import './Queue';\n${importing('./lib/queue')}`,
      'Queue.ts': helper(),
    });
    expect(work.files['lib/queue.ts']).toBe('export * from "./../Queue.ts";\n');
    expect(await compile(work, { abilities: ABILITY_NAMES })).toMatchObject({ kind: 'program' });
  }, 60_000);

  test("cannot import another student's file", async () => {
    const { submissions } = await read({
      'eel/a.ts': importing('../ray/queue'),
      'ray/queue.ts': helper(),
    });
    expect(Object.keys(submissions[0].work.files)).toEqual(['a.ts']);
  });

  test('is picked by lesson from "Download my work"', async () => {
    const workspaces = {
      'lesson/a': { 'controller.ts': program('a') },
      'lesson/b': { 'controller.ts': program('b') },
      playground: { 'controller.ts': program() },
    };
    const files = { 'work.zip': zipWork({ course: 'c', workspaces, progress: [] }) };
    expect(await workOf(files, 'program', 'b')).toEqual({
      entry: 'controller.ts',
      files: workspaces['lesson/b'],
    });
    expect((await workOf(files, 'program', 'c')).status).toBe('wrong-file');
  });
});

test('a maze is found among other text', async () => {
  expect(await workOf({ 'z-notes.txt': 'I made this!', 'trap.txt': 'D.N' }, 'maze')).toEqual({
    entry: 'trap.txt',
    files: { 'trap.txt': 'D.N' },
  });
  expect((await workOf({ 'controller.ts': program() }, 'maze')).status).toBe('wrong-file');
});

test.each(['notes.md', '/queue.ts'])('no link is made with a file called %s', (name) => {
  const files = { 'controller.ts': program(), [name]: '' };
  for (const parcel of [
    { kind: 'work', work: { title: 'Reef', files } },
    { kind: 'course', course: { lessons: [{ title: 'Reef', starter: files }] } },
  ]) {
    expect(() => packParcel(parcel)).toThrow(InputError);
    expect(() => packParcel(parcel)).toThrow(`"${name}" in "Reef"`);
  }
});

describe('bad work', () => {
  const bomb = zipOf({ 'controller.ts': new Uint8Array(5_000_000) });
  const liar = bomb.slice();
  new DataView(liar.buffer).setUint32(directoryOf(liar) + 24, 10, true);

  test.each([
    ['ray.ts', ' \n', 'empty'],
    ['ray/', '', 'empty'],
    ['ray/.DS_Store', 'x', 'empty'],
    ['ray.class', 'x', 'wrong-file'],
    ['ray.docx', zipOf({ 'a.ts': program() }), 'wrong-file'],
    ['ray.ts', Buffer.from('\x89PNG\r\n\x1a\n\0\0', 'latin1'), 'wrong-file'],
    ['ray.ts', program('x'.repeat(200_000)), 'too-large'],
    ['ray.zip', bomb.slice(0, 99), 'wrong-file'],
    ['ray.zip', bomb, 'too-large'],
    ['ray.zip', liar, 'wrong-file'],
    ['ray.zip', zipOf({ '../eel.ts': program() }), 'wrong-file'],
  ])('gets a row and harms nobody: %s (%#)', async (name, data, status) => {
    const [eel, ray] = (await read({ 'eel.ts': program('eel'), [name]: data })).submissions;
    expect(entryText(eel)).toBe(program('eel'));
    expect(ray).toMatchObject({ student: 'ray', work: { status, message: expect.any(String) } });
  });

  test('in a damaged zip is explained, never misread', async () => {
    const zip = zipOf({ 'eel.ts': program(), 'ray.zip': zipOf({ 'a.ts': program() }) });
    const property = fc.asyncProperty(fc.nat(zip.length - 1), fc.nat(255), async (at, byte) => {
      let submissions = [];
      try {
        ({ submissions } = await readClassZip(zip.with(at, byte), wanted()));
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
      for (const one of submissions.filter(({ work }) => work.files))
        expect(entryText(one)).toBe(program());
    });
    await fc.assert(property, { seed: 1, numRuns: 500 });
  });

  test('with a link or a path that climbs out is skipped with a note', async () => {
    const link = [strToU8('eel.ts'), { os: 3, attrs: 0o120777 << 16 }];
    const { submissions, notes } = await read({
      '../cod.ts': program(),
      'eel.ts': program(),
      'ray.ts': link,
    });
    expect(submissions.map(({ work }) => work.status)).toEqual([undefined, 'wrong-file']);
    expect(texts({ notes })).toEqual([
      'Skipped ../cod.ts: its path leads out of the folder.',
      'Skipped ray.ts: it is a link.',
    ]);
  });
});
