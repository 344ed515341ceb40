import { quote } from '../../../../program/problem';
import { through } from '../mistake';
import { endsValue, type Habit } from './tokens';

/** Two signs, which may have a space between them, and the one sign that was meant. */
const MEANT = new Map([
  ['= <', '<='],
  ['= >', '>='],
  ['< =', '<='],
  ['> =', '>='],
  ['< ==', '<='],
  ['<= =', '<='],
  ['>= =', '>='],
  ['== <', '<='],
  ['== >', '>='],
  ['< >', '!=='],
  ['= =', '==='],
  ['=== =', '==='],
  ['! =', '!=='],
  ['& &', '&&'],
  ['| |', '||'],
  ['+ =', '+='],
  ['- =', '-='],
  ['- >', '=>'],
]);

const twoSigns: Habit = (token, stop) => {
  const { text, previous, next } = token;
  const meant = MEANT.get(`${text} ${next.text}`);
  if (!meant || !endsValue(previous)) return null;
  // `= <T>(…) =>` and `Set<string> =` are right, and then the parser gets past them.
  const isGeneric = next.text === '<' && /^(>|,|extends)$/.test(next.next.next.text);
  if (isGeneric || (text === '>' && next !== stop)) return null;
  const at = through(token, next);
  if (text === '<' && next.text === '>' && next.next.text === '(') {
    return { at, message: 'An empty “<>” is Java. In TypeScript, leave it out.' };
  }
  const typed = `${text}${next.start > token.end ? ' ' : ''}${next.text}`;
  const message = `TypeScript has no ${quote(typed)}. Write ${quote(meant)}, in that order and with no space.`;
  return { at, message, meant };
};

export const BACKWARD_ARROW = '“=>” makes a function. For “greater than or equal to”, write “>=”.';

const backwardArrow: Habit = (token, stop) => {
  if (token.text !== '=>' || token !== stop || token.next.text === '{') return null;
  if (token.previous.mate?.previous.previous.text === 'function') return null;
  return { at: token, message: BACKWARD_ARROW, meant: '>=' };
};

const halfComparison: Habit = (token, stop) => {
  // After a “<” the parser reads on, in the hope of a type.
  const stopped = token === stop || (token.text === '<' && token.next.next.text !== '>');
  if (!stopped || !/^(&&|\|\|)$/.test(token.previous.text)) return null;
  if (!/^([=!]==?|[<>]=?)$/.test(token.text)) return null;
  const message = `Each side of ${quote(token.previous.text)} must be a whole test. Name the value again, as in “n > 0 && n < 5”.`;
  return { at: token, message };
};

export const OPERATOR_HABITS: Habit[] = [twoSigns, backwardArrow, halfComparison];
