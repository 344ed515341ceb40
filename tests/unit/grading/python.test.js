import { describe, expect, test } from 'vitest';
import { compile } from '../../../src/cli/compiler';
import { zipWork } from '../../../src/course/work-archive';
import { findSimilar } from '../../../src/grading/similarity/find-similar';
import { readerFor } from '../../../src/languages/parts';
import { runner, settingOf } from '../harness';
import { program, read, workOf, zipOf } from './download-fixtures';

const RUNS = 'maze.move_right()\n';
const HELPER = 'def go():\n    print("went")\n';
const karel = (body) => `from karel.stanfordkarel import *\n\ndef main():\n    ${body}\n`;
const inFolder = async (files) =>
  (await read({ 'Ann.zip': zipOf(files), 'Bo.py': RUNS })).submissions[0];
const fromCanvas = async (...files) =>
  (
    await read(
      Object.fromEntries(files.map(([name, text], at) => [`ann_7_${90 + at}_${name}`, text])),
    )
  ).submissions[0];

describe("a student's Python program", () => {
  test.each([
    ['any name', { 'My Answer.PY': RUNS }, 'My Answer.py'],
    ['an added .txt', { 'mine.py.txt': RUNS }, 'mine.py'],
    ['plain text', { 'mine.txt': RUNS, 'notes.txt': 'for you\nif it works' }, 'mine.py'],
    ['what nothing imports', { 'a.py': `${HELPER}go()`, 'b.py': 'import a\na.go()' }, 'b.py'],
    ['a broken main file', { 'a.py': HELPER, 'b.py': 'from a import go\ngo(' }, 'b.py'],
    [
      'the controller, with only functions',
      { 'controller.py': HELPER, 'try.py': RUNS },
      'controller.py',
    ],
    [
      'a project',
      {
        'p/main.py': RUNS,
        'p/tests/moves.py': RUNS,
        'p/test_main.py': 'import main\nprint(1)',
        'p/__pycache__/main.cpython-312.pyc': 'x',
        'p/.venv/bin/tool.py': RUNS,
        'p/env/lib/site-packages/x/controller.js': program(),
        '__MACOSX/p/._main.py': 'x',
      },
      'main.py',
    ],
    [
      "a Karel project, by the lesson's title",
      {
        'Karel/StoneMasonKarel.py': karel('move()'),
        'Karel/CheckerboardKarel.py': karel('pass'),
        'Karel/karel/stanfordkarel.py': RUNS,
        'Karel/karel/KarelWorld.py': RUNS,
        'Karel/worlds/StoneMasonKarel.w': 'Dimension: (1, 1)',
      },
      'StoneMasonKarel.py',
    ],
  ])('is found: %s', async (_, files, entry) => {
    const { work, review } = await inFolder(files);
    expect(Object.keys(work.files)).toEqual([entry].concat(files['a.py'] ? 'a.py' : []));
    expect(review?.unless).not.toBe('it passes');
  });

  test('is not guessed among several problems', async () => {
    const files = { 'One.py': karel('move()'), 'Two.py': karel('pass') };
    expect((await inFolder(files)).review.unless).toBe('it passes');
    expect((await fromCanvas(...Object.entries(files))).review.unless).toBe('it passes');
  });

  test('may be the file that is named like a test', async () => {
    const { review } = await inFolder({
      'helper.py': HELPER,
      'test.py': 'import helper\nhelper.go()',
    });
    expect(review.reason).toContain('may be test.py');
  });

  test('is the newest copy on Canvas, with the newest helper', async () => {
    const { work, review } = await fromCanvas(
      ['controller.py', RUNS],
      ['helper.py', 'old = 1'],
      ['controller-1.py', 'from helper import go\ngo()'],
      ['helper-1.py', HELPER],
    );
    expect(work.files).toEqual({
      'controller-1.py': 'from helper import go\ngo()',
      'helper.py': HELPER,
    });
    expect(review).toBeUndefined();
  });

  test.each([
    ['a renamed copy', { 'p/main.py': 'from helper import go\ngo()', 'p/helper (2).py': HELPER }],
    [
      'a package',
      {
        'p/main.py': 'from lib.a import go\ngo()',
        'p/lib/__init__.py': '',
        'p/lib/a.py': 'from .b import go',
        'p/lib/b.py': HELPER,
      },
    ],
    ['a dropped folder', { 'main.py': 'from lib.helper import go\ngo()', 'helper.py': HELPER }],
    ['two spellings', { 'main.py': 'import helper, Helper\nHelper.go()', 'helper.py': HELPER }],
    [
      "Python's own module",
      {
        'controller.py': 'from random import choice\nprint(choice(["went"]))',
        'choice.py': '',
        'Random.py': '',
      },
    ],
  ])('runs with its imports: %s', async (_, files) => {
    const setting = settingOf('D.N');
    const compiled = await compile((await inFolder(files)).work, setting);
    expect((await runner.run(compiled.program, setting)).output).toBe('went\n');
  });

  test('may be typed into the box', async () => {
    const page = '<p>while True:</p><p>&nbsp; &nbsp; maze.move_right()</p>';
    const { work } = (await read({ 'ann_7_text.html': page })).submissions[0];
    expect(work.files).toEqual({ 'controller.py': 'while True:\n    maze.move_right()' });
  });

  test('is asked for in place of a notebook', async () => {
    expect((await workOf({ 'mine.ipynb': '{}' })).message).toContain('A notebook cannot be run');
  });

  test('is refused with a reason where the lesson has no Python', async () => {
    const starters = new Map([['typescript', { 'controller.ts': program() }]]);
    const files = { 'mine.py': RUNS, 'controller.ts': program() };
    expect(await workOf(files, 'program', 'dodge', starters)).toEqual({
      status: 'wrong-file',
      message: 'This lesson takes TypeScript, but mine.py is in Python.',
    });
  });

  test.each([
    [program('Your code'), RUNS, ['controller.py']],
    [program('mine'), '# Your code\r\n', ['controller.ts']],
    [program('mine'), RUNS, ['controller.ts', 'controller.py']],
  ])('in saved work counts unless it is the starter: %#', async (typescript, python, entries) => {
    const workspaces = {
      'lesson/dodge': { 'controller.ts': typescript },
      'python/lesson/dodge': { 'controller.py': python },
      'python/lesson/other': { 'other.py': RUNS },
    };
    const saved = zipWork({ course: 'c', workspaces, progress: [] });
    const { work, alternative } = (await read({ 'Ann.zip': saved, 'Bo.py': RUNS })).submissions[0];
    expect([work, alternative ?? []].flat().map(({ entry }) => entry)).toEqual(entries);
  });
});

describe('Python programs that look alike', () => {
  const SEARCH = `def search(start, walls):
    todo, seen = [(start, [])], {start}
    while todo:
        (row, column), path = todo.pop(0)
        for step, down, across in [("up", -1, 0), ("down", 1, 0), ("left", 0, -1), ("right", 0, 1)]:
            there = (row + down, column + across)
            if there not in seen and not walls.get(there):
                seen.add(there)
                todo.append((there, path + [step]))
    return path
`;
  const WALK = `def walk(path):
    total = 0
    for step in path[::-1]:
        total += 2 if step == "up" else len(step) % 3
        print(f"at {total}", maze.look(step))
    return total * 7 - 1
`;
  const FOLLOW = `order = "right down left up".split()
turn = 0
while not maze.is_done():
    if maze.look(order[(turn + 1) % 4]) != "wall":
        turn = (turn + 1) % 4
    elif maze.look(order[turn]) == "wall":
        turn -= 1
        continue
    maze.move(order[turn])
`;
  const DIVE = `been = set()
def dive(x, y):
    if (x, y) in been or maze.is_done():
        return False
    been.add((x, y))
    if maze.move_right():
        dive(x + 1, y) or maze.move_left()
    if maze.move_down():
        dive(x, y + 1) or maze.move_up()
dive(0, 0)
`;
  const sources = (texts) => texts.map((text) => ({ entry: 'a.py', files: { 'a.py': text } }));
  const disguised = `"""Mine 🐟"""\nimport math\n${WALK}\n# Search\n${SEARCH}`
    .replace(
      'search(start, walls):',
      'find(start: tuple, walls: dict[str, int]) -> list:\n    "Finds."',
    )
    .replaceAll('total', 'sum')
    .replaceAll('todo', 'index')
    .replaceAll('\n', '\r\n');

  test('are found when renamed and reordered, and independent ones are not', async () => {
    const { pairs } = await findSimilar(sources([SEARCH + WALK, FOLLOW, disguised, DIVE]), []);
    expect(pairs).toMatchObject([{ left: { index: 0 }, right: { index: 2 }, similarity: 1 }]);
    const { text, shared } = pairs[0].right;
    expect(text.slice(...shared[0])).toMatch(/^def walk/);
  });

  test('are not found by what the lesson gave', async () => {
    expect((await findSimilar(sources([SEARCH + WALK, disguised]), [SEARCH, WALK])).pairs).toEqual(
      [],
    );
  });

  test("keep Karel's and Reeborg's words, and not a student's own", async () => {
    const { passagesOf } = await readerFor('a.py');
    const terms = passagesOf('while front_is_clear() or at_goal(): turn_right()').flat();
    expect(terms.map(({ symbol }) => symbol).join(' ')).toBe(
      'while front_is_clear or at_goal : name',
    );
    expect(passagesOf(`x = ${'('.repeat(5000)}\0`).flat().length).toBeLessThan(3);
  });
});
