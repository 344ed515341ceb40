import { moveOf, type Move } from '../../engine/moves';
import type { Maze } from '../../maze/maze';
import {
  EVENT,
  eventAt,
  eventCount,
  isText,
  joinRecordings,
  type Recording,
  type TraceEvent,
} from '../../program/trace';
import { Scene } from './scene';

export const NORMAL_MOVE_MS = 500;
/** As parts of a move's time. Searches make many marks, and a robot many turns. */
const TIMES: { [kind in Move['kind'] | 'mark']?: number } = { mark: 0.25, turn: 0.6 };

/** The part of a statement's time that comes after what it does, so that both are seen together. */
const AFTER_EVENT = 0.6;

/** Calls back at the next frame, with the time until then. Returns what cancels that. */
export type FrameClock = (onFrame: (elapsedMs: number) => void) => () => void;

const animationFrames: FrameClock = (onFrame) => {
  const since = performance.now();
  const frame = requestAnimationFrame(() => onFrame(performance.now() - since));
  return () => cancelAnimationFrame(frame);
};

/** How many of these rising numbers are below `limit`. */
function countBelow(limit: number, count: number, valueAt: (index: number) => number): number {
  let [low, high] = [0, count];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (valueAt(middle) < limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** A position in a recording, and the clock that moves it. A beat is an action or a mark. */
export class Playback {
  maze: Maze;
  recording = $state.raw(joinRecordings([]));
  /** How many events have happened. */
  events = $state(0);
  /** The step about to run, while the learner goes statement by statement. */
  step = $state<number | null>(null);
  /** From 0 to 1 during the last beat. */
  progress = $state(1);
  playing = $state(false);
  /** 0 is instant. */
  moveMs = $state(NORMAL_MOVE_MS);

  /** How long play stays on each statement, as a part of a move's time. With 0 it goes by beats alone. */
  statementTime = $state(0);
  /** How many statements such play has been through, with a fraction for the one that it is in. */
  #statements = $state(0);

  /** The event of each beat. */
  readonly beats = $derived.by(() => {
    const beats = [];
    for (let index = 0; index < eventCount(this.recording); index++) {
      if (!isText(eventAt(this.recording, index).kind)) beats.push(index);
    }
    return beats;
  });
  readonly beat = $derived(countBelow(this.events, this.beats.length, (i) => this.beats[i]!));
  readonly atEnd = $derived(
    this.events === eventCount(this.recording) && this.step === null && this.progress >= 1,
  );
  readonly #scene: Scene;

  #cancelFrame: (() => void) | null = null;

  constructor(
    maze: Maze,
    private readonly nextFrame = animationFrames,
  ) {
    this.maze = $state.raw(maze);
    this.#scene = $derived(new Scene(this.maze, this.recording));
  }

  /** The same object from one position to the next, so read it again each time. */
  get scene(): Scene {
    return this.#scene.seek(this.events);
  }

  /** The last beat that has happened. */
  get lastBeat(): TraceEvent | null {
    return this.beat > 0 ? eventAt(this.recording, this.beats[this.beat - 1]!) : null;
  }

  /** The step that play is in, where it goes by statements. */
  get statement(): number {
    return Math.ceil(this.#statements);
  }

  /** The step that was last begun. */
  get #currentStep(): number {
    return this.step ?? (this.events > 0 ? eventAt(this.recording, this.events - 1).step : 0);
  }

  load(maze: Maze, recording: Recording = joinRecordings([])): void {
    this.maze = maze;
    this.recording = recording;
    this.seekEvents(0);
  }

  /** Takes a recording that starts as the present one does, and keeps the position. */
  extend(recording: Recording): void {
    this.recording = recording;
    this.events = Math.min(this.events, eventCount(recording));
  }

  play(): void {
    this.playing = true;
    this.#advance(0);
    this.#animate();
  }

  pause(): void {
    this.playing = false;
  }

  /** With `animate`, a beat that this brings in is played out. */
  seekEvents(events: number, animate = false): void {
    const before = this.beat;
    this.playing = false;
    this.step = null;
    this.events = events;
    this.#statements = this.#currentStep;
    this.progress = animate && this.moveMs > 0 && this.beat > before ? 0 : 1;
    this.#animate();
  }

  /** Goes to just before the next beat, so that what was printed after this one shows. */
  seekBeat(beat: number, animate = false): void {
    this.seekEvents(this.beats[Math.max(0, beat)] ?? eventCount(this.recording), animate);
  }

  seekStep(step: number, animate = false): void {
    const { recording } = this;
    if (step > recording.steps) return this.seekEvents(eventCount(recording), animate);
    const first = Math.max(1, step);
    const events = countBelow(first, eventCount(recording), (i) => eventAt(recording, i).step);
    this.seekEvents(events, animate);
    this.step = first;
    this.#statements = first - 1;
  }

  /** Goes to just after this step. */
  seekStatement(step: number, animate = false): void {
    this.seekStep(step + 1, animate);
    this.step = null;
    this.#statements = step;
  }

  dispose(): void {
    this.#cancelFrame?.();
  }

  #animate(): void {
    if (this.#cancelFrame || (!this.playing && this.progress >= 1)) return;
    this.#cancelFrame = this.nextFrame((elapsedMs) => {
      this.#cancelFrame = null;
      // A hidden tab gets no frames, and should not skip ahead when it comes back.
      this.#advance(Math.min(elapsedMs, 250));
      this.#animate();
    });
  }

  #advance(elapsedMs: number): void {
    const { recording, playing } = this;
    const { breaks } = recording;
    const nextBreak = breaks[countBelow(this.#currentStep + 1, breaks.length, (i) => breaks[i]!)];
    let time = this.moveMs > 0 ? elapsedMs / this.moveMs : Infinity;
    let { events, progress } = this;
    for (;;) {
      if (progress < 1) {
        const { kind, value } = eventAt(recording, events - 1);
        const length =
          TIMES[kind === EVENT.move ? moveOf(recording.moves[value]!).kind : 'mark'] ?? 1;
        const needed = (1 - progress) * length;
        progress = time >= needed ? 1 : progress + time / length;
        time -= needed;
      }
      if (progress < 1 || !playing) break;
      const next = events < eventCount(recording) ? eventAt(recording, events) : null;
      const due = Math.min(
        next ? next.step - AFTER_EVENT : recording.steps,
        (nextBreak ?? Infinity) - 1,
      );
      if (this.statementTime > 0 && this.#statements < due) {
        const needed = (due - this.#statements) * this.statementTime;
        this.#statements = Math.min(due, this.#statements + time / this.statementTime);
        if (time < needed) break;
        time -= needed;
      }
      if (nextBreak !== undefined && nextBreak <= (next?.step ?? Infinity)) {
        return this.seekStep(nextBreak);
      }
      if (!next) {
        this.playing = false;
        break;
      }
      events++;
      if (!isText(next.kind)) progress = 0;
    }
    if (playing && (events !== this.events || !this.playing)) this.step = null;
    this.events = events;
    this.progress = progress;
  }
}
