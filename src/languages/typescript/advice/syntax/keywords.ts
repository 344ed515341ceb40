import { quote } from '../../../../program/problem';
import { fixBy } from '../mistake';
import { nearestNames } from '../spelling';
import { isInClass, type Habit, type Token } from './tokens';

const BEFORE_BRACKETS = ['if', 'while', 'for', 'switch', 'function', 'catch'];
const BEFORE_BRACE = ['else', 'do', 'try', 'finally'];
const BEFORE_WORD =
  'let const var function return class new else export default import case of'.split(' ');

/** One letter from a keyword, yet no slip. */
const OTHER_WORDS = ['get', 'set', 'not', 'int'];

/** The keywords that would have let the parser get past `stop`. */
function keywordsThatFit({ next }: Token, stop: Token): string[] {
  if (next.text === '(') {
    const hasParts = stop.within === next && /^(let|const|var|;)$/.test(stop.text);
    if (hasParts || (stop.within === next && /^(let|const|var)$/.test(next.next.text)))
      return ['for'];
    return next.mate?.next === stop && stop.kind !== 'edge' && !stop.first ? BEFORE_BRACKETS : [];
  }
  if (next !== stop || stop.first) return [];
  if (stop.text === '{') return BEFORE_BRACE;
  return stop.kind === 'sign' ? [] : BEFORE_WORD;
}

const misspeltKeyword: Habit = (token, stop) => {
  if (token.kind !== 'word' || token.previous.text === '.') return null;
  if ([...BEFORE_BRACKETS, ...BEFORE_BRACE, ...BEFORE_WORD, ...OTHER_WORDS].includes(token.text))
    return null;
  const afterExport = token === stop && token.previous.text === 'export';
  const keywords = afterExport ? BEFORE_WORD : keywordsThatFit(token, stop);
  const [keyword, other] = nearestNames(token.text, keywords);
  if (!keyword || other) return null;
  const message = `${quote(token.text)} is not a word of TypeScript. Did you mean ${quote(keyword)}? Spelling and capitals matter.`;
  return { at: token, message, meant: keyword };
};

const missingFunction: Habit = (token, stop) => {
  const { kind, text, previous, next } = token;
  if (kind !== 'word' || !(token.first || previous.text === 'default')) return null;
  if (next.text !== '(' || next.mate?.next !== stop || stop.text !== '{') return null;
  if ([...BEFORE_BRACKETS, 'else'].includes(text)) return null;
  const message = `To make a function, write “function” in front: ${quote(`function ${text}(…) {`)}. A call has no “{” after it.`;
  return { at: token, message };
};

const keywordInClass: Habit = (token) => {
  const { text, previous, next: name } = token;
  if (!/^(function|let|const|var)$/.test(text) || name.first || !isInClass(token)) return null;
  const startsMember =
    (token.first && previous.text !== '=') ||
    /^([;{}]|public|private|protected|static|readonly|async)$/.test(previous.text);
  if (!startsMember || (name.kind !== 'word' && name.text !== '#')) return null;
  const member = text === 'function' ? 'method' : 'field';
  return {
    at: token,
    message: `Inside a class, a ${member} starts with its name. Remove ${quote(text)}.`,
    fix: fixBy(`Remove ${quote(text)}`, [{ start: token.start, end: name.start }, '']),
  };
};

export const KEYWORD_HABITS: Habit[] = [keywordInClass, misspeltKeyword, missingFunction];
