import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { checkLesson } from '../../src/course/check';
import { exerciseOf } from '../../src/course/lesson';
import { lessonsOfUnit, PATHS } from '../../src/course/units';
import { readMaze } from '../../src/maze/maze-text';
import { typingsFor } from '../../src/languages/typescript/editor/typings';
import { hardCoded, needsGeneralAnswer } from './hard-coded';
import { sourceOf, tools } from './harness';

const course = await openCourse();
const sources = course.lessonFolders.map((folder) => course.lesson(folder));
const published = (id) => JSON.parse(readFileSync(`dist/site/course/lessons/${id}.json`, 'utf8'));

describe('the course', () => {
  test('has sixty tasks or more, each in a unit, numbered in the order that learners meet them', () => {
    expect(sources.length).toBeGreaterThanOrEqual(60);
    expect(course.units.flatMap(lessonsOfUnit)).toEqual(sources.map(({ id }) => id));
    expect(course.lessonFolders).toEqual(
      sources.map(({ id }, index) => `${String(index + 1).padStart(3, '0')}-${id}`),
    );
  });

  test.each(course.units)('$id has its three paths, several kinds of task and notes', (unit) => {
    for (const path of PATHS) expect(unit[path], path).not.toEqual([]);
    const kinds = lessonsOfUnit(unit).map((id) => exerciseOf(published(id)));
    expect(new Set(kinds).size).toBeGreaterThan(1);
    expect(unit.minutes).toBeGreaterThan(0);
    for (const heading of ['Aims', 'Minutes', 'Usual mistakes', 'A question for the class'])
      expect(unit.notes).toContain(`## ${heading}`);
  });

  test('teaches all that it needs, and each thing once', () => {
    const taught = sources.flatMap(({ settings }) => settings.teaches);
    expect(taught).toEqual([...new Set(taught)]);
    expect(taught).toEqual(expect.arrayContaining(sources.flatMap((it) => it.settings.needs)));
  });
});

describe.each(sources)('$id', (source) => {
  const { id, settings, text, hints } = source;

  test('has a summary, a task and two or three hints, in words that translate', () => {
    expect([2, 3]).toContain(hints.length);
    expect(settings.summary).not.toBe('');
    expect(settings.teaches.length + settings.needs.length).toBeGreaterThan(0);
    expect(text).toMatch(/^## Your task$/m);
    expect(course.files[`lessons/${source.folder}/lesson.md`]).not.toMatch(
      /go(es)?\s+round|no\s+heed|afresh|gives?\s+back|lesson\s+\d/i,
    );
  });

  if (!needsGeneralAnswer(course, source)) return;

  test('a hard-coded copy of what the solution does fails', async () => {
    const lesson = published(id);
    const copy = await hardCoded(lesson, source, 'console.log');
    const { failure } = await checkLesson(lesson, sourceOf(copy), tools);
    expect(failure).not.toBeNull();
    expect(failure.mistake.kind).not.toBe('does-not-compile');
  });
});

const OPTIONS = { strict: true, lib: ['lib.es2023.d.ts'], types: [], skipLibCheck: true };
/** Reads TypeScript's own library once, and not for each lesson. */
const host = ts.createCompilerHost(OPTIONS);
const [readSourceFile, parsed] = [host.getSourceFile, new Map()];
host.getSourceFile = (path, ...rest) =>
  parsed.get(path) ?? parsed.set(path, readSourceFile(path, ...rest)).get(path);

/** A starter to repair may have a type error as its bug. */
function soundPrograms({ task, settings, starter, solution, answers }) {
  if (task.kind !== 'program') return [{ 'controller.ts': task.program }];
  const right = [solution, ...answers.map(({ files }) => files)];
  return settings.kind === 'write' ? [starter, ...right] : right;
}

test.each(sources)('the programs of $id have no type errors', (source) => {
  const scratch = mkdtempSync(join(tmpdir(), 'dory-'));
  const paths = soundPrograms(source).flatMap((files) => {
    const own = mkdtempSync(join(scratch, 'answer-'));
    return Object.entries(files).map(([name, text]) => {
      writeFileSync(join(own, name), text);
      return join(own, name);
    });
  });
  writeFileSync(join(scratch, 'maze.d.ts'), typingsFor(source.settings.abilities));
  const program = ts.createProgram([...paths, join(scratch, 'maze.d.ts')], OPTIONS, host);
  const errors = ts.getPreEmitDiagnostics(program);
  rmSync(scratch, { recursive: true });
  expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, ' '))).toEqual(
    [],
  );
});

test('nothing in the built site holds a solution', () => {
  const squeezed = (text) => text.replace(/\\n|\s/g, '').replace(/\\?["'`]/g, '"');
  const site = readdirSync('dist/site', { recursive: true })
    .filter((path) => /\.(js|json|html|map|ts|md|txt)$/.test(path))
    .map((path) => squeezed(readFileSync(join('dist/site', path), 'utf8')))
    .join('');
  expect(site).toContain(
    squeezed(sources.find(({ id }) => id === 'find-nemo').starter['controller.ts']),
  );
  for (const { id, solution, starter } of sources) {
    for (const [name, text] of Object.entries(solution)) {
      if (text === starter[name]) continue;
      expect(site.includes(squeezed(text)), `${id}/${name}`).toBe(false);
    }
  }
});

test('the two mazes of the assignment have one size, and the lessons show the same ones', () => {
  const [easy, hard] = ['easyMaze', 'hardMaze'].map((name) =>
    readMaze(readFileSync(`mazes/${name}.txt`, 'utf8')),
  );
  expect([hard.width, hard.height]).toEqual([easy.width, easy.height]);
  expect(course.lesson('straight-across').mazes.get('mazes/easyMaze.txt')).toEqual(easy);
  expect(course.lesson('dodge').mazes.get('mazes/hardMaze.txt')).toEqual(hard);
  const { mazes } = course.lesson('find-nemo');
  expect([mazes.get('mazes/easyMaze.txt'), mazes.get('mazes/hardMaze.txt')]).toEqual([easy, hard]);
});
