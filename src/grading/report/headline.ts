import type { Category } from '../../course/mistake';
import { quote } from '../../course/mistake-words';
import type { WorldAspect } from '../../course/target';
import { plural } from '../../program/problem';
import type { Status } from '../submission';

/** What puts students in one group: a mistake or, where nothing was judged, a status. */
export type Reason = Category | { kind: 'unjudged'; status: Status };

/** The verb for one student, the verb for several, and the rest. */
type Deed = [one: string, several: string, rest?: string];

const handIn = (what: string): Deed => ['hands', 'hand', `in ${what}`];

const UNJUDGED: Partial<Record<Status, string>> = {
  empty: 'nothing to run',
  'wrong-file': 'the wrong kind of file',
  'too-large': 'a program that is too large',
  'needs-review': 'work that could not be judged',
};

const WRONG_WORLDS: Record<WorldAspect, string> = {
  shells: 'the wrong shells',
  paint: 'the wrong paint',
  walls: 'the wrong walls',
  position: 'Dory on the wrong square',
  facing: 'Dory facing the wrong way',
};

const DEEDS: Record<
  Exclude<Category['kind'], 'wrong-move' | 'missing-output' | 'wrong-world'>,
  Deed
> = {
  'does-not-compile': handIn('a program that does not compile'),
  crash: ['crashes', 'crash'],
  limit: ['runs', 'run', 'until a limit stops the program'],
  'endless-push': ['pushes', 'push', 'against something for ever'],
  header: ['leaves', 'leave', 'the comment at the top unfinished'],
  'extra-move': ['swims', 'swim', 'on instead of stopping'],
  bump: ['bumps into something and gets', 'bump into something and get', 'no further'],
  'no-move': ['leaves', 'leave', 'Dory where she is'],
  'stopped-early': ['stops', 'stop', 'too early'],
  'one-short': ['stops', 'stop', 'one square short'],
  'extra-output': ['prints', 'print', 'more than was asked for'],
  'wrong-prompt': ['uses', 'use', 'the wrong prompt'],
  'did-not-ask': ['ends', 'end', 'the program too early'],
  'did-not-end': ['asks', 'ask', 'for input instead of ending'],
  'no-nemo': ['finishes', 'finish', 'without Nemo'],
  'too-many-moves': ['takes', 'take', 'too many moves'],
  'too-many-looks': ['inspects', 'inspect', 'too many squares'],
  'wrong-result': ['returns', 'return', 'a wrong result'],
  'check-fails': ['fails', 'fail', "the lesson's own check"],
  'idea-not-used': ['does', 'do', 'without the idea of the lesson'],
  'idea-ruled-out': ['uses', 'use', 'something that the lesson rules out'],
  'too-many-statements': ['writes', 'write', 'too many statements'],
  'lost-race': ['loses', 'lose', 'the race'],
  'lost-lives': ['loses', 'lose', 'every life'],
  'pearls-left': ['leaves', 'leave', 'pearls behind'],
  'left-game': ['ends', 'end', 'before the game does'],
  'not-a-maze': handIn('something that is not a maze'),
  'nemo-walled-in': ['walls', 'wall', 'Nemo in'],
  'not-defeated': ['draws', 'draw', 'a maze that the program solves'],
  'other-lines': handIn('other lines than those given'),
  'no-prediction': handIn('no prediction'),
  'wrong-square': ['predicts', 'predict', 'the wrong square'],
  'wrong-lines': ['predicts', 'predict', 'the wrong output'],
};

function deedOf(reason: Reason): Deed {
  switch (reason.kind) {
    case 'unjudged':
      return handIn(UNJUDGED[reason.status] ?? 'work that could not be read');
    case 'wrong-move':
      return ['goes', 'go', `${reason.went} instead of ${reason.wanted}`];
    case 'missing-output':
      return ['fails', 'fail', `to print ${quote(reason.text)}`];
    case 'wrong-world':
      return ['leaves', 'leave', WRONG_WORLDS[reason.aspect]];
    default:
      return DEEDS[reason.kind];
  }
}

export const isMistakeKind = (kind: string): boolean =>
  Object.hasOwn(DEEDS, kind) || ['wrong-move', 'missing-output', 'wrong-world'].includes(kind);

export function headlineOf(count: number, reason: Reason): string {
  const [one, several, ...rest] = deedOf(reason);
  return [plural(count, 'student'), count === 1 ? one : several, ...rest].join(' ');
}
