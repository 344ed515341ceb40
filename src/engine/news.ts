import { describeSquare, type Square } from '../maze/maze';
import { nearestSquare } from './place';
import { totalOf } from './score';
import type { Level, World } from './world';

export interface Catch {
  hunter: string;
  at: Square;
}

/** What a tick brought about. */
export type News =
  | { kind: 'found' | 'every-pearl' }
  | { kind: 'caught'; caught: Catch; lives: number }
  | { kind: 'race-over'; won: boolean }
  | { kind: 'chase-over'; won: boolean; score: number };

export function catchIn({ hunt }: World): Catch {
  const { hunter, dory } = hunt!.caught!;
  return { hunter: hunter.id, at: nearestSquare(dory) };
}

export function newsOf({ maze, game }: Level, before: World, after: World): News[] {
  const { outcome, lives, score } = after;
  const news: News[] = after.found && !before.found ? [{ kind: 'found' }] : [];
  if (lives < before.lives) news.push({ kind: 'caught', caught: catchIn(after), lives });
  if (outcome === before.outcome) return news;
  const won = outcome === 'won';
  if (game?.kind === 'race') news.push({ kind: 'race-over', won });
  else if (game) news.push({ kind: 'chase-over', won, score: totalOf(score) });
  else if (!maze.nemo) news.push({ kind: 'every-pearl' });
  return news;
}

export function describeCatch({ hunter, at }: Catch): string {
  return `The ${hunter} caught Dory at ${describeSquare(at)}.`;
}

/** Its line in the console. Published lessons hold these lines in the output that they expect. */
export function describeNews(news: News): string {
  switch (news.kind) {
    case 'found':
      return 'Dory found Nemo!';
    case 'every-pearl':
      return 'Dory has every pearl!';
    case 'caught':
      return `${describeCatch(news.caught)} Lives left: ${news.lives}.`;
    case 'race-over':
      return news.won ? 'Dory beat the turtle!' : 'The turtle got there first.';
    case 'chase-over':
      return `${news.won ? 'Dory won!' : 'Game over.'} Score: ${news.score}.`;
  }
}
