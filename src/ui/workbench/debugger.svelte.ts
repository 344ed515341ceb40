import { compile } from '../../browser/compiler';
import { createRunner } from '../../browser/sandbox';
import { Inspector, type Frame, type Inspection, type Variable } from '../../program/inspect';
import type { Program, Source } from '../../program/program';
import type { Moment } from '../../program/sandbox/job';
import { eventAt } from '../../program/trace';
import type { Playback } from '../maze-view/playback.svelte';
import type { Shown } from './session.svelte';

interface Question {
  shown: Shown;
  moment: Moment;
  since: number;
}

/** The moment that the view stands at, and the earlier step that changes are measured from. */
export function momentOf(
  playback: Playback,
  shown: Shown | null,
): Pick<Question, 'moment' | 'since'> {
  const { recording, beats, beat } = playback;
  // Where Check stopped on a wrong move, that move is the moment, even if it was the last.
  const onWrongMove =
    shown?.replay?.events === (beats[beat - 1] ?? NaN) + 1 &&
    shown.trace.ending.kind === 'finished' &&
    shown.blamed;
  const step =
    playback.step ?? (playback.atEnd && !onWrongMove ? recording.steps : beat === 0 ? 1 : null);
  if (step !== null) return { moment: { kind: 'step', step }, since: step - 1 };
  const before = beats[beat - 2];
  const since = before === undefined ? 0 : eventAt(recording, before).step;
  return { moment: { kind: 'events', events: beats[beat - 1]! + 1 }, since };
}

/** Finds the call stack and variables of a moment, by running the program again up to it. */
export class Debugger {
  open = $state(false);
  frames = $state.raw<Frame[]>([]);
  variables = $state.raw<Variable[]>([]);
  /** The index of the frame whose variables are shown. */
  selected = $state(0);
  pending = $state(false);
  readonly #runner = createRunner();
  #latest: Question | null = null;
  #answering = false;
  #built: { source: Source; program: Program } | null = null;

  /** Questions that come while one is being answered are dropped, all but the last. */
  async ask(question: Question | null): Promise<void> {
    if (question?.shown.source !== this.#latest?.shown.source) {
      this.#runner.stop();
      this.frames = [];
    }
    this.#latest = question;
    if (this.#answering) return;
    this.#answering = this.pending = true;
    for (let asked: Question | null = null; this.#latest && asked !== this.#latest;) {
      asked = this.#latest;
      const found = await this.#answer(asked).catch(() => null);
      if (asked.shown.source !== this.#latest?.shown.source) continue;
      this.frames = found?.frames ?? [];
      this.variables = found?.variables ?? [];
      this.selected = 0;
    }
    this.#answering = this.pending = false;
  }

  dispose(): void {
    this.#latest = null;
    this.#runner.close();
  }

  async #answer({
    shown: { source, setting },
    moment,
    since,
  }: Question): Promise<Inspection | null> {
    if (this.#built?.source !== source) {
      const compiled = await compile(source, { abilities: setting.abilities, inspectable: true });
      if (compiled.kind !== 'program' || !this.#latest) return null;
      this.#built = { source, program: compiled.program };
    }
    return new Inspector(this.#runner, this.#built.program, setting).inspect({ moment }, since);
  }
}
