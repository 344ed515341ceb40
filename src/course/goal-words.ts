// The words for a wrong final world and for a wrong result of a call.
import { describeSquare, neighbour } from '../maze/maze';
import { plural } from '../program/problem';
import type { AnswerMistake } from './mistake';
import type { Mismatch, WorldAspect } from './target';

const pile = (count: number): string => (count === 0 ? 'no shells' : plural(count, 'shell'));
const coat = (color: string): string => color || 'not painted';

export function describeMismatch(it: Mismatch): string {
  const square = describeSquare(it.at);
  switch (it.aspect) {
    case 'shells':
      return `In the end, the square at ${square} has ${pile(it.got)}, but it should have ${pile(it.wanted)}.`;
    case 'paint':
      return `In the end, the square at ${square} is ${coat(it.got)}, but it should ${it.wanted ? `be ${it.wanted}` : 'have no paint'}.`;
    case 'walls':
      return `In the end, there is ${it.isWanted ? 'no' : 'a'} wall between ${square} and ${describeSquare(neighbour(it.at, it.side))}, but there should be ${it.isWanted ? 'one' : 'none'}.`;
    case 'position':
      return `Dory ended at ${square}, but she should end at ${describeSquare(it.wanted)}.`;
    case 'facing':
      return `Dory ended facing ${it.got}, but she should face ${it.wanted}.`;
  }
}

/** `line` names the line that last changed it, if one did. */
export function describeLastChange({ aspect }: Mismatch, line: string | null): string {
  if (aspect === 'position') return line ? `Her last move was on ${line}.` : 'She never moved.';
  if (aspect === 'facing') return line ? `She last turned on ${line}.` : 'She never turned.';
  if (aspect === 'walls') return line ? `It was built on ${line}.` : 'No line built it.';
  return line ? `It was last changed on ${line}.` : 'No line changed it.';
}

const ASPECT_WORDS: Record<WorldAspect, string> = {
  shells: 'the shells',
  paint: 'the paint',
  walls: 'the walls',
  position: "Dory's square",
  facing: "Dory's heading",
};

/** Goes above a target, which shows all that does not count as it starts. */
export function targetCaption(match: readonly WorldAspect[]): string {
  const aspects = new Intl.ListFormat('en-GB').format(match.map((it) => ASPECT_WORDS[it]));
  return `How ${aspects} should end`;
}

export function describeResult(
  { got, wanted, slip }: Extract<AnswerMistake, { kind: 'wrong-result' }>,
  call: string,
): string {
  if (got === null) return `${call} stopped to ask for a line, but it should return ${wanted}.`;
  const plain = `${call} returned ${got}, but it should return ${wanted}.`;
  const nothing = `${call} returned nothing, but it should return ${wanted}.`;
  switch (slip) {
    case 'printed':
      return `${nothing} It printed something, but printing does not return a value. Make sure that it reaches a “return” with the value.`;
    case 'nothing':
      return `${nothing} Usually this means that the function reached its end without meeting a “return”. Make sure that a “return” with a value runs in this call.`;
    case 'is-text':
      return `${plain} The quotes mean that it returned text, and the result should not be text.`;
    case 'is-not-text':
      return `${plain} The quotes mean that the result should be text.`;
    case undefined:
      return plain;
  }
}
