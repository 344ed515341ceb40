import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { faultOf, highlightOf } from '../../../src/ui/workbench/highlight';
import { statusOf } from '../../../src/ui/workbench/run-status';
import { HIDDEN_MAZE } from '../../../src/ui/workbench/session.svelte';
import { openBench, until } from './bench';

const RIGHT = readFileSync('lessons/020-straight-across/solution.ts', 'utf8');
const ECHO =
  "for (let line; (line = prompt('?')) !== 'q'; ) { console.log(line + '!'); maze.moveRight(); }";

describe('stale answers', () => {
  test('Run pressed three times while the compiler loads gives one run', async () => {
    const { session, compiler, sandbox, write, idle, output } = await openBench();
    write("console.log('once');");
    await compiler.loadCompiler.hold(() => [1, 2, 3].forEach(() => session.run()));
    expect(statusOf(session)).toBe('Loading the compiler…');
    await compiler.loadCompiler.release();
    await idle();
    expect(output()).toBe('once\n');
    expect(sandbox.jobs).toHaveLength(1);
  });

  test.each(["console.log('old');", 'let = ;'])('a late compile of %s is dropped', async (old) => {
    const { session, compiler, sandbox, write, run, output } = await openBench();
    write(old);
    await compiler.compile.hold(() => session.run());
    await run("console.log('new');");
    await compiler.compile.release();
    expect([session.result.kind, output(), sandbox.jobs.length]).toEqual(['ran', 'new\n', 1]);
  });

  test('a Check that a Run overtakes gives no verdict, and leaves the run alone', async () => {
    const { session, compiler, sandbox, onVerdict, write, run } =
      await openBench('straight-across');
    write(RIGHT);
    await compiler.compile.hold(() => session.check());
    await run();
    await compiler.compile.release();
    expect([session.result.kind, sandbox.jobs.length]).toEqual(['ran', 1]);
    expect(onVerdict).not.toHaveBeenCalled();
  });

  test('picking another maze drops the run under way', async () => {
    const { session, write, hang, output } = await openBench();
    write("console.log('old');");
    await hang(() => session.run());
    session.clear();
    await new Promise(setImmediate);
    expect([session.busy, session.result, session.shown, output()]).toEqual([null, null, null, '']);
  });
});

describe('Stop', () => {
  test('keeps the trace so far, and the next run starts afresh', async () => {
    const { session, playback, write, hang, idle, run, output } = await openBench();
    write("console.log('so far'); maze.moveRight();");
    await hang(() => session.run());
    session.stop();
    await idle();
    expect([session.result.kind, output(), playback.atEnd]).toEqual(['stopped', 'so far\n', true]);
    await run("console.log('fresh');");
    expect([session.result.kind, output()]).toEqual(['ran', 'fresh\n']);
  });

  test('while compiling, starts no run', async () => {
    const { session, compiler, sandbox } = await openBench();
    await compiler.compile.hold(() => session.run());
    session.stop();
    await compiler.compile.release();
    expect([session.result.kind, session.busy, sandbox.jobs]).toEqual(['stopped', null, []]);
  });

  test('ends a Check with no verdict', async () => {
    const { session, onVerdict, write, hang } = await openBench('straight-across');
    write(RIGHT);
    await hang(() => session.check());
    expect(statusOf(session)).toBe('Checking…');
    session.stop();
    await new Promise(setImmediate);
    expect([statusOf(session), session.verdict]).toEqual(['Stopped.', null]);
    expect(onVerdict).not.toHaveBeenCalled();
  });

  test('ends a wait for a line', async () => {
    const { session, run } = await openBench();
    await run(ECHO);
    expect(session.listening).toBe(true);
    session.stop();
    expect([session.result.kind, session.listening]).toEqual(['stopped', false]);
  });

  test('during play only pauses it', async () => {
    const { session, playback, run } = await openBench();
    playback.moveMs = 500;
    await run('maze.moveRight(); maze.moveRight();');
    expect(playback.playing).toBe(true);
    session.stop();
    expect([session.result.kind, playback.playing]).toEqual(['ran', false]);
  });
});

describe('typed lines', () => {
  test('each plays on from where Dory is', async () => {
    const { session, playback, frames, run, idle } = await openBench();
    playback.moveMs = 500;
    await run(ECHO);
    for (const beat of [1, 2, 3]) {
      session.type('r');
      await idle();
      expect([playback.beat, playback.progress]).toEqual([beat, 0]);
      frames.pass(1000);
    }
  });

  test('those typed ahead all arrive in order, and the next Run has none of them', async () => {
    const { session, run, idle, output } = await openBench();
    await run(ECHO);
    for (const line of ['a', '', 'b', 'q']) session.type(line);
    await idle();
    expect(output().match(/\w*!/g)).toEqual(['a!', '!', 'b!']);
    expect(session.listening).toBe(false);
    await run();
    expect([session.shown.setting.input, session.listening]).toEqual([[], true]);
  });
});

describe('an edit', () => {
  test('during a run marks its result as outdated, until it is undone', async () => {
    const { session, compiler, write, idle } = await openBench();
    const faulty = "\nthrow new Error('old');";
    write(faulty);
    await compiler.compile.hold(() => session.run());
    write('maze.moveRight();');
    await compiler.compile.release();
    await idle();
    expect([session.isOutdated, faultOf(session)]).toEqual([true, null]);
    write(faulty);
    expect([session.isOutdated, faultOf(session).line]).toEqual([false, 2]);
  });

  test('while the compiler loads is part of the run', async () => {
    const { session, compiler, write, idle, output } = await openBench();
    await compiler.loadCompiler.hold(() => session.run());
    write("console.log('new');");
    await compiler.loadCompiler.release();
    await idle();
    expect([output(), session.isOutdated]).toEqual(['new\n', false]);
  });

  test('leaves a typed line to the program that asked for it', async () => {
    const { session, write, run, idle, output } = await openBench();
    await run("console.log('old', prompt('?'));");
    write("console.log('new', prompt('?'));");
    session.type('x');
    await idle();
    expect(output()).toContain('old x');
    expect(statusOf(session)).toContain('You have made changes since this run began');
  });

  test('during a Check gets no credit for the pass', async () => {
    const { session, workspace, compiler, onVerdict, write, idle } =
      await openBench('straight-across');
    write(RIGHT);
    const judged = workspace.files;
    await compiler.compile.hold(() => session.check());
    write('maze.moveUp();');
    await compiler.compile.release();
    await idle();
    expect(onVerdict.mock.calls).toEqual([[expect.objectContaining({ passed: true }), judged]]);
    expect(session.verdict).toBe(null);
  });
});

describe('Check', () => {
  test('that is too slow gives a line and no verdict, and can be tried again', async () => {
    const { session, onVerdict, write, timeOut } = await openBench('straight-across');
    write(RIGHT);
    await timeOut(() => session.check());
    expect(session.result.kind).toBe('too-slow');
    expect(highlightOf(session, null)).toEqual({ at: session.result.place, kind: 'current' });
    expect(onVerdict).not.toHaveBeenCalled();
    session.result.retry();
    await until(() => session.verdict);
    expect(session.verdict.passed).toBe(true);
  });

  test('shows the hidden maze that failed, and takes it away after a pass', async () => {
    const { session, write, idle } = await openBench('straight-across');
    write('maze.moveLeft();');
    session.check();
    await idle();
    expect(session.shelf.picked.name).toBe(HIDDEN_MAZE);
    write(RIGHT);
    session.check();
    await idle();
    expect([session.verdict.passed, session.shelf.has(HIDDEN_MAZE)]).toEqual([true, false]);
  });

  test("of a maze runs the lesson's program, and adds no hidden maze", async () => {
    const { session, idle } = await openBench('break-the-dodger');
    session.check();
    await idle();
    expect(session.shown.source).toEqual(session.source);
    expect([session.shown.trace.found, session.shelf.has(HIDDEN_MAZE)]).toEqual([true, false]);
  });
});
