import type { Place, Problem } from '../../program/problem';
import { eventAt, problemOf } from '../../program/trace';
import type { Session } from './session.svelte';

/** The line of the call that is picked in the debugger. There is none once the program has ended. */
export interface DebuggerLine {
  at?: Place;
  /** The call is not the innermost one. */
  isCaller: boolean;
}

/** What ended the last Run, as long as the code is still the same. */
export function faultOf({ result, shown, isOutdated }: Session): Problem | null {
  if (isOutdated) return null;
  if (result?.kind === 'not-compiled') return result.problem;
  return result?.kind === 'ran' && shown ? problemOf(shown.trace.ending) : null;
}

export interface Highlight {
  at: Place;
  kind: 'current' | 'faulty';
}

/** Where the run of a prediction is. A line that acts after its calls have returned is lit again. */
function statementOf({ playback, shown, lineOfStep }: Session): Place | undefined {
  const { recording, events, statement } = playback;
  const last = events > 0 ? eventAt(recording, events - 1) : null;
  if (last?.step === statement) return shown!.program.sites[last.site];
  const line = lineOfStep![statement];
  return line ? { file: shown!.source.entry, line, column: 1 } : undefined;
}

/** The line that the editor lights up. */
export function highlightOf(session: Session, debug: DebuggerLine | null): Highlight | null {
  const { playback, shown, result, isOutdated } = session;
  if (isOutdated) return null;
  if (result?.kind === 'too-slow') return { at: result.place, kind: 'current' };
  if (debug?.at && debug.isCaller) return { at: debug.at, kind: 'current' };

  const fault = faultOf(session);
  if (fault && playback.atEnd) return { at: fault, kind: 'faulty' };
  const blamed = shown ? shown.blamed : result?.kind === 'verdict' && result.opened?.place;
  const onTheSpot = !shown || (playback.events === shown.replay?.events && playback.step === null);
  if (blamed && onTheSpot) return { at: blamed, kind: 'faulty' };

  // The debugger cannot keep up with play, and a move's line says nothing of a later statement.
  const lastMove = playback.step === null ? playback.lastBeat : null;
  const played =
    shown &&
    (session.lineOfStep ? statementOf(session) : lastMove && shown.program.sites[lastMove.site]);
  const at = debug && !playback.playing ? debug.at : played;
  return at ? { at, kind: 'current' } : null;
}
