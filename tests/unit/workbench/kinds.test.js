import { describe, expect, test } from 'vitest';
import { packParcel, unpackParcel } from '../../../src/course/parcel';
import { cutAtTask } from '../../../src/ui/lesson/task-section';
import { activityOfWork, workOf } from '../../../src/ui/sharing/shared-work';
import { lessonActivity } from '../../../src/ui/workbench/activity';
import { highlightOf } from '../../../src/ui/workbench/highlight';
import { onwardFrom } from '../../../src/ui/workbench/onward';
import { callsOnParade, mazesOnParade } from '../../../src/ui/workbench/parade';
import { aroundPlace } from '../../../src/ui/workbench/problem-words';
import { dropIndex, tilesOf, withTileMoved } from '../../../src/ui/workbench/tiles';
import { lessonOf, predictLesson, program } from '../kind-lessons';
import { benchFor } from './bench';

function open(activity) {
  const bench = benchFor(activity);
  function check(text) {
    if (text !== undefined) bench.workspace.edit(activity.mainFile, text);
    bench.session.check();
    return bench.idle();
  }
  return { ...bench, check };
}

describe('a prediction', () => {
  const BODY = [
    'const twice = (n: number) => {',
    '  return n * 2;',
    '};',
    'maze.moveDown();',
    'console.log(twice(2));',
    'let last = 1;',
  ].join('\n');
  const openPrediction = async () => open(lessonActivity(await predictLesson('position', BODY)));

  test('must be made and checked before anything runs', async () => {
    const { session, run, check } = await openPrediction();
    await run();
    await check('');
    expect([session.shown, session.canRun]).toEqual([null, false]);
    await check('0, 0');
    await run();
    expect(session.shown.trace.moves).toBe('D');
  });

  test.each(['0, 0', '1, 0'])('of %s is followed by the run, a line at a time', async (text) => {
    const { session, playback, frames, check } = await openPrediction();
    playback.moveMs = 500;
    await check(text);
    expect([playback.events, session.result.verdict.passed]).toEqual([0, text === '1, 0']);
    const lit = [];
    while (playback.playing) {
      frames.pass(50);
      const { line } = highlightOf(session, null).at;
      if (line !== lit.at(-1)) lit.push(line);
    }
    expect(lit).toEqual([2, 5, 6, 3, 6, 7]);
  });

  test('can be changed, and the run is still stepped through with its lines lit', async () => {
    const { session, workspace, playback, check } = await openPrediction();
    await check('0, 0');
    workspace.edit('prediction.txt', '1, 0');
    playback.seekStatement(2);
    expect([session.hasChanges, playback.beat]).toEqual([true, 1]);
    expect(highlightOf(session, null).at.line).toBe(5);
  });

  test('travels in a help link', async () => {
    const { session, check } = await openPrediction();
    await check('1, 0');
    const { work } = unpackParcel(packParcel({ kind: 'work', work: workOf(session) }));
    const helper = open(activityOfWork(lessonActivity(work.copy.lesson), work));
    await helper.check();
    expect(helper.session.verdict.passed).toBe(true);
  });
});

describe('tiles', () => {
  const frame = { top: 1, bottom: 1 };
  const starter = 'top\n  a\nb\nb\nend\n';

  test('keep the numbers that their lines have in the file', () => {
    const { loose, bottom } = tilesOf('top\nb \n\n  a\nb\nend', starter, frame);
    expect([...loose, ...bottom].map(({ line }) => line)).toEqual([2, 4, 5, 6]);
  });

  test.each(['top\n  a\nb\nend', 'top\na\nb\nb\nend', 'b\n  a\ntop\nb\nend', ''])(
    'are not made of %j, which no move could put right',
    (text) => expect(tilesOf(text, starter, frame)).toBeNull(),
  );

  test('move between the fixed lines, past each tile whose middle they cross', () => {
    expect(withTileMoved(starter, frame, 0, 2)).toBe('top\nb\nb\n  a\nend\n');
    const drops = [-99, -14, 0, 29, 31, 999].map((by) => dropIndex([30, 30, 60, 30], 1, by));
    expect(drops).toEqual([0, 1, 1, 1, 2, 3]);
  });
});

describe('a pass', () => {
  test('shows the shown mazes and some hidden ones, until an edit, a Run or a pick', async () => {
    const solution = program('while (maze.moveRight());');
    const hidden = [3, 4, 5, 6, 7, 8, 40].map((n) => [`hidden/${n}.txt`, `D${'.'.repeat(n)}N`]);
    const lesson = await lessonOf('', {
      ...{ 'starter.ts': program(''), 'solution.ts': solution, 'mazes/a.txt': 'D.N' },
      ...Object.fromEntries(hidden),
    });
    const { session, workspace, check, run } = open(lessonActivity(lesson));
    await check();
    expect(session.passedRuns).toBeNull();
    for (const end of [
      () => workspace.edit('controller.ts', ''),
      run,
      () => session.pick('a.txt'),
    ]) {
      await check(solution);
      const runs = mazesOnParade(lesson, session.passedRuns);
      expect(runs.map(({ name }) => name)).toEqual(['a.txt', null, null, null, null, null]);
      expect(runs.at(-1).setting.maze.width).toBe(10);
      await end();
      expect(session.passedRuns).toBeNull();
    }
  });

  test('shows calls with what they returned', async () => {
    const solution = 'export function twice(n: number) { return n * 2; }';
    const lesson = await lessonOf(
      "goal: { calls: { shown: ['twice(4)'], hidden: ['twice(1)'] } }",
      {
        'starter.ts': solution.replace('n * 2', '0'),
        'solution.ts': solution,
      },
    );
    const { session, check } = open(lessonActivity(lesson));
    await check(solution);
    const calls = callsOnParade(lesson, session.passedRuns);
    expect(calls.map(({ name, trace }) => `${name} ${trace.returned.shown}`)).toEqual([
      'twice(4) 8',
      'twice(1) 2',
    ]);
    expect(mazesOnParade(lesson, session.passedRuns)).toEqual([]);
  });

  test.each([
    ['a', { next: 'b', practice: [], challenge: [] }],
    ['b', { next: 'z', practice: ['p'], challenge: ['c'] }],
    ['p', { next: 'z', practice: [], challenge: ['c'] }],
    ['z', { next: undefined, practice: [], challenge: [] }],
  ])("in %s leads to the next core lesson, and to the unit's others at its end", (id, onward) => {
    const units = [{ core: ['a', 'b'], practice: ['p', 'done'], challenge: ['c'] }];
    const lessons = ['a', 'b', 'p', 'done', 'c', 'z'].map((each) => ({ id: each }));
    expect(onwardFrom(id, { lessons, units }, (each) => each === 'done')).toEqual(onward);
  });
});

test('the task is cut out of a text, whatever its code says, and links still work', () => {
  const [code, link] = ['```python\n## Your task\n```', '[a]: https://example.org'];
  const task = `## Your Task\n\n${code}\n\n### Part [a]`;
  const parts = cutAtTask(`${code}\n\n${task}\n\n## Points\n\n${link}`);
  expect(parts.before).toBe(`${code}\n\n${link}`);
  expect(parts.task).toBe(`${task}\n\n${link}`);
  expect(parts.after).toMatch(/^## Points/);
  expect(cutAtTask(code)).toEqual({ before: code, task: '', after: '' });
});

test.each([
  ['a.ts', 'The program stopped on line 3. No.', 'The program stopped on |line 3|. No.'],
  ['b.ts', 'The program stopped on line 3. No.', 'The program stopped on |line 3 of b.ts|. No.'],
  ['a.ts', 'It is made on line 30.', '|Line 3| It is made on line 30.'],
])('a problem in %s names its line once: %s', (file, message, parts) => {
  expect(aroundPlace({ file, line: 3, message }, 'a.ts').join('|')).toBe(parts);
});
