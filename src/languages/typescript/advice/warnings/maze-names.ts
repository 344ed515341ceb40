import { ABILITY_NAMES, notOffered, type AbilityName } from '../../../../program/abilities';
import { quote } from '../../../../program/problem';
import { isMember, lastName } from '../../compile/syntax-tree';
import { nearestNames } from '../spelling';
import type { LikelyMistake, Subject } from './rule';
import { callOf } from './usage';

const GO = '(go|move|swim|step|walk|run)?(to)?';
const THING = '(shell|beeper|ball|token|object)';
/** What learners call an ability when they guess its name, in lower case. */
const GUESSES: [string, AbilityName][] = [
  [`${GO}(left|west)`, 'moveLeft'],
  [`${GO}(right|east)`, 'moveRight'],
  [`${GO}(up|north)`, 'moveUp'],
  [`${GO}(down|south)`, 'moveDown'],
  ['go|swim|step|walk', 'move'],
  ['(go|move|swim|step|walk)(forwards?|ahead)?|forwards|fd|advance', 'forward'],
  ['(turn|rotate)?left', 'turnLeft'],
  ['(turn|rotate)?right', 'turnRight'],
  ['(get)?(facing|heading|direction)', 'getFacing'],
  [`(take|pick|pickup|collect|grab)${THING}?`, 'takeShell'],
  [`(put|putdown|drop|place)${THING}?`, 'putShell'],
  ['paint(corner|square)|setcolou?r', 'paint'],
  ['(get)?(corner)?colou?r(here)?', 'colorHere'],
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
/** The tests of Karel and Reeborg, the ability that answers each, and what to compare that with. */
const ROBOT_TESTS: [string, AbilityName, string][] = [
  ['frontis(clear|blocked)|wallinfront', 'lookAhead', "=== 'water'"],
  ['leftis(clear|blocked)|wallonleft', 'lookLeft', "=== 'water'"],
  ['rightis(clear|blocked)|wallonright', 'lookRight', "=== 'water'"],
  [`(no)?${THING}s?(present|here)|nexttoabeeper`, 'shellsHere', '> 0'],
  [`(no|any)?${THING}sin(beeper)?bag|carries${THING}`, 'shellsInBag', '> 0'],
  ['(is|not)?facing(north|south|east|west|up|down|left|right)', 'getFacing', "=== 'up'"],
  ['(corner)?colou?ris(not)?', 'colorHere', "=== 'red'"],
];

function rowsFor<Row extends [string, ...unknown[]]>(name: string, table: Row[]): Row[] {
  const word = name.toLowerCase().replaceAll('_', '');
  return table.filter(([pattern]) => new RegExp(`^(${pattern})$`).test(word));
}

/** The ability that a wrong name most likely means. Of several, one that is on offer. */
export function abilityMeant(name: string, offered: Subject['offered']): AbilityName | null {
  const [nearest, other] = nearestNames(name, ABILITY_NAMES) as AbilityName[];
  const guesses = rowsFor(name, GUESSES).map(([, ability]) => ability);
  if (nearest && !other) guesses.push(nearest);
  return guesses.find((ability) => offered.includes(ability)) ?? guesses[0] ?? null;
}

/** For a name such as `frontIsClear`, which no ability can simply replace. */
export function adviceOnTest(name: string, offered: Subject['offered']): string | null {
  const [[, ability, comparison] = []] = rowsFor(name, ROBOT_TESTS);
  if (!ability || !offered.includes(ability)) return null;
  return `Use ${quote(`maze.${ability}()`)} and compare its answer, as in ${quote(`maze.${ability}() ${comparison}`)}.`;
}

function unknownName(
  name: string,
  called: boolean,
  offered: Subject['offered'],
): [string, string?] {
  const cause = `The maze has no ${quote(name)}.`;
  const advice = adviceOnTest(name, offered);
  if (advice) return [`${cause} ${advice}`];
  const meant = abilityMeant(name, offered);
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
      const [instead] = rowsFor(name, GUESSES).filter(([, ability]) => offered.includes(ability));
      const pointer = instead ? ` Did you mean ${quote(`maze.${instead[1]}()`)}?` : '';
      const cause = { kind: 'not-offered', name } as const;
      yield { at, message: notOffered(name) + pointer, cause, throws: !!instead };
      continue;
    }

    const called = callOf(code, node) !== null;
    const [message, meant] = unknownName(name, called, offered);
    yield { at, message, meant, cause: { kind: 'not-a-function' }, throws: called };
  }
}
