import { tallyOf } from '../../engine/moves';
import { plural } from '../../program/problem';
import { resultOf } from '../maze-view/game-status';
import { HIDDEN_MAZE, type Session } from './session.svelte';
import type { Shown } from './shown';

const BUSY = { loading: 'Loading the compiler…', run: 'Running…', check: 'Checking…' };

/** What came of a run that ended by itself. */
function summaryOf({ trace, setting }: Shown, { shelf, workspace }: Session): string {
  const isGame = trace.game !== undefined || !setting.maze.nemo;
  const succeeded = isGame ? trace.outcome === 'won' : trace.found;
  const { moves, bumps } = tallyOf(trace.moves);
  const made = plural(moves, 'move');
  const nemo = trace.found ? 'Dory reached Nemo' : 'Dory has not reached Nemo';
  return [
    `The program ended after ${made}, and ${isGame ? resultOf(trace) : nemo}.`,
    !succeeded && bumps > 0 && `She was blocked ${bumps === 1 ? 'once' : plural(bumps, 'time')}.`,
    shelf.picked.name === HIDDEN_MAZE &&
      'This is the maze that failed Check; the list above it has others.',
    succeeded && workspace.activity.canCheck && 'Press Check when you are ready.',
  ]
    .filter(Boolean)
    .join(' ');
}

/** The line under the editor, where there is no verdict to show. */
export function statusOf(session: Session): string {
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
