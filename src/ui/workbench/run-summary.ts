import { describeMismatch } from '../../course/goal-words';
import { compareWorld } from '../../course/target';
import { tallyOf } from '../../engine/moves';
import { countPearls } from '../../engine/pearls';
import { readMaze } from '../../maze/maze-text';
import { plural } from '../../program/problem';
import { resultOf } from '../maze-view/game-status';
import { callRowsOf } from './call-rows';
import { HIDDEN_MAZE, type Session } from './session.svelte';
import type { Shown } from './shown';

interface Summary {
  sentences: (string | false | undefined)[];
  /** Nothing that a Run can tell is wrong. */
  succeeded: boolean;
}

function summaryOfCalls(session: Session): Summary {
  const rows = callRowsOf(session);
  if (rows.some(({ isRight }) => isRight === undefined))
    return { sentences: ['The call has returned.'], succeeded: false };
  const right = rows.filter(({ isRight }) => isRight).length;
  return {
    sentences: [`${right} of ${plural(rows.length, 'call')} did what is wanted.`],
    succeeded: right === rows.length,
  };
}

function summaryOfMaze({ trace, setting: { maze } }: Shown, { shelf, target }: Session): Summary {
  const isGame = trace.game !== undefined || (!maze.nemo && !target && countPearls(maze) > 0);
  const nemo = maze.nemo && (trace.found ? 'Dory reached Nemo' : 'Dory has not reached Nemo');
  const result = isGame ? resultOf(trace) : nemo;
  const wrong = target && compareWorld(maze, trace, readMaze(target.text), target.match)?.mistake;
  const succeeded = !wrong && (isGame ? trace.outcome === 'won' : trace.found || !maze.nemo);
  const { moves, bumps } = tallyOf(trace.moves);
  const sentences = [
    `The program ended after ${plural(moves, 'move')}${result ? `, and ${result}` : ''}.`,
    target && `The world ${wrong ? 'does not match' : 'matches'} the target.`,
    wrong?.kind === 'wrong-world' && describeMismatch(wrong.first),
    !succeeded && bumps > 0 && `She was blocked ${bumps === 1 ? 'once' : plural(bumps, 'time')}.`,
    shelf.picked.name === HIDDEN_MAZE &&
      'This is the maze that failed Check; the list above it has others.',
  ];
  return { sentences, succeeded };
}

/** What came of a run that ended by itself. */
export function summaryOf(shown: Shown, session: Session): string {
  if (session.workspace.activity.question) return 'The program ended.';
  const { sentences, succeeded } = shown.setting.call
    ? summaryOfCalls(session)
    : summaryOfMaze(shown, session);
  const canCheck = succeeded && session.workspace.activity.canCheck;
  return [...sentences, canCheck && 'Press Check when you are ready.'].filter(Boolean).join(' ');
}
