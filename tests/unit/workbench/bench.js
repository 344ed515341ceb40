import { onTestFinished, vi } from 'vitest';
import { NO_STORE } from '../../../src/browser/work-store';
import { openCourse } from '../../../src/cli/course-folder';
import { Runner } from '../../../src/program/runner';
import { lessonActivity } from '../../../src/ui/workbench/activity';
import { playgroundActivity } from '../../../src/ui/workbench/playground';
import { DEFAULT_LANGUAGE } from '../../../src/languages';
import { Session } from '../../../src/ui/workbench/session.svelte';
import { Workspace } from '../../../src/ui/workbench/workspace.svelte';
import { sourceOf, startWorker, tools } from '../harness';

export const until = (condition) => vi.waitUntil(condition, { interval: 2, timeout: 60_000 });

/** A frame clock that moves only when it is told to. */
export function manualFrames() {
  let waiting = null;
  return {
    nextFrame(onFrame) {
      waiting = onFrame;
      return () => (waiting = null);
    },
    pass(ms, frameMs = 50) {
      for (let passed = 0; passed < ms && waiting; passed += frameMs) {
        const onFrame = waiting;
        waiting = null;
        onFrame(frameMs);
      }
    },
  };
}

/** Holds back the answers of `work` between `hold` and `release`. */
function delayable(work) {
  const held = [];
  let isHolding = false;
  const call = async (...parameters) => {
    const isHeld = isHolding;
    const answer = await work(...parameters);
    if (isHeld) await new Promise((resolve) => held.push(resolve));
    return answer;
  };
  return Object.assign(call, {
    /** Starts something, and waits until its answer is being held. */
    async hold(start) {
      isHolding = true;
      start();
      await until(() => held.length > 0);
      isHolding = false;
    },
    async release() {
      for (const resolve of held.splice(0)) resolve();
      await new Promise(setImmediate);
    },
  });
}

/**
 * A session with the real compiler and sandbox, in a lesson or else the playground. While
 * `sandbox.hangs`, a run reports its progress and never its end, as one in an endless call does.
 */
export async function openBench(lessonId) {
  return benchFor(
    lessonId
      ? lessonActivity(await (await openCourse()).compile(lessonId, tools, 'learners'))
      : playgroundActivity({ mazes: [{ name: 'sea', text: 'D....\n....N' }] }, DEFAULT_LANGUAGE),
  );
}

export function benchFor(activity) {
  const sandbox = { jobs: [], hangs: false, hung: 0, onProgress: null };
  const createRunner = () =>
    new Runner((receive) => {
      const worker = startWorker((message) => {
        if (sandbox.hangs && message.kind === 'done') sandbox.hung++;
        else receive(message);
        if (message.kind === 'progress') sandbox.onProgress?.(message.part);
      });
      return {
        ...worker,
        send(request) {
          if ('code' in request) sandbox.jobs.push(request);
          worker.send(request);
        },
      };
    });
  const compiler = {
    loadCompiler: delayable(async () => {}),
    compile: delayable(tools.compile),
    pauseLines: async (_, lines) => lines,
  };
  const frames = manualFrames();
  const workspace = new Workspace(NO_STORE, activity);
  const onVerdict = vi.fn();
  const sessionTools = { compiler, createRunner, nextFrame: frames.nextFrame };
  const session = new Session(workspace, activity.mazes, sessionTools);
  session.onVerdict = onVerdict;
  session.playback.moveMs = 0;
  onTestFinished(() => session.dispose());

  const idle = () => until(() => !session.busy);
  const write = (code) => workspace.replace(sourceOf(code).files);

  /** Starts something, and waits until the sandbox hangs in it. */
  async function hang(start) {
    const { hung } = sandbox;
    sandbox.hangs = true;
    start();
    await until(() => sandbox.hung > hung);
    sandbox.hangs = false;
  }

  /** Starts something that hangs, and lets the time pass after which the runner gives it up. */
  async function timeOut(start) {
    await compiler.compile.hold(start);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    await hang(() => compiler.compile.release());
    await vi.runOnlyPendingTimersAsync();
    vi.useRealTimers();
    await idle();
  }

  return {
    ...{ session, workspace, compiler, sandbox, frames, onVerdict, idle, write, hang, timeOut },
    playback: session.playback,
    output: () => session.playback.recording.output,
    run(code) {
      if (code) write(code);
      session.run();
      return idle();
    },
  };
}
