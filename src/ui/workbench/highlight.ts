import type { Place, Problem } from '../../program/problem';
import { problemOf } from '../../program/trace';
import type { Debugger } from './debugger.svelte';
import type { Session } from './session.svelte';

/** What ended the last Run, as long as the code is still the same. */
export function faultOf({ result, shown, isOutdated }: Session): Problem | null {
  if (isOutdated) return null;
  if (result?.kind === 'not-compiled') return result.problem;
  return result?.kind === 'ran' && shown ? problemOf(shown.trace.ending) : null;
}

/** The line that the editor lights up. */
export function highlightOf(
  session: Session,
  debug: Debugger,
): { at: Place; kind: 'current' | 'faulty' } | null {
  const { playback, shown, result, isOutdated } = session;
  if (isOutdated) return null;
  const frame = debug.frames[debug.selected];
  if (frame && (playback.step !== null || debug.selected > 0))
    return { at: frame.site, kind: 'current' };

  const fault = faultOf(session);
  if (fault && playback.atEnd) return { at: fault, kind: 'faulty' };
  const blamed = shown ? shown.blamed : result?.kind === 'verdict' && result.verdict.failure?.place;
  const onTheSpot = !shown || (playback.events === shown.replay?.events && playback.step === null);
  if (blamed && onTheSpot) return { at: blamed, kind: 'faulty' };

  const site = playback.lastBeat && shown?.program.sites[playback.lastBeat.site];
  return site ? { at: site, kind: 'current' } : null;
}
