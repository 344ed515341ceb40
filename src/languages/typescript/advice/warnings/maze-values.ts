import type { Node } from '@babel/types';
import { SIGHTS } from '../../../../engine/world';
import { DIRECTIONS } from '../../../../maze/maze';
import { ABILITIES } from '../../../../program/abilities';
import { quote } from '../../../../program/problem';
import { isCall, unwrap } from '../../compile/syntax-tree';
import { changeTo } from '../mistake';
import { nearestNames } from '../spelling';
import type { LikelyMistake, Subject } from './rule';
import { isCondition, isEquality } from './usage';

/** Each is read again at each comparison, so a variable with more would make a large file slow. */
const MAX_VALUES = 20;

function wrongWord(
  node: Node | null | undefined,
  words: readonly string[],
  lead: string,
): LikelyMistake[] {
  if (node?.type !== 'StringLiteral' || words.includes(node.value)) return [];
  const [meant, other] = nearestNames(node.value, words);
  const message = `${lead} ${words.map((word) => `'${word}'`).join(', ')}, and never ${quote(node.value)}.`;
  const inside = { start: node.start! + 1, end: node.end! - 1 };
  return [{ at: node, message, fix: meant && !other ? changeTo(inside, meant) : undefined }];
}

/** `maze.moveRight(3)` and `maze.move('north')`. */
export function* wrongArguments({ code, kinds }: Subject): Iterable<LikelyMistake> {
  for (const { callee, arguments: given } of code.all('CallExpression')) {
    const name = kinds.abilityOf(callee);
    const [first] = given;
    if (!name || !first) continue;
    if (ABILITIES[name].parameters[0]?.type === 'direction') {
      yield* wrongWord(first, DIRECTIONS, 'A direction is one of');
    } else if (name.startsWith('move')) {
      const message = `${quote(`${name}()`)} always swims one square, whatever is in its brackets. To swim further, call it again or use a loop.`;
      yield { at: first, message };
    }
  }
}

/** `maze.look('up') === 'Shark'` and `if (maze.look('up'))`. */
export function* wrongSights({ code, kinds }: Subject): Iterable<LikelyMistake> {
  const looks = (node: Node | null): boolean => {
    const call = node && unwrap(node);
    const name = call && isCall(call) && kinds.abilityOf(call.callee);
    return !!name && ABILITIES[name].result === 'sight';
  };
  const isSight = (node: Node): boolean => {
    const values = kinds.valuesOf(node);
    return looks(node) || (values.length > 0 && values.length <= MAX_VALUES && values.every(looks));
  };
  const lead = 'What Dory sees is one of';

  for (const node of code.all('BinaryExpression')) {
    const [word, other] =
      node.left.type === 'StringLiteral' ? [node.left, node.right] : [node.right, node.left];
    if (isEquality(node) && word.type === 'StringLiteral' && isSight(other)) {
      yield* wrongWord(word, SIGHTS, lead);
    }
  }
  for (const { discriminant, cases } of code.all('SwitchStatement')) {
    if (isSight(discriminant)) yield* cases.flatMap(({ test }) => wrongWord(test, SIGHTS, lead));
  }
  for (const node of code.all('CallExpression')) {
    if (!looks(node) || !isCondition(code, node)) continue;
    const message = `This gives a word, such as 'water', and any word counts as true. Compare it, as in “… === 'water'”.`;
    yield { at: node, message };
  }
}
