import { ABILITY_NAMES, notOffered, type AbilityName } from '../../../../program/abilities';
import { quote } from '../../../../program/problem';
import { isMember, lastName } from '../../compile/syntax-tree';
import { nearestNames } from '../spelling';
import type { LikelyMistake, Subject } from './rule';
import { callOf } from './usage';

const GO = '(go|move|swim|step|walk|run)?(to)?';
/** What learners call an ability when they guess its name, in lower case. */
const GUESSES: [string, AbilityName][] = [
  [`${GO}(left|west)`, 'moveLeft'],
  [`${GO}(right|east)`, 'moveRight'],
  [`${GO}(up|north)`, 'moveUp'],
  [`${GO}(down|south)`, 'moveDown'],
  ['go|swim|step|walk', 'move'],
  ['(get)?(maze)?(width|(num|number)?(of)?(cols|columns))', 'getWidth'],
  ['(get)?(maze)?(height|(num|number)?(of)?rows)', 'getHeight'],
  ['(get)?(dory|current)?(row|y)', 'getRow'],
  ['(get)?(dory|current)?(col|column|x)', 'getColumn'],
  ['(get)?nemo(row|y)', 'getNemoRow'],
  ['(get)?nemo(col|column|x)', 'getNemoColumn'],
  [
    '(is|has)?(done|finished|over|won|solved|completed?|found|foundnemo|atnemo|nemofound)',
    'isDone',
  ],
  ['(get)?(square|cell|tile)(at)?', 'squareAt'],
  ['paint|colou?r|highlight', 'mark'],
];
/** Guesses that `look` answers, though not under that name alone. */
const QUESTIONS =
  /^(look|see|peek|check|sense|can(move|go|swim)|is(wall|shark|jelly|block|free|open|clear))/i;

/** The ability that a wrong name most likely means. */
export function abilityMeant(name: string): AbilityName | null {
  const word = name.toLowerCase().replaceAll('_', '');
  const guessed = GUESSES.find(([pattern]) => new RegExp(`^(${pattern})$`).test(word))?.[1];
  const [nearest, other] = nearestNames(name, ABILITY_NAMES) as AbilityName[];
  return guessed ?? (other ? null : (nearest ?? null));
}

function unknownName(
  name: string,
  called: boolean,
  offered: Subject['offered'],
): [string, string?] {
  const cause = `The maze has no ${quote(name)}.`;
  const meant = abilityMeant(name);
  if (meant && offered.includes(meant)) {
    const capitals = meant.toLowerCase() === name.toLowerCase() ? ' Capital letters matter.' : '';
    return [
      `${cause} Did you mean ${quote(`maze.${meant}()`)}?${capitals}`,
      called ? meant : `${meant}()`,
    ];
  }
  if (QUESTIONS.test(name) && offered.includes('look')) {
    return [`${cause} To see what is next to Dory, use “maze.look('left')” with any direction.`];
  }
  return [`${cause} You can use: ${offered.join(', ')}.`];
}

/** `maze.moveright()`, `maze.goLeft()`, and abilities that the lesson does not offer. */
export function* wrongMazeNames({ code, kinds, offered }: Subject): Iterable<LikelyMistake> {
  for (const node of code.all('MemberExpression', 'OptionalMemberExpression')) {
    const name = lastName(node);
    if (!name || name in {} || offered.includes(name as AbilityName)) continue;
    if (!isMember(node) || kinds.of(node.object) !== 'maze' || kinds.isAdded(node)) continue;
    const at = node.property;
    if (kinds.abilityOf(node)) {
      yield { at, message: notOffered(name), cause: { kind: 'not-offered', name } };
      continue;
    }

    const called = callOf(code, node) !== null;
    const [message, meant] = unknownName(name, called, offered);
    yield { at, message, meant, cause: { kind: 'not-a-function' }, throws: called };
  }
}
