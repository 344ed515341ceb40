import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { checkLesson } from '../../src/course/check';
import { readMaze } from '../../src/maze/maze-text';
import { typingsFor } from '../../src/languages/typescript/editor/typings';
import { run, sourceOf, tools } from './harness';

const course = await openCourse();
const sources = course.lessonFolders.map((folder) => course.lesson(folder));
const published = (id) => JSON.parse(readFileSync(`dist/site/course/lessons/${id}.json`, 'utf8'));
const programLessons = sources.filter(({ task }) => task.kind === 'program');

describe.each(programLessons)('$id', (source) => {
  const { id, folder, settings, hints, solution } = source;

  test('has two or three hints and a summary', () => {
    expect([2, 3]).toContain(hints.length);
    expect(settings.summary).not.toBe('');
  });

  test('starter, solution and other answers have no type errors', () => {
    const scratch = mkdtempSync(join(tmpdir(), 'dory-'));
    const answers = [source.starter, solution, ...source.answers.map(({ files }) => files)];
    const paths = answers.flatMap((files) => {
      const own = mkdtempSync(join(scratch, 'answer-'));
      return Object.entries(files).map(([name, text]) => {
        writeFileSync(join(own, name), text);
        return join(own, name);
      });
    });
    writeFileSync(join(scratch, 'maze.d.ts'), typingsFor(settings.abilities));
    const options = { strict: true, lib: ['lib.es2023.d.ts'], types: [], skipLibCheck: true };
    const errors = ts.getPreEmitDiagnostics(
      ts.createProgram([...paths, join(scratch, 'maze.d.ts')], options),
    );
    rmSync(scratch, { recursive: true });
    expect(errors.map((error) => ts.flattenDiagnosticMessageText(error.messageText, ' '))).toEqual(
      [],
    );
  });

  // The first lesson comes before variables and loops, so a fixed route is its answer.
  test.skipIf(folder.startsWith('01-'))(
    'a hard-coded copy of what the solution does fails',
    async () => {
      const lesson = published(id);
      const { 'controller.ts': main, ...helpers } = solution;
      const { moves, output } = await run(main, lesson.mazes[0].text, { helpers, input: ['s'] });
      const names = { L: 'Left', R: 'Right', U: 'Up', D: 'Down' };
      const printed = output.split('\n').filter((line) => line && line !== 'Dory found Nemo!');
      const copy = [
        ...printed.map((line) => `console.log(${JSON.stringify(line)});`),
        ...[...moves].flatMap((letter) => (names[letter] ? `maze.move${names[letter]}();` : [])),
      ];
      expect((await checkLesson(lesson, sourceOf(copy.join('\n')), tools)).passed).toBe(false);
    },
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
