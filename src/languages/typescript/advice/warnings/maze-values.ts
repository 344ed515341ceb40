import type { Node } from '@babel/types';
import { SIGHTS } from '../../../../engine/world';
import { readColor } from '../../../../maze/colors';
import { DIRECTIONS } from '../../../../maze/maze';
import { ABILITIES, type AbilityName } from '../../../../program/abilities';
import { quote } from '../../../../program/problem';
import { isCall, isMember, unwrap } from '../../compile/syntax-tree';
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

/** `maze.move('way')`, where `way` is a variable. */
function quotedVariable(node: Node, name: AbilityName, { scopes }: Subject): LikelyMistake | null {
  if (node.type !== 'StringLiteral' || !scopes.lookUp(node.value, node)) return null;
  const text = node.value;
  const takesWay = ABILITIES[name].parameters[0]?.type === 'direction';
  const isWrong = takesWay
    ? !DIRECTIONS.some((way) => way === text)
    : name === 'paint' && !readColor(text);
  const message = `In quotes, ${quote(text)} is only text. To use the variable, remove the quotes.`;
  return isWrong ? { at: node, message, meant: text } : null;
}

/** What these do once, whatever is in their brackets. */
const ONCE: Partial<Record<AbilityName, string>> = {
  turnLeft: 'makes one quarter turn',
  turnRight: 'makes one quarter turn',
  takeShell: 'takes one shell',
  putShell: 'puts down one shell',
};

/** `maze.moveRight(3)`, `maze.move('north')`, and Karel's `maze.move()`. */
export function* wrongArguments(subject: Subject): Iterable<LikelyMistake> {
  const { code, kinds, offered } = subject;
  for (const { callee, arguments: given } of code.all('CallExpression')) {
    const name = kinds.abilityOf(callee);
    const [first] = given;
    const isKarels = name === 'move' && !first && offered.includes(name);
    if (isKarels && offered.includes('forward') && isMember(callee)) {
      const message = `“move” needs a direction, as in “maze.move('up')”. To swim the way that Dory faces, write “maze.forward()”.`;
      yield { at: callee.property, message, meant: 'forward' };
    }
    if (!name || !first) continue;
    const quoted = quotedVariable(first, name, subject);
    if (quoted) {
      yield quoted;
    } else if (ABILITIES[name].parameters[0]?.type === 'direction') {
      yield* wrongWord(first, DIRECTIONS, 'A direction is one of');
    } else if (name.startsWith('move') || name === 'forward') {
      const message = `${quote(`${name}()`)} always swims one square, whatever is in its brackets. To swim further, call it again or use a loop.`;
      yield { at: first, message };
    } else if (ONCE[name]) {
      const message = `${quote(`${name}()`)} always ${ONCE[name]}, whatever is in its brackets. For more, call it again or use a loop.`;
      yield { at: first, message };
    }
  }
}

/** The abilities that answer with one of a few words, by the type of their result. */
const ANSWERS = [
  { result: 'sight', words: SIGHTS, lead: 'What Dory sees is one of', example: 'water' },
  { result: 'facing', words: DIRECTIONS, lead: 'The way that Dory faces is one of', example: 'up' },
] as const;

/** `maze.look('up') === 'Shark'`, `maze.getFacing() === 'north'` and `if (maze.look('up'))`. */
export function* wrongAnswers(subject: Subject): Iterable<LikelyMistake> {
  for (const answer of ANSWERS) yield* wrongUses(answer, subject);
}

function* wrongUses(
  { result, words, lead, example }: (typeof ANSWERS)[number],
  { code, kinds }: Subject,
): Iterable<LikelyMistake> {
  const asks = (node: Node | null): boolean => {
    const call = node && unwrap(node);
    const name = call && isCall(call) && kinds.abilityOf(call.callee);
    return !!name && ABILITIES[name].result === result;
  };
  const isAnswer = (node: Node): boolean => {
    const values = kinds.valuesOf(node);
    return asks(node) || (values.length > 0 && values.length <= MAX_VALUES && values.every(asks));
  };

  for (const node of code.all('BinaryExpression')) {
    const [word, other] =
      node.left.type === 'StringLiteral' ? [node.left, node.right] : [node.right, node.left];
    if (isEquality(node) && word.type === 'StringLiteral' && isAnswer(other)) {
      yield* wrongWord(word, words, lead);
    }
  }
  for (const { discriminant, cases } of code.all('SwitchStatement')) {
    if (isAnswer(discriminant)) yield* cases.flatMap(({ test }) => wrongWord(test, words, lead));
  }
  for (const node of code.all('CallExpression')) {
    if (!asks(node) || !isCondition(code, node)) continue;
    const message = `This gives a word, such as '${example}', and any word counts as true. Compare it, as in “… === '${example}'”.`;
    yield { at: node, message };
  }
}
