import { tallyOf } from '../../engine/moves';
import { plural } from '../../program/problem';
import { resultOf } from '../maze-view/game-status';
import type { Shown } from './shown';

/** What came of a run that ended by itself. */
export function summaryOf(
  { trace, setting }: Shown,
  onHiddenMaze: boolean,
  canCheck: boolean,
): string {
  const isGame = trace.game !== undefined || !setting.maze.nemo;
  const succeeded = isGame ? trace.outcome === 'won' : trace.found;
  const { moves, bumps } = tallyOf(trace.moves);
  const made = plural(moves, 'move');
  const nemo = trace.found ? 'Dory reached Nemo' : 'Dory has not reached Nemo';
  return [
    `The program ended after ${made}, and ${isGame ? resultOf(trace) : nemo}.`,
    !succeeded && bumps > 0 && `She was blocked ${bumps === 1 ? 'once' : plural(bumps, 'time')}.`,
    onHiddenMaze && 'This is the maze that failed Check; the list above it has others.',
    succeeded && canCheck && 'Press Check when you are ready.',
  ]
    .filter(Boolean)
    .join(' ');
}
