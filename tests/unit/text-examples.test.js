import { describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { examplesIn } from '../../src/course/examples';
import { NO_MAZE } from '../../src/course/lesson';
import { isShown } from '../../src/course/test-mazes';
import { settingFor } from '../../src/course/verdict';
import { LANGUAGES } from '../../src/languages';
import { readMaze } from '../../src/maze/maze-text';
import { problemOf } from '../../src/program/trace';
import { htmlOf } from '../../src/ui/lesson/text-html';
import { tools } from './harness';

const [typescript, python] = LANGUAGES;
const block = (info, code) => `\`\`\`${info}\n${code}\n\`\`\`\n\n`;

test('an example runs in the nearest maze above it in its section', () => {
  const text = [
    block('python', 'a'),
    block('maze', 'DN'),
    block('py', '## not a heading'),
    block('python no-run', 'c'),
    block('ts', 'd'),
    block('', 'e'),
    `### Deeper\n\n${block('Python', 'f')}`,
    `## Next\n\n${block('python', 'g')}`,
  ].join('');
  expect(examplesIn(text, python).map(({ fence, maze }) => [fence, maze])).toEqual([
    [0, undefined],
    [2, 'DN\n'],
    [6, 'DN\n'],
    [7, undefined],
  ]);
});

test('a block in a list loses the indentation of the list, and the page can find it', () => {
  const text = '1. ```py\n   if a:\n       b\n   ```\n2. Then `c`:\n\n   ```py\n   c\n   ```';
  const programs = examplesIn(text, python).map(({ source }) => source.files['controller.py']);
  expect(programs).toEqual(['if a:\n    b\n', 'c\n']);
  expect(htmlOf(text).match(/<code[^>]*>/g)).toEqual([
    '<code translate="no" class="language-0">',
    '<code translate="no" class="short">',
    '<code translate="no" class="language-1">',
  ]);
});

test("a TypeScript body may import the starter's helpers, and keeps its line numbers", async () => {
  const code =
    "// Two.\nimport { two } from './two';\nexport const n = two;\nconsole.log(n);\nmaze.move(n);";
  const starter = { 'controller.ts': 'broken(', 'two.ts': 'export const two = 2;' };
  const [{ source }] = examplesIn(block('ts', code), typescript, starter);
  const lesson = { abilities: ['move'], moveLimit: 9 };
  const { program } = await tools.compile(source, lesson);
  const { output, ending } = await tools.run(program, settingFor(lesson, readMaze('DN'), []));
  expect([output, problemOf(ending).line]).toEqual(['2\n', 5]);
});

const course = await openCourse();
/** A number suits any question, and a loop of commands ends on words that its own code quotes. */
function linesToType({ entry, files }) {
  const quoted = Array.from(files[entry].matchAll(/['"](\w+)['"]/g), ([, word]) => word);
  return ['3', '3', '3', ...quoted, ...quoted];
}
/** Lessons with examples that are there to show an error message, and how many. */
const MEANT_TO_FAIL = { 'the-dinner-party': 1 };

describe.each(LANGUAGES)('in $name', (language) => {
  test.each(course.lessonFolders)('every example of %s runs to its end', async (folder) => {
    const { id, text, hints, starter, settings, mazes } = course.lesson(folder, language.id);
    const first = [...mazes].find(([path]) => isShown(path))?.[1] ?? readMaze(NO_MAZE);
    const faults = [];
    for (const { source, maze } of [text, ...hints].flatMap((it) =>
      examplesIn(it, language, starter),
    )) {
      const compiled = await tools.compile(source, { abilities: settings.abilities });
      const setting = settingFor(settings, maze ? readMaze(maze) : first, linesToType(source));
      setting.budget.clockMs = 100_000;
      const ending = compiled.program
        ? (await tools.run(compiled.program, setting)).ending
        : compiled;
      if (ending.kind !== 'finished')
        faults.push(`${ending.problem?.message ?? ending.kind}\n${source.files[source.entry]}`);
    }
    expect(faults, faults.join('\n')).toHaveLength(MEANT_TO_FAIL[id] ?? 0);
  });
});

test('only a code span that fits the line of a phone is kept in one piece', () => {
  expect(htmlOf('`a < b && "c" < d && e < f`')).toContain('class="short"');
  expect(htmlOf(`\`${'word '.repeat(8)}\`\n\n    indented`)).not.toContain('short');
});
