import type { checkLesson } from '../../course/check';
import type { Files } from '../../course/lesson-source';
import { CheckStopped, TooSlow, type Failure, type Verdict } from '../../course/verdict';
import { sameFiles } from '../saving/saved-files.svelte';
import { compileOptionsOf, fromCall } from './activity';
import { RunSession } from './run-session.svelte';

export const HIDDEN_MAZE = 'Hidden maze';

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
  #judged: { verdict: Verdict; files: Files } | null = null;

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

  /** Opens the failure of the verdict's line with this index, or else the smallest. */
  check(line?: number): void {
    const retry = (): void => this.check();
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
    const verdict = await check(
      activity.lesson!,
      { entry: activity.mainFile, files },
      {
        compile: this.tools.compiler.compile,
        run: (program, setting) =>
          isCurrent() ? this.runner.run(program, setting) : Promise.reject(new CheckStopped()),
      },
    );
    if (!isCurrent()) return;
    const opened = (line !== undefined && verdict.lines[line]?.failure) || verdict.failure;
    this.result = { kind: 'verdict', verdict, opened };
    this.#judged = { verdict, files };
    if (!opened) {
      const { picked } = this.shelf;
      this.#removeHidden();
      if (picked !== this.shelf.picked) this.clear();
    }
    this.onVerdict?.(verdict, files);
    if (opened) await this.showFailure(opened);
  }
}
