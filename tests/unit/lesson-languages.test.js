import { describe, expect, test } from 'vitest';
import { zipFiles } from '../../src/course/archive';
import { callTextIn, readCall } from '../../src/course/calls';
import { checkLesson } from '../../src/course/check';
import { CourseSource } from '../../src/course/course-source';
import { compileLesson } from '../../src/course/compile-lesson';
import { indexOfCourse, languagesOf, lessonIn, summaryIn } from '../../src/course/lesson';
import { describeLessonFault } from '../../src/course/lesson-fault';
import { mazesFromCode } from '../../src/course/teacher-generator';
import { describeFailure } from '../../src/course/mistake-words';
import { textIn } from '../../src/course/one-text';
import { withOnlyLanguage } from '../../src/course/only-languages';
import { packParcel, unpackParcel } from '../../src/course/parcel';
import { sortFile } from '../../src/course/sort-file';
import { lessonOfWorlds } from '../../src/course/world-lesson';
import { python } from '../../src/languages/python';
import { typescript } from '../../src/languages/typescript';
import { openWorld } from '../../src/maze/open-world';
import { tools } from './harness';

const [TS, PY] = ['```ts\na[b[0]];\n```', '```python\na[b[0]]\n```'];

test.each([
  ['Use `maze.moveRight()`, not moveRight.', null, 'Use `maze.move_right()`, not moveRight.'],
  ['`countUp(1)` and `myName`', null, '`count_up(1)` and `myName`'],
  ['A [[ts: `true`]][[py: `True`]].', 'A `true`.', 'A `True`.'],
  ['A.[[ts: B.]][[py: `c`.]] D', 'A. B. D', 'A. `c`. D'],
  ['A[[ts:  b]], c,[[py: d]]', 'A b, c,', 'A, c, d'],
  ['maze.[[ts: a]][[py: b]] c[[ts: .]][[py: , d.]]', 'maze.a c.', 'maze.b c, d.'],
  ['A [[ts: b]] [[py: c]] d [[py: e]].', 'A b d.', 'A c d e.'],
  ['A\n\n[[py: B\n\n`c[d[0]]`\n]]\n\nE', 'A\n\nE', 'A\n\nB\n\n`c[d[0]]`\n\nE'],
  [`A\n\n${TS}\n\n${PY}\n\nB`, `A\n\n${TS}\n\nB`, `A\n\n${PY}\n\nB`],
  [`A\n\n${TS}\n${PY}`, `A\n\n${TS}`, `A\n\n${PY}`],
  [`[[py: A\n\n${PY}]] B`, 'B', `A\n\n${PY} B`],
  ['```\n[[py: moveRight\n```\n\n`[[ts:` [[1]]', null, null],
])('the one text %j', (text, ts, py) => {
  expect(textIn(text, { language: typescript, names: ['countUp'] })).toBe(ts ?? text);
  expect(textIn(text, { language: python, names: ['countUp'] })).toBe(py ?? text);
});

test.each(['[[py: a', '[[py: a [[ts: b]]'])('%s is not closed', (text) => {
  expect(() => textIn(text, { language: typescript, names: [] })).toThrow(/py: a.*not closed/);
});

test('a call is read in either language, and shown in each', () => {
  expect(callTextIn("isOn(true, 'null', { a: null })", python)).toBe(
    "is_on(True, 'null', {'a': None})",
  );
  expect(callTextIn("f('{ a }')", python)).toBe("f('{ a }')");
  expect(readCall("f(True, {'None': None})").args).toEqual([true, { None: null }]);
});

const IN_TYPESCRIPT = {
  'starter.ts': 'export default function controller(maze: Maze) {}',
  'solution.ts': 'export default (maze: Maze) => { while (!maze.isDone()) maze.moveRight(); }',
};
const IN_PYTHON = {
  'starter.py': '# Name:\n',
  'solution.py': 'while not maze.is_done():\n    maze.move_right()\n',
  'mistakes/one.py': '# expect: had not found Nemo\nmaze.move_right()\n',
};
const LESSON = `---\ntitle: "Swim[[py: , snake]]"\ngenerate: [{ kind: open }]\n---\n${TS}\n\n${PY}`;

function courseOf(files, settings = '') {
  const lesson = Object.entries({ 'lesson.md': LESSON, 'mazes/a.txt': 'D..N', ...files });
  const all = lesson.map(([path, text]) => [`lessons/1-swim/${path}`, text]);
  return new CourseSource({ ...Object.fromEntries(all), 'course.yaml': settings }, 'reef');
}
const publish = (course) => course.publish((source) => compileLesson(source, tools));
const answer = (text) => ({ entry: 'mine.py', files: { 'mine.py': text } });

describe('a lesson in two languages', { timeout: 60_000 }, () => {
  const both = { ...IN_TYPESCRIPT, ...IN_PYTHON };

  test('is, in TypeScript, the lesson that it would be without Python', async () => {
    const course = await publish(courseOf(both, 'languages: [python, typescript]'));
    const [lesson] = course.lessons;
    const alone = await publish(courseOf(both, 'languages: typescript'));
    expect(JSON.stringify(lessonIn(lesson, 'typescript'))).toBe(JSON.stringify(alone.lessons[0]));
    expect(lessonIn(lesson, 'python')).toMatchObject({ text: PY, language: 'python' });
    expect((await checkLesson(lesson, answer(both['solution.py']), tools)).passed).toBe(true);
    await expect(checkLesson(alone.lessons[0], answer(''), tools)).rejects.toThrow(
      'takes only TypeScript',
    );

    const index = indexOfCourse(course);
    expect(index).toMatchObject({ format: 3, languages: ['python', 'typescript'] });
    expect(summaryIn(index.lessons[0], 'python').title).toBe('Swim, snake');
    const [link, short] = [course, alone].map((it) => packParcel({ kind: 'course', course: it }));
    expect(link).toMatch(/^4\./);
    expect(link.length).toBeLessThan(1.4 * short.length);
    expect(unpackParcel(link).course).toEqual(course);
  });

  test('is proved in each, and a fault names its language', async () => {
    const course = courseOf({ ...both, 'starter.py': both['solution.py'] });
    expect((await course.verify('swim', tools)).map(describeLessonFault)).toEqual([
      'In Python: The starter passes as it is.',
    ]);
    expect(await course.verify('swim', tools, 'typescript')).toEqual([]);
  });

  test('must have each language that its course lists', async () => {
    const course = courseOf(IN_TYPESCRIPT, 'languages: [typescript, python]');
    expect(await course.verify('swim', tools)).toMatchObject([{ language: 'python' }]);
    await expect(publish(course)).rejects.toThrow('solution.py is missing');
  });
});

test('a lesson in TypeScript alone may show some Python', () => {
  expect(courseOf(IN_TYPESCRIPT).lesson('swim').text).toContain(PY);
});

test('a lesson in Python alone compiles nothing else, and speaks Python', async () => {
  const course = courseOf({
    ...IN_PYTHON,
    'lesson.md': `---\ntitle: A\nrubric:\n- { name: Top, header: [name] }\n- name: B\n  tests: [{ mazes: ['*/*'], generate: [{ kind: own }], goal: { avoids: [switch] } }]\n---\n`,
    'solution.py': `"""Name: Ada"""\n${IN_PYTHON['solution.py']}`,
    'check.py': 'def check(run):\n    if not run["trace"]["found"]:\n        return "No."\n',
    'generate.py': 'def generate(seed):\n    return "D" + "." * (seed % 7) + "N"\n',
  });
  const compile = (source, options) => {
    expect(source.entry).toMatch(/\.py$/);
    return tools.compile(source, options);
  };
  expect(await course.verify('swim', { ...tools, compile })).toEqual([]);
  const lesson = await course.compile('swim', tools, 'learners');
  expect(languagesOf(lesson)).toEqual(['python']);
  const text = `# Name: Ada\nmatch 1:\n    case 1:\n        while maze.move_right() and not maze.is_done():\n            pass\n`;
  const { failure } = await checkLesson(lesson, answer(text), tools);
  expect(describeFailure(failure)).toContain('without a “match”');
}, 60_000);

test('a copy in one language keeps a generator that only the other has', () => {
  const files = { ...IN_TYPESCRIPT, ...IN_PYTHON, 'generate.ts': '', 'lesson.md': LESSON };
  const { 'lesson.md': text, ...rest } = withOnlyLanguage('swim', files, 'python');
  expect(rest).toEqual({ ...IN_PYTHON, 'generate.ts': '' });
  expect(text).toContain('Swim, snake');
  expect(text).not.toMatch(/```ts|\[\[py/);
});

test('a Reeborg world gives a Python lesson a generator in Python', async () => {
  const robots = [{ x: 1, y: 1 }];
  const text = JSON.stringify({ rows: 1, cols: 3, robots, objects: { '2,1': { token: '1-9' } } });
  const files = lessonOfWorlds(
    [{ ...openWorld(new TextEncoder().encode(text)), name: 'a.json' }],
    ['python'],
  );
  expect(Object.keys(files).filter((path) => path.endsWith('.ts'))).toEqual([]);
  const code = { text: files['generate.py'], language: 'python' };
  const mazes = await mazesFromCode(code, 1, 10, tools);
  expect(new Set(mazes.map(({ shells }) => shells[1])).size).toBeGreaterThan(1);
}, 60_000);

test('a zip, or a text file, may hold an answer in Python', async () => {
  const files = { 'controller.py': 'maze.move_right()', 'steps.py': '' };
  expect(await sortFile('a.zip', zipFiles(files), [])).toEqual({ kind: 'answer', files });
  const bytes = new TextEncoder().encode(files['controller.py']);
  expect(await sortFile('a.txt', bytes, ['controller.py'])).toMatchObject({
    name: 'controller.py',
  });
});
