import { judgeWin } from '../course/judge-game';
import { casesOf, type Case, type Lesson } from '../course/lesson';
import { readMaze } from '../maze/maze-text';
import type { Trace } from '../program/trace';

/** How one program did over all of a lesson's games. */
export interface Standing {
  wins: number;
  points: number;
  /** In the games that it won. */
  ticks: number;
}

/** The runs that a class is ranked on, each once. A lesson with nothing to win has none. */
export function contestOf(lesson: Lesson): Case[] {
  const games = casesOf(lesson).filter(({ goal }) => goal.win);
  return [
    ...new Map(games.map((game) => [JSON.stringify([game.maze, game.input]), game])).values(),
  ];
}

/** Each costs a whole budget, so after this many the program forfeits its other games. */
const MAX_RUNAWAYS = 3;

/** Check stops at the first loss, but a ranking needs every game. */
export async function standingOf(
  contest: Case[],
  play: (game: Case) => Promise<Trace>,
): Promise<Standing> {
  const standing = { wins: 0, points: 0, ticks: 0 };
  let runaways = 0;
  for (const game of contest) {
    const trace = await play(game);
    const { points, moves, ending } = trace;
    standing.points += points;
    if (!judgeWin(readMaze(game.maze), trace, game.goal.win!)) {
      standing.wins++;
      standing.ticks += moves.length;
    }
    if (ending.kind === 'limit' && ++runaways === MAX_RUNAWAYS) break;
  }
  return standing;
}
