import type { checkLesson } from '../../course/check';
import type { Files } from '../../course/lesson-source';
import { CheckStopped, TooSlow, type Failure, type Verdict } from '../../course/verdict';
import { sameFiles } from '../saving/saved-files.svelte';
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
      .loadCompiler(this.workspace.activity.mainFile)
      .then(loadCheck)
      .catch(() => {});
    this.runner.warm(this.workspace.activity.mainFile);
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
  async showFailure({ replay, place }: Failure): Promise<void> {
    if (!replay) return this.clear();
    const { turn } = this;
    const { source, setting, trace, events, shownAs } = replay;
    const compiled = await this.tools.compiler.compile(source, { abilities: setting.abilities });
    if (turn !== this.turn || compiled.kind !== 'program') return;
    if (shownAs) this.shelf.pick(shownAs);
    else if (!this.workspace.activity.mazeFile) this.shelf.put(HIDDEN_MAZE, setting.maze);
    this.show({ source, program: compiled.program, setting, trace, replay, blamed: place });
    this.playback.seekEvents(events);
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
      const wasHidden = this.shelf.picked.name === HIDDEN_MAZE;
      this.shelf.remove(HIDDEN_MAZE);
      if (wasHidden) this.clear();
    }
    this.onVerdict?.(verdict, files);
    if (opened) await this.showFailure(opened);
  }
}
