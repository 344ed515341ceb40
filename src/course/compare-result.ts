import type { Json } from '../program/job';
import { EVENT, eventAt, eventCount, type Returned, type Trace } from '../program/trace';
import type { Difference } from './difference';

/** Two right ways to work out a fraction round differently. */
const TOLERANCE = 1e-9;

function isSame(got: Json | undefined, wanted: Json | undefined): boolean {
  if (typeof got === 'number' && typeof wanted === 'number') {
    if (Number.isInteger(got) && Number.isInteger(wanted)) return got === wanted;
    return Math.abs(got - wanted) <= TOLERANCE * Math.max(1, Math.abs(wanted));
  }
  if (!got || !wanted || typeof got !== 'object' || typeof wanted !== 'object')
    return got === wanted;
  if (Array.isArray(got) !== Array.isArray(wanted)) return false;
  const own = new Map(Object.entries(got));
  const entries = Object.entries(wanted);
  return own.size === entries.length && entries.every(([key, it]) => isSame(own.get(key), it));
}

/** The likely cause of a wrong result. */
export type ResultSlip = 'printed' | 'nothing' | 'is-text' | 'is-not-text';

/** What the lines outside any function print is not the call's doing. */
function printedInCall(trace: Trace): boolean {
  for (let index = trace.calledAt ?? 0; index < eventCount(trace); index++)
    if (eventAt(trace, index).kind === EVENT.print) return true;
  return false;
}

function slipIn(trace: Trace, wanted: Returned): ResultSlip | undefined {
  const got = trace.returned?.value;
  if (got === null) return printedInCall(trace) ? 'printed' : 'nothing';
  if (typeof got === 'string' && got === JSON.stringify(wanted.value)) return 'is-text';
  return got !== undefined && JSON.stringify(got) === wanted.value ? 'is-not-text' : undefined;
}

export function compareResult(trace: Trace, wanted: Returned): Difference | null {
  const { returned } = trace;
  if (returned && isSame(returned.value, wanted.value)) return null;
  const slip = slipIn(trace, wanted);
  return {
    mistake: { kind: 'wrong-result', got: returned?.shown ?? null, wanted: wanted.shown, slip },
    events: eventCount(trace),
  };
}
