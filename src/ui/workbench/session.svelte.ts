import type { checkLesson } from '../../course/check';
import type { Files } from '../../course/lesson-source';
import {
  CheckStopped,
  TooSlow,
  type Failure,
  type Tools,
  type Verdict,
} from '../../course/verdict';
import type { Program } from '../../program/program';
import { sameFiles } from '../saving/saved-files.svelte';
import { compileOptionsOf, fromCall } from './activity';
import type { CheckedRun } from './parade';
import { RunSession } from './run-session.svelte';

export const HIDDEN_MAZE = 'Hidden maze';
/** The run of a prediction with more statements stays on each for less than a move's time. */
const STATEMENTS_AT_FULL_TIME = 40;

/** Judging is much code, and the first screen shows none of it. */
async function loadCheck(): Promise<typeof checkLesson> {
  const loaded = await import('../../course/check').catch((cause: unknown) => {
    throw new Error('Check could not be loaded. Check your connection, and reload.', { cause });
  });
  return loaded.checkLesson;
}

/** Adds Check, which shares the sandbox and the view with Run. */
export class Session extends RunSession {
  onVerdict?: (verdict: Verdict, files: Files) => void;
  /** In the program of a prediction that has been checked. Null before that. */
  lineOfStep = $state.raw<number[] | null>(null);
  #judged: { verdict: Verdict; files: Files } | null = null;
  #passed = $state.raw<{ runs: CheckedRun[]; files: Files } | null>(null);

  /** A run would give away the answer to a prediction, so that is checked first. */
  get canRun(): boolean {
    return !this.workspace.activity.question || this.lineOfStep !== null;
  }

  /** The runs of a Check that has just passed, until the learner does something else. */
  get passedRuns(): CheckedRun[] | null {
    return this.#passed?.files === this.workspace.files ? this.#passed.runs : null;
  }

  /** What Check last said, if that was of the files as they are. */
  get verdict(): Verdict | null {
    const judged = this.#judged;
    return judged && sameFiles(judged.files, this.workspace.files) ? judged.verdict : null;
  }

  /** Gets compiler, sandbox and Check ready. A failure shows when they are needed and fail again. */
  warm(): void {
    this.tools.compiler
      .loadCompiler(this.source.entry)
      .then(loadCheck)
      .catch(() => {});
    this.runner.warm(this.source.entry);
  }

  override run(): void {
    if (this.canRun) super.run();
  }

  override clear(): void {
    super.clear();
    this.endParade();
  }

  endParade(): void {
    this.#passed = null;
  }

  /** Opens the failure of the verdict's line with this index, or else the smallest. */
  check(line?: number): void {
    const retry = (): void => this.check();
    this.endParade();
    void this.start('check', retry, (isCurrent) =>
      this.#judge(line, isCurrent).catch((error: unknown) => {
        if (!(error instanceof TooSlow) || !isCurrent()) throw error;
        this.clear();
        this.result = { kind: 'too-slow', message: error.message, place: error.problem, retry };
      }),
    );
  }

  /** Loads a failed run of Check into the view, stopped where it went wrong. */
  async showFailure(opened: Failure): Promise<void> {
    const { replay, place, call } = opened;
    if (this.result?.kind === 'verdict') this.result = { ...this.result, opened };
    if (!replay) return this.clear();
    const { turn, shelf } = this;
    const { activity } = this.workspace;
    const { source, setting, trace, events, shownAs } = replay;
    const compiled = await this.tools.compiler.compile(source, compileOptionsOf(activity));
    if (turn !== this.turn || compiled.kind !== 'program') return;
    this.#removeHidden();
    if (shownAs) shelf.pick(shownAs);
    else if (call) shelf.add(fromCall(call));
    else if (!activity.mazeFile) {
      // A target that follows from typed lines says nothing of a Run with other lines.
      const target = setting.input.length === 0 ? replay.target : undefined;
      shelf.add({ name: HIDDEN_MAZE, make: () => setting.maze, target });
    }
    this.show({ source, program: compiled.program, setting, trace, replay, blamed: place });
    this.playback.seekEvents(events);
  }

  /** Takes the maze or call that an earlier Check brought to light out of the picker. */
  #removeHidden(): void {
    const { mazes } = this.workspace.activity;
    for (const { name, call } of this.shelf.choices) {
      const isHidden = call ? !mazes.some((given) => given.name === name) : name === HIDDEN_MAZE;
      if (isHidden) this.shelf.remove(name);
    }
  }

  async #judge(line: number | undefined, isCurrent: () => boolean): Promise<void> {
    const { files, activity } = this.workspace;
    const check = await loadCheck();
    const tools: Tools = {
      compile: this.tools.compiler.compile,
      run: (program, setting) =>
        isCurrent() ? this.runner.run(program, setting) : Promise.reject(new CheckStopped()),
    };
    const runs: (CheckedRun & { program: Program })[] = [];
    const verdict = await check(
      activity.lesson!,
      { entry: activity.mainFile, files },
      {
        ...tools,
        async run(program, setting) {
          const trace = await tools.run(program, setting);
          // The first program is the one that is judged. Any other is the lesson's own check.
          if (program === (runs[0]?.program ?? program)) runs.push({ program, setting, trace });
          return trace;
        },
      },
    );
    const isPredicted = activity.question && verdict.failure?.mistake.kind !== 'no-prediction';
    if (isPredicted) await this.#playPredicted(tools, isCurrent);
    if (!isCurrent()) return;
    const opened = (line !== undefined && verdict.lines[line]?.failure) || verdict.failure;
    this.result = { kind: 'verdict', verdict, opened };
    this.#judged = { verdict, files };
    if (!opened) {
      const { picked } = this.shelf;
      this.#removeHidden();
      if (picked !== this.shelf.picked) this.clear();
    }
    if (verdict.passed && !isPredicted) {
      this.playback.pause();
      this.#passed = { runs, files };
    }
    this.onVerdict?.(verdict, files);
    if (opened && !isPredicted) await this.showFailure(opened);
  }

  async #playPredicted(tools: Tools, isCurrent: () => boolean): Promise<void> {
    const { predictedRun } = await import('./predicted-run');
    const { shown, lineOfStep } = await predictedRun(this, tools);
    if (!isCurrent()) return;
    this.lineOfStep = lineOfStep;
    this.show(shown);
    this.playback.statementTime = Math.min(1, STATEMENTS_AT_FULL_TIME / shown.trace.steps);
    this.playback.play();
  }
}
