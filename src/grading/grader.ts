import { checkLesson } from '../course/check';
import { lessonIn, type Lesson } from '../course/lesson';
import { BrokenTeacherCode } from '../course/teacher-code';
import { compileOptionsFor, runToJudge, settingFor, TooSlow } from '../course/verdict';
import { languageOf } from '../languages';
import type { PartFor } from '../languages/parts';
import { readMaze } from '../maze/maze-text';
import { serveJobs, type RunJob } from '../program/job';
import type { Compile, Source } from '../program/program';
import { Runner, type Run, type StartWorker } from '../program/runner';
import { judgementOf, withBrokenCheck, type Judgement } from './judgement';
import { findSimilar, type Similarity } from './similarity/find-similar';
import { contestOf, standingOf, type Standing } from './standing';

export type GraderTask =
  /** A careful try runs the program in a further worker, which can be ended in mid-call. */
  | { kind: 'judge'; source: Source; careful: boolean }
  | { kind: 'compare'; programs: Source[]; given: string[] }
  /** Loaded during a task, a language would count against that student's time. */
  | { kind: 'load'; entries: string[] };

/** Answers are judged by the lesson that was sent last. */
export type GraderRequest = { kind: 'lesson'; lesson: Lesson } | GraderTask;

export type GraderMessage =
  | { kind: 'alive' }
  | { kind: 'done'; result: Judgement | Similarity | null }
  | { kind: 'failed'; message: string };

export interface GraderParts {
  compilerFor: PartFor<Compile>;
  sandboxFor: PartFor<RunJob>;
  startSandbox: StartWorker;
}

const ALIVE_EVERY_MS = 500;
/** In steps. Up to here, a run's reports of where it is take longer than its own work. */
const SHORT_RUN = 5000;

/** Tries each run quietly first, which for a short one gives the same trace sooner. */
export function quietFirst(run: Run): Run {
  return async (program, setting) => {
    const budget = { ...setting.budget, work: SHORT_RUN };
    const trace = await run(program, { ...setting, budget, quiet: true });
    const { ending } = trace;
    return ending.kind === 'limit' && ending.limit !== 'clock' ? run(program, setting) : trace;
  };
}

/** The inside of a grader's worker: returns what to call with each request that arrives. */
export function serveGrading(
  { compilerFor, sandboxFor, startSandbox }: GraderParts,
  post: (message: GraderMessage) => void,
): (request: GraderRequest) => Promise<void> {
  let lesson: Lesson;
  const compile: Compile = async (source, options) =>
    (await compilerFor(source.entry))(source, options);
  const lessonFor = ({ entry }: Source): Lesson => lessonIn(lesson, languageOf(entry).id);
  let toldAt = 0;
  const stillAlive = (): void => {
    if (performance.now() - toldAt < ALIVE_EVERY_MS) return;
    toldAt = performance.now();
    post({ kind: 'alive' });
  };
  const watched = (start: StartWorker): Runner =>
    new Runner((receive) =>
      start((message) => {
        stillAlive();
        receive(message);
      }),
    );
  // Most programs end by the count, and for those this thread is quickest.
  const here = watched((receive) => ({ send: serveJobs(sandboxFor, receive), terminate() {} }));
  const apart = watched(startSandbox);

  async function compete(source: Source, run: Run): Promise<Standing | null> {
    const lesson = lessonFor(source);
    const contest = contestOf(lesson);
    const compiled = contest.length > 0 ? await compile(source, compileOptionsFor(lesson)) : null;
    if (compiled?.kind !== 'program') return null;
    return standingOf(contest, ({ maze, input }) =>
      runToJudge(run, compiled.program, settingFor(lesson, readMaze(maze), input)),
    );
  }

  /** Null if the clock ended a run. */
  async function judge(source: Source, careful: boolean): Promise<Judgement | null> {
    const run = careful ? apart.run : quietFirst(here.run);
    try {
      const verdict = await checkLesson(lesson, source, { compile, run });
      const standing = await compete(source, run);
      return { ...judgementOf(lesson, verdict), ...(standing && { standing }) };
    } catch (error) {
      if (error instanceof TooSlow) return null;
      if (error instanceof BrokenTeacherCode) return withBrokenCheck(error.fault);
      throw error;
    } finally {
      apart.close();
    }
  }

  async function answer(request: GraderRequest): Promise<Judgement | Similarity | null> {
    if (request.kind === 'judge') return judge(request.source, request.careful);
    if (request.kind === 'compare') return findSimilar(request.programs, request.given);
    if (request.kind === 'lesson') lesson = request.lesson;
    else {
      const { entries } = request;
      await Promise.all(entries.flatMap((entry) => [compilerFor(entry), sandboxFor(entry)]));
    }
    return null;
  }

  return (request) =>
    answer(request).then(
      (result) => post({ kind: 'done', result }),
      (error: unknown) => post({ kind: 'failed', message: String(error) }),
    );
}
