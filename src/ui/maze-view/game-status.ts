import { isFleeEnding } from '../../engine/chase';
import { totalOf } from '../../engine/score';
import { RIVALS } from '../../engine/rivals';
import type { Hunt } from '../../engine/state';
import type { Game, World } from '../../engine/world';
import { formatCount, plural } from '../../program/problem';
import type { Recording } from '../../program/trace';

const MODES = { scatter: 'Hunters scatter', chase: 'Hunters chase', flee: 'Hunters flee' };

function modeOf(hunt: Hunt): string {
  if (hunt.caught) return 'Caught!';
  return isFleeEnding(hunt)
    ? `Hunters flee for ${Math.ceil(hunt.modeLeft)} more`
    : MODES[hunt.mode];
}

/** How a game stands, in one line. */
export function statusOf(game: Game, { outcome, score, lives, pearlsLeft, hunt }: World): string {
  if (game.kind === 'race') {
    const turtle = `Turtle: ${RIVALS[game.rival].name.toLowerCase()}, speed × ${game.pace}`;
    return { playing: turtle, won: 'Dory beat the turtle!', lost: 'The turtle won' }[outcome];
  }
  const state = { playing: modeOf(hunt!), won: 'Dory won!', lost: 'Game over' }[outcome];
  return `Score ${formatCount(totalOf(score))} · Lives ${lives} · Pearls ${pearlsLeft} · ${state}`;
}

/** How a run went in which there was more to do than find Nemo, as the end of a sentence. */
export function resultOf({ game, outcome, points }: Recording): string {
  const won = outcome === 'won';
  if (!game) return won ? 'Dory has every pearl' : 'there are pearls left';
  if (outcome === 'playing') return 'nobody has won';
  if (game.kind === 'race') return won ? 'Dory beat the turtle' : 'the turtle won';
  return `${won ? 'Dory' : 'the hunters'} won, with ${plural(points, 'point')} for Dory`;
}
