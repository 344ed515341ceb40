import { stepBefore, type Frame, type Inspector } from './inspect';
import type { Moment } from './job';
import type { Recording } from './trace';

/** How far a step of the debugger goes. */
export type Stride = 'statement' | 'over' | 'out' | 'breakpoint';

export interface Position {
  moment: Moment;
  /** The step that is about to run, or a half more than the one that is under way or done. */
  at: number;
}

type Run = Pick<Recording, 'steps' | 'breaks'>;

/** The step that a stride forwards stops before. One beyond the last step is the end of the run. */
export async function stepAhead(
  inspector: Inspector,
  { steps, breaks }: Run,
  { moment, at }: Position,
  stride: Stride,
): Promise<number> {
  const from = Math.floor(at);
  if (stride === 'statement') return from + 1;
  const nextBreak = breaks.find((step) => step > at) ?? steps + 1;
  if (stride === 'breakpoint') return nextBreak;
  const frame = (await inspector.inspect({ moment }, 0)).frames[0]!;
  const target =
    (await inspector.stepAfter(from, frame, stride)) ??
    (await controllerStart(inspector, from, steps));
  return Math.min(target ?? Infinity, nextBreak);
}

/** The step that a stride backwards stops before. */
export async function stepBehind(
  inspector: Inspector,
  { breaks }: Run,
  { moment, at }: Position,
  stride: Stride,
): Promise<number> {
  const previous = Math.ceil(at) - 1;
  if (stride === 'statement') return previous;
  const lastBreak = breaks.findLast((step) => step < at) ?? 1;
  if (stride === 'breakpoint') return lastBreak;
  const { frames } = await inspector.inspect({ moment }, 0);
  if (stride === 'out') return Math.max(stepBefore(frames, 'out') ?? 1, lastBreak);
  const target = moment.kind === 'step' ? stepBefore(frames, 'over') : frames[0]!.step;
  return Math.max(target || previous, lastBreak);
}

async function outermost(inspector: Inspector, step: number): Promise<Frame> {
  return (await inspector.inspect({ moment: { kind: 'step', step } }, 0)).frames.at(-1)!;
}

/**
 * The controller's first step, if it is still to come. No statement calls the controller, so
 * stepping by calls from the top of the file would pass it by.
 */
async function controllerStart(
  inspector: Inspector,
  from: number,
  steps: number,
): Promise<number | null> {
  const { call } = await outermost(inspector, steps);
  if ((await outermost(inspector, from)).call >= call) return null;
  let [before, inside] = [from, steps];
  while (inside - before > 1) {
    // It is usually near the start, where running again is quick.
    const middle = Math.min(before * 2, (before + inside) >> 1);
    if ((await outermost(inspector, middle)).call < call) before = middle;
    else inside = middle;
  }
  return inside;
}
