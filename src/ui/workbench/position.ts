import type { Position } from '../../program/stepping';
import { EVENT, eventAt, isCutShort, problemOf } from '../../program/trace';
import type { Playback } from '../maze-view/playback.svelte';
import type { Shown } from './shown';

/** `since` is the step that changes are measured from, unless the debugger's own step led here. */
export type ViewPosition = Position & { since: number };

function before(step: number): ViewPosition {
  return { moment: { kind: 'step', step }, at: step, since: step - 1 };
}

/** The point of the program's run that the view stands at. */
export function positionOf(playback: Playback, shown: Shown): ViewPosition {
  const { recording, beats, beat, lastBeat, events, step, atEnd } = playback;
  const { trace, replay } = shown;
  const { steps, endedAt = Infinity } = recording;
  const after = (event: number): ViewPosition => {
    const earlier = beats[beats[beat - 1] === event ? beat - 2 : beat - 1];
    return {
      moment: { kind: 'events', events: event + 1 },
      at: eventAt(recording, event).step + 0.5,
      since: earlier === undefined ? 0 : eventAt(recording, earlier).step,
    };
  };

  if (step !== null) return before(step);
  const { statementTime, statement } = playback;
  if (statementTime > 0 && !(atEnd && statement === steps)) return before(Math.max(1, statement));
  // Where Check stopped on a wrong move or line, that is the moment, even if it was the last.
  if (replay?.endsOnFault && events === replay.events && !(atEnd && problemOf(trace.ending)))
    return after(events - 1);
  if (atEnd && isCutShort(trace)) return before(steps);
  const gameGoesOnAlone = lastBeat?.kind === EVENT.move && lastBeat.value >= endedAt;
  if (atEnd || gameGoesOnAlone) return { moment: { kind: 'end' }, at: steps + 0.5, since: steps };
  return beat === 0 ? before(1) : after(beats[beat - 1]!);
}
