import type { checkLesson } from '../../course/check';
import type { Files } from '../../course/lesson-source';
import { CheckStopped, TooSlow, type Failure, type Verdict } from '../../course/verdict';
import { sitesAt } from '../../program/breakpoints';
import { budgetFor } from '../../program/limits';
import type { Place, Problem } from '../../program/problem';
import type { Program, Source } from '../../program/program';
import type { Runner } from '../../program/runner';
import { eventCount, joinRecordings } from '../../program/trace';
import { Playback } from '../maze-view/playback.svelte';
import { sameFiles } from '../saving/saved-files.svelte';
import { gameIn, type MazeChoice } from './activity';
import { Breakpoints } from './breakpoints.svelte';
import { MazeShelf } from './maze-shelf.svelte';
import type { SessionTools } from './session-tools';
import { settingToRepeat, type Shown } from './shown';
import type { Workspace } from './workspace.svelte';

export type Result =
  | { kind: 'ran' }
  | { kind: 'stopped' }
  | { kind: 'not-compiled'; problem: Problem }
  | { kind: 'verdict'; verdict: Verdict; opened: Failure | null }
  | { kind: 'too-slow'; message: string; place: Place; retry: () => void }
  | { kind: 'broken'; message: string; retry: () => void };

export const HIDDEN_MAZE = 'Hidden maze';

type Job = 'run' | 'check';

/** Judging is much code, and the first screen shows none of it. */
async function loadCheck(): Promise<typeof checkLesson> {
  const loaded = await import('../../course/check').catch((cause: unknown) => {
    throw new Error('Check could not be loaded. Check your connection, and reload.', { cause });
  });
  return loaded.checkLesson;
}

/** Run, Stop and Check for one workspace. Whatever starts later makes earlier answers stale. */
export class Session {
  readonly shelf: MazeShelf;
  readonly playback: Playback;
  readonly breakpoints: Breakpoints;
  /** For Math.random in a Run. Check always uses 1. */
  seed: number;
  busy = $state<'loading' | Job | null>(null);
  result = $state.raw<Result | null>(null);
  shown = $state.raw<Shown | null>(null);
  /** The program has asked for a line, and has not been stopped. */
  listening = $state(false);
  /** In a help link: Run types the lines that its sender typed. */
  typesAsSender = $state(true);
  #judged: { verdict: Verdict; files: Files } | null = null;
  /** The files that `result` is about. */
  #resultFiles = $state.raw<Files | null>(null);
  /** The sites whose steps the view's recording has as its `breaks`. */
  #breakSites: number[] = [];
  #input: string[] = [];
  #turn = 0;
  readonly #runner: Runner;

  constructor(
    readonly workspace: Workspace,
    mazes: MazeChoice[],
    readonly tools: SessionTools,
    private readonly onVerdict: (verdict: Verdict, files: Files) => void,
  ) {
    this.shelf = new MazeShelf(mazes);
    this.seed = $state(workspace.activity.seed);
    this.playback = new Playback(this.shelf.maze, tools.nextFrame);
    this.breakpoints = new Breakpoints(tools.compiler);
    this.#runner = tools.createRunner();
    this.#showMaze();
  }

  /** The code has changed since the result, whose line numbers may no longer be right. */
  get isOutdated(): boolean {
    return this.#resultFiles !== null && !sameFiles(this.#resultFiles, this.workspace.files);
  }

  /** The program that Run runs. */
  get source(): Source {
    const { files, activity } = this.workspace;
    const { mainFile, answer } = activity;
    return answer.kind === 'maze' ? answer.given : { entry: mainFile, files };
  }

  /** What Check last said, if that was of the files as they are. */
  get verdict(): Verdict | null {
    const judged = this.#judged;
    return judged && sameFiles(judged.files, this.workspace.files) ? judged.verdict : null;
  }

  /** The lines that a run starts with. */
  get typedAhead(): string[] {
    return (this.typesAsSender && this.workspace.activity.sent?.input) || [];
  }

  /** Gets compiler, sandbox and Check ready. A failure shows when they are needed and fail again. */
  warm(): void {
    this.tools.compiler
      .loadCompiler(this.workspace.activity.mainFile)
      .then(loadCheck)
      .catch(() => {});
    this.#runner.warm(this.workspace.activity.mainFile);
  }

  run(): void {
    // The maze that is being typed is not one yet, and the view says why.
    if (this.shelf.fault) return;
    void this.#start('run', async (isCurrent) => {
      const { source } = this;
      const { activity } = this.workspace;
      const { abilities, moveLimit } = activity;
      const compiled = await this.tools.compiler.compile(source, { abilities });
      if (!isCurrent()) return;
      if (compiled.kind === 'problem') {
        this.result = { kind: 'not-compiled', problem: compiled.problem };
        return;
      }
      const { maze } = this.shelf;
      const setting = {
        maze,
        game: gameIn(activity, maze, this.seed),
        abilities,
        seed: this.seed,
        input: [],
        budget: budgetFor(maze, moveLimit),
      };
      await this.#follow({ source, program: compiled.program, setting }, isCurrent);
    });
  }

  /** Opens the failure of the verdict's line with this index, or else the smallest. */
  check(line?: number): void {
    void this.#start('check', async (isCurrent) => {
      const { files, activity } = this.workspace;
      const check = await loadCheck();
      const verdict = await check(
        activity.lesson!,
        { entry: activity.mainFile, files },
        {
          compile: this.tools.compiler.compile,
          run: (program, setting) =>
            isCurrent() ? this.#runner.run(program, setting) : Promise.reject(new CheckStopped()),
        },
      );
      if (!isCurrent()) return;
      const opened = (line !== undefined && verdict.lines[line]?.failure) || verdict.failure;
      this.result = { kind: 'verdict', verdict, opened };
      this.#judged = { verdict, files };
      if (opened) {
        this.onVerdict(verdict, files);
        return this.showFailure(opened);
      }
      const wasHidden = this.shelf.picked.name === HIDDEN_MAZE;
      this.shelf.remove(HIDDEN_MAZE);
      if (wasHidden) this.clear();
      this.onVerdict(verdict, files);
    });
  }

  /** Lines may be typed ahead, while the last one is still being run. */
  type(line: string): void {
    this.#input.push(line);
    if (!this.busy) this.#runAgain();
  }

  stop(): void {
    const wasActive = this.busy !== null || this.listening;
    // A program that is running still hands in its trace so far.
    if (this.busy !== 'run' || !this.#runner.isRunning) this.#cancel();
    this.#runner.stop();
    this.#runner.warm(this.workspace.activity.mainFile);
    this.listening = false;
    this.playback.pause();
    if (wasActive) this.result = { kind: 'stopped' };
  }

  /** Empties the view and the console, to show the maze that is picked. */
  clear(): void {
    this.#cancel();
    this.shown = null;
    if (this.result?.kind !== 'verdict') this.result = null;
    this.#showMaze();
  }

  /** Makes the run on view pause at the breakpoints as they are. */
  async findBreaks(): Promise<void> {
    const { shown } = this;
    if (!shown || this.busy) return;
    const breakpoints = this.#sitesToPauseAt(shown.program);
    if (String(breakpoints) === String(this.#breakSites)) return;
    this.#breakSites = breakpoints;
    let breaks: number[] = [];
    if (breakpoints.length > 0) {
      const setting = { ...settingToRepeat(shown), breakpoints };
      const trace = await this.#runner.run(shown.program, setting).catch(() => null);
      if (this.shown !== shown || this.#breakSites !== breakpoints) return;
      if (trace && trace.ending.kind !== 'stopped') breaks = trace.breaks;
      else this.#breakSites = [];
    }
    const { trace } = shown;
    this.playback.extend({ ...trace, breaks: breaks.filter((step) => step <= trace.steps) });
  }

  /** Loads a failed run of Check into the view, stopped where it went wrong. */
  async showFailure({ replay, place }: Failure): Promise<void> {
    if (!replay) return this.clear();
    const turn = this.#turn;
    const { source, setting, trace, events, shownAs } = replay;
    const compiled = await this.tools.compiler.compile(source, { abilities: setting.abilities });
    if (turn !== this.#turn || compiled.kind !== 'program') return;
    if (shownAs) this.shelf.pick(shownAs);
    else if (this.workspace.activity.answer.kind === 'program')
      this.shelf.put(HIDDEN_MAZE, setting.maze);
    this.shown = { source, program: compiled.program, setting, trace, replay, blamed: place };
    this.#breakSites = [];
    this.playback.load(setting.maze, trace);
    this.playback.seekEvents(events);
  }

  dispose(): void {
    this.#cancel();
    this.#runner.close();
    this.playback.dispose();
  }

  #showMaze(): void {
    const { maze } = this.shelf;
    const game = gameIn(this.workspace.activity, maze, this.seed);
    this.playback.load(maze, { ...joinRecordings([]), game });
  }

  #cancel(): void {
    this.#turn++;
    this.#runner.stop();
    this.busy = null;
    this.listening = false;
  }

  #start(job: Job, work: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    // Check leaves the last run on view, unless it is of other code.
    if (job === 'run' || this.isOutdated) this.clear();
    else this.#cancel();
    this.result = null;
    this.#resultFiles = this.workspace.files;
    this.#input = [...this.typedAhead];
    this.busy = 'loading';
    return this.#attempt(job, async (isCurrent) => {
      await this.tools.compiler.loadCompiler(this.workspace.activity.mainFile);
      if (!isCurrent()) return;
      this.busy = job;
      this.#resultFiles = this.workspace.files;
      await work(isCurrent);
    });
  }

  async #attempt(job: Job, work: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const turn = ++this.#turn;
    const isCurrent = (): boolean => turn === this.#turn;
    try {
      await work(isCurrent);
    } catch (error) {
      if (!isCurrent()) return;
      this.listening = false;
      const { message } = error as Error;
      if (error instanceof TooSlow) this.clear();
      const retry = (): void => this[job]();
      this.result =
        error instanceof TooSlow
          ? { kind: 'too-slow', message, place: error.problem, retry }
          : { kind: 'broken', message, retry };
    }
    if (isCurrent()) this.busy = null;
  }

  #runAgain(): void {
    this.busy = 'run';
    void this.#attempt('run', (isCurrent) => this.#follow(this.shown!, isCurrent));
  }

  /** The lines of a changed text are not those of the program that was made from the old one. */
  #sitesToPauseAt(program: Program): number[] {
    return this.isOutdated ? [] : sitesAt(program, this.breakpoints.lines);
  }

  /** Runs with all the lines typed so far, and plays on from where the view is. */
  async #follow(run: Omit<Shown, 'trace'>, isCurrent: () => boolean): Promise<void> {
    const breakpoints = this.#sitesToPauseAt(run.program);
    const setting = { ...run.setting, input: [...this.#input], breakpoints };
    const trace = await this.#runner.run(run.program, setting);
    if (!isCurrent()) return;
    const { kind } = trace.ending;
    if (kind === 'needs-input' && this.#input.length > setting.input.length) {
      return this.#follow(run, isCurrent);
    }
    // Stopped early in a repeat, a trace is shorter than the one that is already on view.
    if (kind === 'stopped' && this.shown && eventCount(trace) < eventCount(this.shown.trace))
      return;
    this.shown = { ...run, setting, trace };
    this.#breakSites = breakpoints;
    this.listening = kind === 'needs-input';
    this.result = { kind: kind === 'stopped' ? 'stopped' : 'ran' };
    this.playback.extend(trace);
    // Nobody wants to sit through a runaway, unless they have set a breakpoint in it.
    const runaway = kind === 'stopped' || (kind === 'limit' && trace.breaks.length === 0);
    if (runaway) this.playback.seekEvents(eventCount(trace));
    else this.playback.play();
  }
}
