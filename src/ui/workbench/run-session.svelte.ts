import type { Files } from '../../course/lesson-source';
import type { Target } from '../../course/lesson';
import type { Failure, Verdict } from '../../course/verdict';
import { sitesAt } from '../../program/breakpoints';
import type { Place, Problem } from '../../program/problem';
import type { Program, Source } from '../../program/program';
import type { Runner } from '../../program/runner';
import { eventCount, joinRecordings, type Trace } from '../../program/trace';
import { Playback } from '../maze-view/playback.svelte';
import { sameFiles } from '../saving/saved-files.svelte';
import { compileOptionsOf, gameIn, type MazeChoice } from './activity';
import { Breakpoints } from './breakpoints.svelte';
import { MazeShelf } from './maze-shelf.svelte';
import { settingOfRun } from './run-setting';
import type { SessionTools } from './session-tools';
import { settingToRepeat, type Shown } from './shown';
import type { Workspace } from './workspace.svelte';

type Result =
  | { kind: 'ran' }
  | { kind: 'stopped' }
  | { kind: 'not-compiled'; problem: Problem }
  | { kind: 'verdict'; verdict: Verdict; opened: Failure | null }
  | { kind: 'too-slow'; message: string; place: Place; retry: () => void }
  | { kind: 'broken'; message: string; retry: () => void };

type Job = 'run' | 'check';
type Work = (isCurrent: () => boolean) => Promise<void>;

/** Run and Stop for one workspace. Whatever starts later makes earlier answers stale. */
export class RunSession {
  readonly shelf: MazeShelf;
  readonly playback: Playback;
  readonly breakpoints: Breakpoints;
  /** For the random numbers of a Run. Check always uses 1. */
  seed: number;
  busy = $state<'loading' | Job | null>(null);
  result = $state.raw<Result | null>(null);
  shown = $state.raw<Shown | null>(null);
  /** The last Run's trace of each call, by the call's text. */
  callTraces = $state.raw<Record<string, Trace>>({});
  /** The program has asked for a line, and has not been stopped. */
  listening = $state(false);
  /** In a help link: Run types the lines that its sender typed. */
  typesAsSender = $state(true);
  protected turn = 0;
  protected readonly runner: Runner;
  /** The files that `result` is about. */
  #resultFiles = $state.raw<Files | null>(null);
  /** The sites whose steps the view's recording has as its `breaks`. */
  #breakSites: number[] = [];
  #input: string[] = [];

  constructor(
    readonly workspace: Workspace,
    mazes: MazeChoice[],
    readonly tools: SessionTools,
    breakpoints = new Breakpoints(tools.compiler),
  ) {
    this.shelf = new MazeShelf(mazes);
    this.seed = $state(workspace.activity.seed);
    this.playback = new Playback(this.shelf.maze, tools.nextFrame);
    this.breakpoints = breakpoints;
    this.runner = tools.createRunner();
    this.#showMaze();
  }

  /** The learner's files have changed since the result. */
  get hasChanges(): boolean {
    return this.#resultFiles !== null && !sameFiles(this.#resultFiles, this.workspace.files);
  }

  /** A run would be different, and the result's line numbers may be wrong. A prediction changes no run. */
  get isOutdated(): boolean {
    return this.hasChanges && !this.workspace.activity.question;
  }

  /** The run on view has more in its console than what the engine announces. */
  get printsOwnLines(): boolean {
    const { output, news } = this.playback.recording;
    return output !== '' && output.trimEnd().split('\n', news.length + 1).length > news.length;
  }

  /** The program that Run runs. */
  get source(): Source {
    const { files, activity } = this.workspace;
    return activity.given ?? { entry: activity.mainFile, files };
  }

  /** The world to leave in the maze on view. */
  get target(): Target | undefined {
    return this.shown?.replay?.target ?? this.shelf.picked.target;
  }

  /** The lines that a run starts with. */
  get typedAhead(): string[] {
    return (this.typesAsSender && this.workspace.activity.sent?.input) || [];
  }

  run(): void {
    // The maze that is being typed is not one yet, and the view says why.
    if (this.shelf.fault) return;
    const retry = (): void => this.run();
    void this.start('run', retry, async (isCurrent) => {
      const { source } = this;
      const { activity } = this.workspace;
      const compiled = await this.tools.compiler.compile(source, compileOptionsOf(activity));
      if (!isCurrent()) return;
      if (compiled.kind === 'problem') {
        this.result = { kind: 'not-compiled', problem: compiled.problem };
        return;
      }
      const { program } = compiled;
      const { maze, picked } = this.shelf;
      const setting = settingOfRun(activity, maze, this.seed, picked.call);
      await this.#follow({ source, program, setting }, isCurrent);
      if (picked.call && isCurrent()) await this.#makeOtherCalls(program, isCurrent);
    });
  }

  /** Shows another maze or call. */
  pick(name: string): void {
    this.shelf.pick(name);
    this.clear();
  }

  /** Lines may be typed ahead, while the last one is still being run. */
  type(line: string): void {
    this.#input.push(line);
    if (this.busy) return;
    this.busy = 'run';
    const retry = (): void => this.run();
    void this.#attempt(retry, (isCurrent) => this.#follow(this.shown!, isCurrent));
  }

  stop(): void {
    const wasActive = this.busy !== null || this.listening;
    // A program that is running still hands in its trace so far.
    if (this.busy !== 'run' || !this.runner.isRunning) this.#cancel();
    this.runner.stop();
    this.runner.warm(this.source.entry);
    this.listening = false;
    this.playback.pause();
    if (wasActive) this.result = { kind: 'stopped' };
  }

  /** Empties the view and the console, to show the maze that is picked. */
  clear(): void {
    this.#cancel();
    this.shown = null;
    this.callTraces = {};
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
      const trace = await this.runner.run(shown.program, setting).catch(() => null);
      if (this.shown !== shown || this.#breakSites !== breakpoints) return;
      if (trace && trace.ending.kind !== 'stopped') breaks = trace.breaks;
      else this.#breakSites = [];
    }
    const { trace } = shown;
    this.playback.extend({ ...trace, breaks: breaks.filter((step) => step <= trace.steps) });
  }

  dispose(): void {
    this.#cancel();
    this.runner.close();
    this.playback.dispose();
  }

  /** Puts on view a run that was made without breakpoints. */
  protected show(shown: Shown): void {
    this.shown = shown;
    this.#breakSites = [];
    this.playback.load(shown.setting.maze, shown.trace);
  }

  #showMaze(): void {
    const { maze } = this.shelf;
    const game = gameIn(this.workspace.activity, maze, this.seed);
    this.playback.load(maze, { ...joinRecordings([]), game });
  }

  #cancel(): void {
    this.turn++;
    this.runner.stop();
    this.busy = null;
    this.listening = false;
  }

  protected start(job: Job, retry: () => void, work: Work): Promise<void> {
    // Check leaves the last run on view, unless it is of other code.
    if (job === 'run' || this.isOutdated) this.clear();
    else this.#cancel();
    this.result = null;
    this.#resultFiles = this.workspace.files;
    this.#input = [...this.typedAhead];
    this.busy = 'loading';
    return this.#attempt(retry, async (isCurrent) => {
      await this.tools.compiler.loadCompiler(this.source.entry);
      if (!isCurrent()) return;
      this.busy = job;
      this.#resultFiles = this.workspace.files;
      await work(isCurrent);
    });
  }

  async #attempt(retry: () => void, work: Work): Promise<void> {
    const turn = ++this.turn;
    const isCurrent = (): boolean => turn === this.turn;
    try {
      await work(isCurrent);
    } catch (error) {
      if (!isCurrent()) return;
      this.listening = false;
      this.result = { kind: 'broken', message: (error as Error).message, retry };
    }
    if (isCurrent()) this.busy = null;
  }

  /** The lines of a changed text are not those of the program that was made from the old one. */
  #sitesToPauseAt(program: Program): number[] {
    return this.isOutdated ? [] : sitesAt(program, this.breakpoints.lines);
  }

  /** Ends at a call that neither returns nor crashes, since each further runaway costs seconds. */
  async #makeOtherCalls(program: Program, isCurrent: () => boolean): Promise<void> {
    const { choices, picked, maze } = this.shelf;
    let { trace } = this.shown!;
    this.callTraces = { [picked.name]: trace };
    for (const { call, name } of choices) {
      if (trace.ending.kind !== 'finished' && trace.ending.kind !== 'error') return;
      if (!call || name === picked.name) continue;
      const setting = settingOfRun(this.workspace.activity, maze, this.seed, call);
      trace = await this.runner.run(program, setting);
      if (!isCurrent()) return;
      this.callTraces = { ...this.callTraces, [name]: trace };
    }
  }

  /** Runs with all the lines typed so far, and plays on from where the view is. */
  async #follow(run: Omit<Shown, 'trace'>, isCurrent: () => boolean): Promise<void> {
    const breakpoints = this.#sitesToPauseAt(run.program);
    const setting = { ...run.setting, input: [...this.#input], breakpoints };
    const trace = await this.runner.run(run.program, setting);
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
