import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openCourse } from '../../../src/cli/course-folder';
import { checkLesson } from '../../../src/course/check';
import { casesOf, lessonFile } from '../../../src/course/lesson';
import { hardCoded, needsGeneralAnswer } from '../hard-coded';
import { tools } from '../harness';
import { sourceOf } from './harness';

const course = await openCourse();
const sources = course.lessonFolders.map((folder) => course.lesson(folder, 'python'));
const published = (id, language) =>
  JSON.parse(readFileSync(join('dist/site', lessonFile(id, language)), 'utf8'));

const TYPESCRIPT_WORDS =
  /\[\[|```ts|\.ts\b|console\.log|===|&&|\|\||=>|`\/\/|\);|\b(semicolons?|const|arrays?|Map|(?<!\. )Set|switch|undefined|null|export|controller(?!\.py))\b|`(let|true|false|prompt)\b|`(?![A-Z])[^`\s]*[a-z][A-Z]/;

describe.each(sources)('$id', (source) => {
  const { id, folder, settings, text, hints, task } = source;

  test('reads as Python alone', () => {
    const steps = settings.walkthrough?.steps ?? [];
    const told = steps.flatMap(({ say, ask = '', choices = [] }) => [say, ask, ...choices]);
    for (const words of [settings.title, settings.summary, text, ...hints, ...told]) {
      expect(TYPESCRIPT_WORDS.exec(words)?.[0]).toBeUndefined();
    }
    expect(hints).toHaveLength(course.lesson(folder, 'typescript').hints.length);
  });

  if (task.kind !== 'program') return;

  test('asks for what it asks in TypeScript, on the same mazes', () => {
    // The solutions differ in the steps that they take, and in their moves where any route will do.
    // A call and its result are written as each language writes them.
    const asked = (language) =>
      casesOf(published(id, language)).map((it) => ({
        ...it,
        ...(it.call && {
          call: it.call.args,
          shownAs: !!it.shownAs,
          goal: { ...it.goal, calls: it.goal.calls.value },
        }),
        work: 0,
        expected: it.goal.match.length > 0 ? it.expected : [],
      }));
    expect(asked('python')).toEqual(asked('typescript'));
  });

  if (!needsGeneralAnswer(course, source)) return;

  test('a hard-coded copy of what the solution does fails', async () => {
    const lesson = published(id, 'python');
    const copy = await hardCoded(lesson, source, 'print');
    const { failure } = await checkLesson(lesson, sourceOf(copy), tools);
    expect(failure).not.toBeNull();
    expect(failure.mistake.kind).not.toBe('does-not-compile');
  });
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
