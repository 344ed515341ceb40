import { expect, onTestFinished, test } from 'vitest';
import { Debugger } from '../../../src/ui/workbench/debugger.svelte';
import { openBench, until } from './bench';

const COUNTING =
  '\nlet total = 0;\ntotal += 5;\nmaze.moveRight();\ntotal += 7;\nconsole.log(total);';

async function openDebugger(lessonId) {
  const bench = await openBench(lessonId);
  const debug = new Debugger(bench.session);
  onTestFinished(() => debug.dispose());
  const settled = async () => {
    await until(() => !debug.pending);
    expect(debug.failure).toBe(null);
    const { frames, variables, isOver } = debug.answer;
    const values = Object.fromEntries(variables.map(({ name, value }) => [name, value]));
    return { line: frames[0].site.line, isOver, ...values };
  };
  const look = () => (debug.follow(), settled());
  const step = (way) => (debug.step(way, 'statement'), settled());
  return { ...bench, debug, look, step };
}

test('it steps both ways from a breakpoint', async () => {
  const { session, write, run, look, step } = await openDebugger();
  write(COUNTING);
  session.breakpoints.follow(session.source.files);
  await session.breakpoints.toggle({ file: 'controller.ts', line: 3 });
  await run();
  expect(await look()).toMatchObject({ line: 3, total: '0' });
  expect(await step('ahead')).toMatchObject({ line: 4, total: '5' });
  expect(await step('behind')).toMatchObject({ line: 3, total: '0' });
});

test('of many quick moves along the timeline, only the last is looked into', async () => {
  const { debug, playback, sandbox, run, look } = await openDebugger();
  await run(COUNTING);
  for (const step of [1, 2, 3, 4]) {
    playback.seekStep(step);
    debug.follow();
  }
  playback.seekStep(5);
  expect(await look()).toMatchObject({ line: 6, total: '12' });
  // One run for the moment, and one for the step before, which tells what has changed.
  expect(sandbox.jobs.filter(({ inspect }) => inspect)).toHaveLength(2);
});

test('a late answer about an earlier program is dropped', async () => {
  const { debug, compiler, run, look } = await openDebugger();
  await run('const old = 1;');
  await compiler.compile.hold(() => debug.follow());
  await run('const fresh = 2;');
  await compiler.compile.release();
  await until(() => !debug.pending);
  expect([debug.answer, debug.failure]).toEqual([null, null]);
  expect(await look()).toMatchObject({ fresh: '2', isOver: true });
});

test('after an edit, it looks into the program that ran', async () => {
  const { write, run, look } = await openDebugger();
  await run(COUNTING);
  write('const total = 99;');
  expect(await look()).toMatchObject({ total: '12' });
});

test('after Stop, it stands at the last statement that was reported, and steps back', async () => {
  const { session, write, hang, idle, look, step } = await openDebugger();
  write(COUNTING);
  await hang(() => session.run());
  session.stop();
  await idle();
  expect(await look()).toMatchObject({ line: 6, total: '12', isOver: false });
  expect(await step('behind')).toMatchObject({ line: 5, total: '5' });
  expect(await step('ahead')).toMatchObject({ line: 6, total: '12' });
  expect(await step('ahead')).toMatchObject({ line: 6, total: '12', isOver: false });
});

test('after Stop in an endless loop, it goes no further than the run did', async () => {
  const { session, sandbox, write, idle, look, step } = await openDebugger();
  write('\nlet turns = 0;\nwhile (true)\nturns++;');
  sandbox.onProgress = ({ steps }) => {
    if (steps < 10) return;
    sandbox.onProgress = null;
    session.stop();
  };
  session.run();
  await idle();
  expect(session.shown.trace.ending.kind).toBe('stopped');
  const atStop = await look();
  expect(Number(atStop.turns)).toBeGreaterThan(0);
  expect(await step('ahead')).toEqual(atStop);
  await step('behind');
  expect(Number((await step('behind')).turns)).toBeLessThan(Number(atStop.turns));
});

test('where the clock ended a run, it stands before the last statement', async () => {
  const { session, debug, write, timeOut, look } = await openDebugger();
  write('\nconst size = 50;\n[].indexOf(size);');
  await timeOut(() => session.run());
  expect(session.shown.trace.ending.limit).toBe('clock');
  expect(debug.position.moment).toEqual({ kind: 'step', step: 2 });
  expect(await look()).toMatchObject({ line: 3, size: '50', isOver: false });
});

test('after Stop in a wait for a line, it stands at the prompt', async () => {
  const { session, run, look } = await openDebugger();
  await run("\nconst size = 3;\nprompt('?');");
  session.stop();
  expect(await look()).toMatchObject({ line: 3, size: '3', isOver: false });
});

test.each(['beat-the-turtle', 'outswim-the-hunters'])(
  'in %s, each move has its variables, whether the program or the game ends first',
  async (lesson) => {
    const { session, playback, run, look, step } = await openDebugger(lesson);
    await run('\nlet made = 0;\nfor (; made < 3; made++)\nmaze.moveRight();');
    expect(session.shown.trace.game).toBeDefined();
    for (const beat of [1, 2, 3]) {
      playback.seekBeat(beat);
      expect(await look()).toMatchObject({ line: 4, made: String(beat - 1), isOver: false });
    }
    playback.seekBeat(playback.beats.length);
    expect(await look()).toMatchObject({ made: '3', isOver: true });
    expect(await step('behind')).toMatchObject({ isOver: false });

    await run('\nlet waits = 0;\nfor (; ; waits++)\nmaze.wait();');
    const { outcome, moves } = session.shown.trace;
    expect(outcome).toBe('lost');
    // The last tick's call returns, and the one after it ends the program.
    expect(await look()).toMatchObject({ line: 4, waits: String(moves.length), isOver: true });
  },
);

test('in a chase, it meets the hunters that the run met with its seed', async () => {
  const { session, run, look, output } = await openDebugger('outswim-the-hunters');
  const seen = [];
  for (const seed of [1, 2]) {
    session.seed = seed;
    await run(`let sum = 0;
      for (let i = 0; i < 60; i++) {
        maze.wait();
        for (const { row, column } of maze.getHunters()) sum += row * 100 + column;
      }
      console.log(sum);`);
    const { sum } = await look();
    expect(output().split('\n')).toContain(sum);
    seen.push(sum);
  }
  expect(seen[0]).not.toBe(seen[1]);
});
