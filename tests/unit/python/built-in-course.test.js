import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openCourse } from '../../../src/cli/course-folder';
import { compile } from '../../../src/cli/compiler';
import { checkLesson } from '../../../src/course/check';
import { casesOf, lessonFile } from '../../../src/course/lesson';
import { settingOf, tools } from '../harness';
import { run, sourceOf } from './harness';

const course = await openCourse();
const sources = course.lessonFolders.map((folder) => course.lesson(folder, 'python'));
const published = (id, language) =>
  JSON.parse(readFileSync(join('dist/site', lessonFile(id, language)), 'utf8'));

const TYPESCRIPT_WORDS =
  /\[\[|```ts|\.ts\b|console\.log|===|&&|\|\||=>|`\/\/|\);|\b(braces?|semicolons?|const|arrays?|Map|(?<!\. )Set|switch|undefined|null|export|controller(?!\.py))\b|`(let|true|false|prompt)\b|`[^`\s]*[a-z][A-Z]/;

describe.each(sources)('$id', ({ id, folder, settings, text, hints, solution, task }) => {
  test('reads as Python alone, and its examples compile', async () => {
    const steps = settings.walkthrough?.steps ?? [];
    const told = steps.flatMap(({ say, ask = '', choices = [] }) => [say, ask, ...choices]);
    for (const words of [settings.title, settings.summary, text, ...hints, ...told]) {
      expect(words).not.toMatch(TYPESCRIPT_WORDS);
    }
    expect(hints).toHaveLength(course.lesson(folder, 'typescript').hints.length);
    for (const [, example] of text.matchAll(/```python\n([^]*?)```/g)) {
      expect((await compile(sourceOf(example), settingOf())).problem).toBeUndefined();
    }
  });

  if (task.kind !== 'program') return;

  test('asks for what it asks in TypeScript, on the same mazes', () => {
    // The solutions differ in the steps that they take, and in their moves where any route will do.
    const asked = (language) =>
      casesOf(published(id, language)).map((it) => ({
        ...it,
        work: 0,
        expected: it.goal.match.length > 0 ? it.expected : [],
      }));
    expect(asked('python')).toEqual(asked('typescript'));
  });

  // The first lesson comes before variables and loops, so a fixed route is its answer.
  test.skipIf(folder.startsWith('01-'))(
    'a hard-coded copy of what the solution does fails',
    async () => {
      const lesson = published(id, 'python');
      const { 'controller.py': main, ...helpers } = solution;
      const { moves, output } = await run(main, lesson.mazes[0].text, { helpers, input: ['s'] });
      const names = { L: 'left', R: 'right', U: 'up', D: 'down' };
      const printed = output.split('\n').filter((line) => line && line !== 'Dory found Nemo!');
      const copy = [
        ...printed.map((line) => `print(${JSON.stringify(line)})`),
        ...[...moves].flatMap((letter) => (names[letter] ? `maze.move_${names[letter]}()` : [])),
      ];
      expect(copy).not.toEqual([]);
      expect((await checkLesson(lesson, sourceOf(copy.join('\n')), tools)).passed).toBe(false);
    },
  );
});

test('nothing in the built site holds a solution', () => {
  const squeezed = (text) => text.replace(/\\n|\s/g, '').replace(/\\?["'`]/g, '"');
  const site = readdirSync('dist/site', { recursive: true })
    .filter((path) => /\.(js|json|html|map|py|md|txt)$/.test(path))
    .map((path) => squeezed(readFileSync(join('dist/site', path), 'utf8')))
    .join('');
  const assignment = sources.find(({ id }) => id === 'find-nemo');
  expect(site.includes(squeezed(assignment.starter['controller.py']))).toBe(true);
  for (const { id, solution, starter } of sources) {
    for (const [name, text] of Object.entries(solution)) {
      if (text === starter[name]) continue;
      expect(site.includes(squeezed(text)), `${id}/${name}`).toBe(false);
    }
  }
});
