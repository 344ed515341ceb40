import { describe, expect, test, vi } from 'vitest';
import { compileLesson } from '../../../src/course/compile-lesson';
import { shorterForms } from '../../../src/course/help-link';
import { readLessonSource } from '../../../src/course/lesson-source';
import { packParcel, unpackParcel } from '../../../src/course/parcel';
import { openFile } from '../../../src/ui/sharing/open-file';
import { activityOfWork, workOf } from '../../../src/ui/sharing/shared-work';
import { lessonActivity } from '../../../src/ui/workbench/activity';
import { callRowsOf } from '../../../src/ui/workbench/call-rows';
import { Debugger } from '../../../src/ui/workbench/debugger.svelte';
import { countStatements } from '../../../src/ui/workbench/own-statements';
import { rulesOf } from '../../../src/ui/workbench/rules';
import { summaryOf } from '../../../src/ui/workbench/run-summary';
import { tools } from '../harness';
import { benchFor, until } from './bench';

// It fetches the site's course as soon as it is loaded.
vi.mock('../../../src/ui/site-course', () => ({}));

const program = (body) => `export default function controller(maze: Maze) {\n${body}\n}`;

function open(activity) {
  const bench = benchFor(activity);
  const { session, workspace, idle } = bench;
  const press = (button) => (text) => {
    if (text) workspace.edit('controller.ts', text);
    session[button]();
    return idle();
  };
  const summary = () => summaryOf(session.shown, session);
  return { ...bench, run: press('run'), check: press('check'), summary };
}

async function lesson(settings, files) {
  const text = `---\ntitle: Test\n${settings}\n---\nText`;
  const source = readLessonSource('01-test', { 'lesson.md': text, ...files });
  return open(lessonActivity(await compileLesson(source, tools)));
}

/** The page that a help link opens, with its lesson whole and then cut. */
function helpers(session) {
  const work = workOf(session);
  return [work, shorterForms(work)[0]].map((form) => {
    const sent = unpackParcel(packParcel({ kind: 'work', work: form })).work;
    return open(activityOfWork(lessonActivity(sent.copy.lesson), sent));
  });
}

describe('a lesson with a target', () => {
  const SWEEP = "while (maze.look('right') === 'water') { maze.moveRight(); maze.takeShell(); }";
  const ONCE = program('maze.moveRight(); maze.takeShell();');
  const shells = (goal = '', files = {}) =>
    lesson(`strict: true\ngoal: { match: [shells], ${goal} }`, {
      'starter.ts': program(''),
      'solution.ts': program(SWEEP),
      'mazes/a.txt': 'D.\nshells 2: 0,1',
      'hidden/b.txt': 'D..\nshells 3: 0,1 0,2',
      ...files,
    });

  test('Run is strict, and says whether the world matches', async () => {
    const { session, run, summary } = await shells();
    await run(program('maze.moveLeft();'));
    expect(session.shown.trace.ending).toMatchObject({ kind: 'error', problem: { line: 2 } });
    await run(program('maze.moveRight();'));
    expect(summary()).toMatch(/^The program ended after 1 move\. The world does not .* 1 shell\.$/);
    await run(ONCE);
    expect(summary()).toContain('The world matches the target. Press Check');
  });

  test('a hidden maze keeps its target for the next Run, and in a help link', async () => {
    const bench = await shells();
    await bench.check(ONCE);
    expect(bench.session.shown.replay.differing).toEqual([{ row: 0, column: 2 }]);
    for (const { run, summary } of [bench, ...helpers(bench.session)]) {
      await run();
      expect(summary()).toContain('has 3 shells, but it should have 2 shells');
    }
    bench.session.shelf.put('dropped', bench.session.shelf.maze);
    expect(bench.session.target).toBeUndefined();
  });

  test('the rules are known before a run, and statements are counted as Check does', async () => {
    const helper = { 'starter/rest.ts': 'export function rest() { console.log(1); }' };
    const { session, workspace, run, check } = await shells(
      'uses: [while], maxStatements: 3',
      helper,
    );
    const rules = { uses: ['while'], avoids: [], maxStatements: 3, strict: true };
    expect(rulesOf(workspace.activity.lesson)).toEqual(rules);
    await check(`import { rest } from './rest';\n${program(`${SWEEP} rest();`)}`);
    expect(await countStatements(session)).toBe(session.verdict.failure.mistake.statements);
    await run(program("eval('1');"));
    expect(session.shown.trace.ending.problem.message).toContain('cannot run text as code');
  });

  test("a fault in the lesson's check is shown, and nothing is recorded", async () => {
    const text = "export default ({ trace }) => { if (trace.output) throw new Error('oops'); };";
    const { session, check, onVerdict } = await shells('', { 'check.ts': text });
    await check(program(`${SWEEP} console.log(1);`));
    expect(session.result).toMatchObject({ kind: 'broken' });
    expect(session.result.message).toContain('oops');
    expect(onVerdict).not.toHaveBeenCalled();
  });
});

describe('a lesson of calls', () => {
  const twice = (body) => `function twice(n: number) {\n${body}\n}`;
  const SLIP = twice('console.log(n);\nreturn Math.abs(n) * 2;');
  const calls = () =>
    lesson('goal: { calls: { shown: ["twice(2)", "twice(3)"], hidden: ["twice(-1)"] } }', {
      'starter.ts': twice(''),
      'solution.ts': twice('return 2 * n;'),
    });

  test('Run makes every shown call', async () => {
    const { session, run, summary } = await calls();
    await run(twice('console.log(n);\nreturn n * n;'));
    expect(callRowsOf(session)).toMatchObject([
      { text: 'twice(2)', wanted: '4', returned: '4', output: '2\n', isRight: true },
      { text: 'twice(3)', wanted: '6', returned: '9', output: '3\n', isRight: false },
    ]);
    expect(summary()).toBe('1 of 2 calls did what is wanted.');
    await run(twice("if (n === 2) throw new Error('no');\nreturn 6;"));
    expect(callRowsOf(session).map(({ isRight }) => isRight)).toEqual([false, true]);
  });

  test('a call that stops in a helper names that file', async () => {
    const { session, workspace, run } = await calls();
    workspace.edit('sums.ts', "export function add() {\n  throw new Error('no');\n}");
    await run(`import { add } from './sums';\n${twice('return add();')}`);
    expect(callRowsOf(session)[0].fault).toMatch(/^The program stopped on line 2 of sums\.ts\. /);
  });

  test('a dropped file that exports the function is the answer, and no helper', async () => {
    const { workspace } = await calls();
    await openFile(new File([`export ${SLIP}`], 'twice.ts'), { workspace });
    await openFile(new File(['export const two = 2;'], 'two.ts'), { workspace });
    expect(workspace.files).toEqual({
      'controller.ts': `export ${SLIP}`,
      'two.ts': 'export const two = 2;',
    });
  });

  test('a hidden call that fails can be debugged and sent, and goes once it passes', async () => {
    const { session, playback, check } = await calls();
    await check(SLIP);
    const hidden = { text: 'twice(-1)', isHidden: true, returned: '2' };
    expect(callRowsOf(session)[2]).toMatchObject({ ...hidden, wanted: '-2', isRight: false });

    const debug = new Debugger(session);
    playback.seekStep(1);
    debug.follow();
    await until(() => !debug.pending);
    expect(debug.answer.variables).toMatchObject([{ name: 'n', value: '-1' }]);
    debug.dispose();

    for (const helper of helpers(session)) {
      await helper.run();
      expect(callRowsOf(helper.session)[0]).toMatchObject(hidden);
    }
    await check(twice('return n + n;'));
    expect(callRowsOf(session).map(({ text }) => text)).toEqual(['twice(2)', 'twice(3)']);
  });
});
