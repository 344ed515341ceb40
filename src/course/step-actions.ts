import { directionOfLetter, type Action } from '../engine/moves';
import { DIRECTIONS, turned, type Direction } from '../maze/maze';
import type { WalkthroughStep } from './settings';

const FIXED = new Map<string, Action>([
  ['turnLeft', { kind: 'turn', side: 'left' }],
  ['turnRight', { kind: 'turn', side: 'right' }],
  ['takeShell', { kind: 'take' }],
  ['putShell', { kind: 'put' }],
  ['moveLeft', 'left'],
  ['moveRight', 'right'],
  ['moveUp', 'up'],
  ['moveDown', 'down'],
  ['wait', null],
  ...DIRECTIONS.map((side): [string, Action] => [`buildWall ${side}`, { kind: 'build', side }]),
]);

/** What one entry of a step's `do` stands for. Undefined if it is not one. */
export function actionNamed(words: string, facing: Direction): Action | undefined {
  if (words === 'forward') return facing;
  if (/^paint( |$)/.test(words)) return { kind: 'paint', color: words.slice('paint '.length) };
  return FIXED.get(words);
}

/** A step's `moves` and then its `do`, for a Dory who starts the step facing this way. */
export function actionsOfStep(
  step: Pick<WalkthroughStep, 'moves' | 'do'>,
  facing: Direction,
): Action[] {
  const moves = Array.from(step.moves.toUpperCase(), directionOfLetter);
  facing = moves.at(-1) ?? facing;
  const done = (step.do ?? []).map((words) => {
    const action = actionNamed(words, facing) ?? null;
    if (typeof action === 'string') facing = action;
    else if (action?.kind === 'turn') facing = turned(facing, action.side);
    return action;
  });
  return [...moves, ...done];
}
