import type { Example } from '../../course/examples';
import { NO_MAZE } from '../../course/lesson';
import { settingFor, type Tools } from '../../course/verdict';
import { readMaze } from '../../maze/maze-text';
import type { Problem } from '../../program/problem';
import type { Program } from '../../program/program';
import { EVENT, eventAt, eventCount, problemOf, type Trace } from '../../program/trace';
import { NORMAL_MOVE_MS, Playback, type FrameClock } from '../maze-view/playback.svelte';
import { outputLengths } from '../workbench/console-text';
import type { TextSetting } from './text-setting';

/** A long run plays faster, so that it takes about this long. */
const PLAY_MS = 8000;

type State =
  | { kind: 'closed' }
  | { kind: 'ran'; program: Program; trace: Trace }
  | { kind: 'not-compiled'; problem: Problem }
  | { kind: 'broken'; message: string };

/** A game goes on after its program has ended, which says nothing about an example. */
function untilProgramEnds(trace: Trace): Trace {
  const count = eventCount(trace);
  for (let index = 0; index < count; index++) {
    const { kind, value } = eventAt(trace, index);
    if (kind === EVENT.move && value === trace.endedAt)
      return { ...trace, events: trace.events.slice(0, (index * trace.events.length) / count) };
  }
  return trace;
}

/** The run of one example in a text. It shares nothing with the learner's own run. */
export class ExampleRun {
  readonly playback: Playback;
  state = $state.raw<State>({ kind: 'closed' });
  isBusy = $state(false);
  #input: string[] = [];
  #turn = 0;
  readonly #lengths = $derived.by(() => outputLengths(this.playback.recording));

  constructor(
    private readonly example: Example,
    private readonly setting: TextSetting,
    private readonly tools: Tools,
    nextFrame?: FrameClock,
  ) {
    this.playback = new Playback(readMaze(NO_MAZE), nextFrame);
  }

  /** What has been printed so far in the playing. */
  get output(): string {
    const { recording, events } = this.playback;
    return recording.output.slice(0, this.#lengths[events]);
  }

  /** It waits for a typed line. */
  get isListening(): boolean {
    return this.state.kind === 'ran' && this.state.trace.ending.kind === 'needs-input';
  }

  get problem(): Problem | null {
    const { state, playback } = this;
    if (state.kind === 'not-compiled') return state.problem;
    return state.kind === 'ran' && playback.atEnd ? problemOf(state.trace.ending) : null;
  }

  /** The line to light, or 0. */
  get line(): number {
    const { state, playback } = this;
    const beat = playback.atEnd ? null : playback.lastBeat;
    const place = this.problem ?? (state.kind === 'ran' && beat && state.program.sites[beat.site]);
    return place && place.file === this.example.source.entry ? place.line : 0;
  }

  run(): Promise<void> {
    this.#input = [];
    return this.#attempt(0);
  }

  /** A program is given a line by running it again, and plays on from where it asked. */
  type(line: string): Promise<void> {
    this.#input.push(line);
    return this.#attempt(this.playback.events);
  }

  close(): void {
    this.#turn++;
    this.isBusy = false;
    this.state = { kind: 'closed' };
    this.playback.load(this.playback.maze);
  }

  async #attempt(from: number): Promise<void> {
    const turn = ++this.#turn;
    this.isBusy = true;
    const { example, setting, tools, playback } = this;
    try {
      const maze = example.maze ? readMaze(example.maze) : setting.firstMaze();
      const compiled = await tools.compile(example.source, { abilities: setting.abilities });
      if (turn !== this.#turn) return;
      if (compiled.kind === 'problem') {
        this.state = { kind: 'not-compiled', problem: compiled.problem };
        return;
      }
      const { program } = compiled;
      const whole = await tools.run(program, settingFor(setting, maze, [...this.#input]));
      if (turn !== this.#turn) return;
      // Another example has taken the sandbox.
      if (whole.ending.kind === 'stopped') return this.close();
      const trace = untilProgramEnds(whole);
      this.state = { kind: 'ran', program, trace };
      playback.load(maze, trace);
      playback.moveMs = Math.min(NORMAL_MOVE_MS, PLAY_MS / playback.beats.length);
      playback.seekEvents(trace.ending.kind === 'limit' ? eventCount(trace) : from);
      playback.play();
    } catch (error) {
      if (turn === this.#turn) this.state = { kind: 'broken', message: (error as Error).message };
    } finally {
      if (turn === this.#turn) this.isBusy = false;
    }
  }
}
