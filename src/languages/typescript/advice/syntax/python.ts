import { quote } from '../../../../program/problem';
import { changeTo, through } from '../mistake';
import { endsValue, restOfLine, type Habit, type Token } from './tokens';

const OPERATORS = new Map([
  ['and', '&&'],
  ['or', '||'],
  ['is', '==='],
]);

function isWord({ kind, previous }: Token): boolean {
  return kind === 'word' && previous.text !== '.';
}

const wordOperator: Habit = (token, stop) => {
  const word = token.text.toLowerCase();
  if (!isWord(token) || token !== stop || !endsValue(token.previous)) return null;
  if (word === 'not' && token.next.text === 'in') {
    const message = '“not in” is Python. In TypeScript, write “!list.includes(item)”.';
    return { at: through(token, token.next), message };
  }
  const negated = word === 'is' && token.next.text === 'not';
  const sign = negated ? '!==' : OPERATORS.get(word);
  if (!sign) return null;
  const at = negated ? through(token, token.next) : token;
  const message = `${quote(negated ? 'is not' : token.text)} is Python. In TypeScript, write ${quote(sign)}.`;
  return { at, message, meant: sign };
};

const not: Habit = (token, stop) => {
  if (token.text !== 'not' || !isWord(token) || token.next !== stop) return null;
  if (stop.kind === 'sign' || stop.first) return null;
  // Python's `not a == b` negates the comparison, where `!a == b` would negate only `a`.
  const compares = restOfLine(token).some(({ text }) => /^([=!]==?|[<>]=?|in|is)$/.test(text));
  return {
    at: token,
    message: `“not” is Python. In TypeScript, write ${compares ? '“!(…)” around the test' : '“!”'}.`,
    fix: compares ? undefined : changeTo({ start: token.start, end: stop.start }, '!'),
  };
};

const elif: Habit = (token) => {
  if (!isWord(token) || !/^(elif|elseif|elsif)$/i.test(token.text)) return null;
  if (!token.first && !/^[;}]$/.test(token.previous.text)) return null;
  const message = `TypeScript has no ${quote(token.text)}. Write “else if (…) {”.`;
  return { at: token, message, meant: 'else if' };
};

const def: Habit = (token) => {
  const { text, next: name } = token;
  if (!/^(def|func|fun|fn)$/.test(text) || name.kind !== 'word' || name.first) return null;
  const origin = text === 'def' ? 'is Python' : 'is from another language';
  const message = `${quote(text)} ${origin}. In TypeScript, write ${quote(`function ${name.text}(…) { … }`)}.`;
  const hasBraces = name.next.mate?.next.text === '{';
  return { at: token, message, meant: hasBraces && 'function' };
};

const forIn: Habit = (token) => {
  const name = token.next;
  if (token.text !== 'for' || name.kind !== 'word' || !/^(in|of|,)$/.test(name.next.text))
    return null;
  const { text } = name;
  const header =
    name.next.next.text === 'range'
      ? `for (let ${text} = 0; ${text} < …; ${text}++) {`
      : `for (const ${text} of …) {`;
  const message = `This is Python's for loop. In TypeScript, write “${header}”.`;
  return { at: through(token, name.next), message };
};

const colonBlock: Habit = (token, stop) => {
  if (!isWord(token) || !/^(if|else|while|for|function|class|try|switch)$/.test(token.text))
    return null;
  const line = restOfLine(token);
  const colon = line.find((one) => one.text === ':' && one.within === token.within);
  if (!colon || (colon !== stop && colon !== line.at(-1))) {
    if (token.text !== 'function' || !colon?.next.first) return null;
  }
  const header = /^(if|while|switch|for)$/.test(token.text)
    ? `${token.text} (…)`
    : `${token.text} …`;
  const shape = `${token.text === 'else' ? 'else' : header} { … }`;
  const message = `A colon starts a block in Python, but TypeScript uses braces. Write ${quote(shape)}.`;
  return { at: through(token, colon), message };
};

const hashComment: Habit = (token) => {
  if (token.text !== '#' || token.previous.text === '.') return null;
  const isPrivateName =
    token.next.start === token.end && /^([=:;(]|in)$/.test(token.next.next.text);
  if (isPrivateName && !token.next.next.first) return null;
  const message = '“#” starts a comment in Python. In TypeScript, a comment starts with “//”.';
  return { at: token, message, meant: '//' };
};

const formatString: Habit = (token, stop) => {
  if (token.text !== 'f' || token.next !== stop || stop.kind !== 'string') return null;
  const message = 'f"…" is Python. In TypeScript, join the parts with “+”, as in "Row " + row.';
  return { at: through(token, stop), message };
};

const library: Habit = (token) => {
  const line = token.first ? restOfLine(token).map(({ text }) => text) : [];
  const isImport =
    line[0] === 'from' ? line[2] === 'import' : line[0] === 'import' && line.length === 2;
  if (!isImport) return null;
  const message =
    "Python's libraries are not part of TypeScript. Remove this line: the maze needs no import.";
  return { at: through(token, token.next), message };
};

export const PYTHON_HABITS: Habit[] = [
  hashComment,
  elif,
  def,
  forIn,
  colonBlock,
  wordOperator,
  not,
  formatString,
  library,
];
