import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { openCourse } from '../../src/cli/course-folder';
import { checkLesson } from '../../src/course/check';
import { describeFailure } from '../../src/course/mistake-words';
import { compileLesson } from '../../src/course/compile-lesson';
import { readLessonSource } from '../../src/course/lesson-source';
import { sourceOf, tools } from './harness';

const course = await openCourse();
const published = (id) => JSON.parse(readFileSync(`dist/site/course/lessons/${id}.json`, 'utf8'));
const solutionOf = (id) => course.lesson(id).solution['controller.ts'];

async function failureOf(id, code) {
  const files = { ...course.lesson(id).solution, 'controller.ts': code };
  return (await checkLesson(published(id), { entry: 'controller.ts', files }, tools)).failure;
}

test('an error in a helper file names that file', async () => {
  const source = sourceOf("import { go } from './moves';\nexport default () => go();", {
    'moves.ts': 'export function go() {\n  throw new Error("no");\n}',
  });
  const { failure } = await checkLesson(published('dodge'), source, tools);
  expect(describeFailure(failure)).toContain('Line 2 is in moves.ts.');
});

test.each([
  ['Invalid command', 'Invalid Command', 'Look at the capital letters. See line 36.', 36],
  ['Successful', 'Succesful', 'printed "Succesful", but it should have printed "Successful"', 38],
  ['Failed', 'Move failed', 'printed "failed", but it should have printed "Failed"', undefined],
  ['Maze width', 'Maze widht', 'See line 6.', 6],
  ['Command: ', 'Command:', 'Only the spaces differ. See line 11.', 11],
  ['Invalid command', 'What?', 'printed "Invalid command" before "Failed". (', undefined],
  ['= maze.moveLeft()', '= !maze.moveLeft()', 'on line 38, but the cause may be', undefined],
  ['maze.moveDown()', 'maze.movedown()', 'moveDown', 23],
])('in the assignment, %j written as %j', async (from, to, message, line) => {
  const failure = await failureOf('find-nemo', solutionOf('find-nemo').replace(from, to));
  expect(describeFailure(failure)).toContain(message);
  expect(failure.place?.line).toBe(line);
});

test('a dodge the wrong way names each move that was tried', async () => {
  const failure = await failureOf('dodge', solutionOf('dodge').replace('moveUp', 'moveDown'));
  expect(describeFailure(failure)).toContain(
    'tried right on line 3, down on line 5 and right on line 6',
  );
  expect(failure.place).toBeUndefined();
});

describe('where two right texts are nearly alike', () => {
  const answer = (test, text = "'Lane A'") =>
    `const text = ${text};\nif (${test}) console.log(text);\nelse console.log('Lane B');`;
  const source = readLessonSource('01-test', {
    'lesson.md': '---\ntitle: Test\ngoal: { reach: false, match: [output] }\n---\nText',
    'starter.ts': '',
    'solution.ts': sourceOf(answer('maze.moveRight()')).files['controller.ts'],
    'mazes/a.txt': 'DN',
    'mazes/b.txt': 'DSN',
  });

  test.each([answer('!maze.moveRight()'), answer('maze.moveRight()', "'Lame A'")])(
    'the line that only prints is not blamed in %j',
    async (code) => {
      const { failure } = await checkLesson(
        await compileLesson(source, tools),
        sourceOf(code),
        tools,
      );
      expect(describeFailure(failure)).toContain('That happened on line');
      expect(failure.place).toBeUndefined();
    },
  );
});

const SLIPS = [
  [/move(Up|Left)/, 'moveDown'],
  [/move(Down|Right)/, 'moveUp'],
  [/'(left|right)'/, "'up'"],
  [/('[A-Z]\w)\w/, '$1'],
  [/'[A-Z]/, (start) => start.toLowerCase()],
  [/ '/, "'"],
  [/\(!/, '('],
  [/if \((?=\w)/, 'if (!'],
  [/ < /, ' <= '],
  [/ === /, ' !== '],
  [/ \+ (?=step|1)/, ' - '],
  [/= [01];/, '= 2;'],
  [/^ +(maze\.move.*|console.*|break|return);$/, ''],
];

const mutants = course.lessonFolders
  .map((folder) => course.lesson(folder))
  .filter(({ task, settings }) => task.kind === 'program' && !settings.goal.calls)
  .flatMap(({ id, solution }) => {
    const lines = solution['controller.ts'].split('\n');
    return lines.flatMap((text, index) =>
      SLIPS.map(([from, to]) => text.replace(from, to))
        .filter((slip) => slip !== text)
        .map((slip) => ({ id, line: index + 1, slip, code: lines.with(index, slip).join('\n') })),
    );
  });

test.each(
  fc.sample(fc.shuffledSubarray(mutants, { minLength: 30, maxLength: 30 }), {
    seed: 1,
    numRuns: 1,
  })[0],
)(
  'with $slip on line $line of $id, no other line is red and no numbers run together',
  async ({ id, line, code }) => {
    const failure = await failureOf(id, code);
    // An error is shown where it was thrown, as in any other editor.
    if (failure?.mistake.kind !== 'crash')
      expect([undefined, line]).toContain(failure?.place?.line);
    // Teachers' copies of a lesson expect "column 9, 3 moves short" word for word.
    const said = failure ? describeFailure(failure).replace(/, \d+ moves? short/, '') : '';
    expect(said).not.toMatch(/\d,? \d/);
  },
);
