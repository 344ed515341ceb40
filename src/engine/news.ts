import { describeSquare } from '../maze/maze';
import { nearestSquare } from './place';
import { totalOf } from './score';
import type { Level, World } from './world';

export const FOUND_NEMO = 'Dory found Nemo!';

/** Whether `newsOf` has anything to say, which is quicker to ask. */
export function hasNews(before: World, after: World): boolean {
  return (
    after.outcome !== before.outcome || after.found !== before.found || after.lives !== before.lives
  );
}

export function describeCatch({ hunt }: World): string {
  const { hunter, dory } = hunt!.caught!;
  return `The ${hunter.id} caught Dory at ${describeSquare(nearestSquare(dory))}.`;
}

/** What a tick brought about, as lines for the console. */
export function newsOf({ maze, game }: Level, before: World, after: World): string[] {
  const { outcome, lives, score } = after;
  const lines = after.found && !before.found ? [FOUND_NEMO] : [];
  if (lives < before.lives) lines.push(`${describeCatch(after)} Lives left: ${lives}.`);
  if (outcome === before.outcome) return lines;
  const won = outcome === 'won';
  if (game?.kind === 'race')
    lines.push(won ? 'Dory beat the turtle!' : 'The turtle got there first.');
  else if (game) lines.push(`${won ? 'Dory won!' : 'Game over.'} Score: ${totalOf(score)}.`);
  else if (!maze.nemo) lines.push('Dory has every pearl!');
  return lines;
}
