import { InspectionFailed, Inspector, type Inspection } from '../../program/inspect';
import type { Program, Source } from '../../program/program';
import type { Runner } from '../../program/runner';
import { stepAhead, stepBehind, type Stride } from '../../program/stepping';
import { compileOptionsOf } from './activity';
import { positionOf, type ViewPosition } from './position';
import type { Session } from './session.svelte';
import { settingToRepeat, type Shown } from './shown';

interface Question {
  shown: Shown;
  position: ViewPosition;
  /** Of the call that was picked in the stack. */
  depth?: number;
}

interface InspectedMoment extends Inspection {
  /** The index of the frame whose variables these are. */
  selected: number;
  /** The program has come to its end, so no call is under way. */
  isOver: boolean;
}

const NOT_RUN = 'The variables could not be found, because the program could not be run again.';

/** Finds the call stack and variables of a moment, by running the program again up to it. */
export class Debugger {
  answer = $state.raw<InspectedMoment | null>(null);
  /** Why there is no answer. */
  failure = $state<string | null>(null);
  #jobs = $state(0);
  #queue = Promise.resolve();
  #question: Question | null = null;
  #built: { source: Source; program: Program } | null = null;
  #disposed = false;
  readonly #runner: Runner;

  constructor(private readonly session: Session) {
    this.#runner = session.tools.createRunner();
  }

  get pending(): boolean {
    return this.#jobs > 0;
  }

  /** Null while there is no run to look into. */
  get position(): ViewPosition | null {
    const { shown, playback } = this.session;
    return shown && playback.recording.steps > 0 ? positionOf(playback, shown) : null;
  }

  /** Asks about the view's position, if that is another one. Changes are measured from `since`. */
  follow(since?: number): void {
    const { position } = this;
    const { shown } = this.session;
    const asked = this.#question;
    if (shown?.source !== asked?.shown.source) {
      this.#runner.stop();
      this.answer = this.failure = null;
    }
    if (!shown || !position) return this.#ask(null);
    const isSame = JSON.stringify(position.moment) === JSON.stringify(asked?.position.moment);
    if (isSame && shown === asked?.shown) return;
    this.#ask({ shown, position: { ...position, since: since ?? position.since } });
  }

  /** Shows the variables of the call at this depth. Without one, it asks the same again. */
  pick(depth?: number): void {
    this.#ask(this.#question && { ...this.#question, depth });
  }

  step(way: 'ahead' | 'behind', stride: Stride): void {
    const { playback } = this.session;
    playback.pause();
    this.#enqueue(async () => {
      const { position } = this;
      const { shown } = this.session;
      if (!shown || !position) return;
      const find = way === 'ahead' ? stepAhead : stepBehind;
      const target = await find(await this.#inspector(shown), playback.recording, position, stride);
      // The learner has gone elsewhere meanwhile.
      if (shown !== this.session.shown || position.at !== this.position?.at) return;
      playback.seekStep(target, way === 'ahead' && stride === 'statement');
      this.follow(way === 'ahead' ? Math.floor(position.at) : Math.ceil(position.at));
    });
  }

  dispose(): void {
    this.#disposed = true;
    this.#runner.close();
  }

  /** Questions that come while one is being answered are dropped, all but the last. */
  #ask(question: Question | null): void {
    this.#question = question;
    if (!question) return;
    this.#enqueue(async () => {
      if (question !== this.#question) return;
      const { shown, position, depth } = question;
      const { moment, since } = position;
      const found = await (await this.#inspector(shown)).inspect({ moment, depth }, since);
      if (shown.source !== this.session.shown?.source) return;
      if (moment.kind === 'step' && found.frames[0]?.step !== moment.step) throw new Error(NOT_RUN);
      const selected = found.frames.findIndex((frame) => frame.depth === depth);
      const isOver = moment.kind === 'end' && shown.trace.ending.kind === 'finished';
      this.answer = { ...found, selected: Math.max(0, selected), isOver };
      this.failure = null;
    });
  }

  /** The runner does one thing at a time. */
  #enqueue(job: () => Promise<void>): void {
    const source = this.session.shown?.source;
    const isWanted = (): boolean => !this.#disposed && source === this.session.shown?.source;
    this.#jobs++;
    this.#queue = this.#queue.then(async () => {
      try {
        if (isWanted()) await job();
      } catch (error) {
        if (!isWanted()) return;
        this.answer = null;
        this.failure = error instanceof InspectionFailed ? error.message : NOT_RUN;
      } finally {
        this.#jobs--;
      }
    });
  }

  async #inspector(shown: Shown): Promise<Inspector> {
    const { source } = shown;
    if (this.#built?.source !== source) {
      const { compile } = this.session.tools.compiler;
      const options = compileOptionsOf(this.session.workspace.activity);
      const compiled = await compile(source, { ...options, inspectable: true });
      if (compiled.kind !== 'program' || this.#disposed) throw new Error(NOT_RUN);
      this.#built = { source, program: compiled.program };
    }
    return new Inspector(this.#runner, this.#built.program, settingToRepeat(shown));
  }
}
