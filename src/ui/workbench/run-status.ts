import type { Session } from './session.svelte';
import type { Shown } from './shown';

const BUSY = { loading: 'Loading the compiler…', run: 'Running…', check: 'Checking…' };

export type Summarise = (shown: Shown, session: Session) => string;

/** The line under the editor, where there is no verdict to show. */
export function statusOf(
  session: Session,
  summaryOf: Summarise = () => 'The program ended.',
): string {
  const { result, busy, shown, playback, listening, isOutdated } = session;
  if (isOutdated && (shown || busy) && busy !== 'loading')
    return `You have made changes since this ${busy === 'check' ? 'Check' : 'run'} began. Press Run to try them.`;
  if (playback.playing) return 'Playing…';
  if (listening && playback.step !== null) return 'Paused.';
  if (listening) return 'The program is waiting for you to type in the console.';
  if (busy) return BUSY[busy];
  if (result?.kind === 'stopped') return 'Stopped.';
  const hasEnded = result?.kind === 'ran' && shown?.trace.ending.kind === 'finished';
  return hasEnded && playback.atEnd ? summaryOf(shown, session) : '';
}
