import { quote } from '../../../../program/problem';
import { changeTo, fixBy, through, type Mistake } from '../mistake';
import { isInClass, restOfLine, type Habit, type Token } from './tokens';

const TYPES: [RegExp, string][] = [
  [/^(int|long|short|byte|float|double|number|Integer|Double)$/, 'number'],
  [/^(boolean|bool|Boolean)$/, 'boolean'],
  [/^(String|string|char|Character)$/, 'string'],
  [/^void$/, 'void'],
];
const MODIFIER = /^(public|private|protected|static|final)$/;
const NOT_A_NAME = /^(in|of|as|is|and|or|not|instanceof|extends|implements|satisfies|from)$/;

interface Declaration {
  start: Token;
  /** The type as TypeScript spells it. */
  type: string;
  name: Token;
}

/** Reads `static int[] counts`, which is a type and then a name. */
function readDeclaration(start: Token): Declaration | null {
  let token = start;
  while (MODIFIER.test(token.text)) token = token.next;
  const known = TYPES.find(([pattern]) => pattern.test(token.text))?.[1];
  if (token.kind !== 'word' || !(known || /^[A-Z]/.test(token.text))) return null;
  let type = known ?? token.text;
  let name = token.next;
  if (name.text === '<') {
    const end = restOfLine(name).find((one) => one.text === '>' && one.next.kind === 'word');
    if (!end) return null;
    name = end.next;
  }
  for (; name.text === '[' && name.next.text === ']'; name = name.next.next) type += '[]';
  const isName = name.kind === 'word' && !name.first && !NOT_A_NAME.test(name.text);
  return isName && (name.next.first || /^[=;,:()[]$/.test(name.next.text))
    ? { start, type, name }
    : null;
}

function method({ start, type, name }: Declaration): Mistake {
  const at = through(start, name);
  const inClass = isInClass(start);
  const header = `${inClass ? '' : 'function '}${name.text}`;
  const message = `This is how Java starts a method. In TypeScript, write ${quote(`${header}(…): ${type} {`)}.`;
  const opener = name.next;
  const fix = changeTo(at, header);
  for (const token of restOfLine(opener)) {
    const startsParameter = token.within === opener && /^[(,]$/.test(token.previous.text);
    const parameter = startsParameter && readDeclaration(token);
    if (parameter) fix.edits.push(...variable(parameter).fix!.edits);
  }
  return { at, message, fix };
}

function variable({ start, type, name }: Declaration): Mistake {
  const at = through(start, name);
  const inFor = start.within?.previous.text === 'for' && start.within.text === '(';
  if (inFor && name.next.text === ':') {
    const header = `const ${name.text} of`;
    const message = `This is Java's loop over a list. In TypeScript, write ${quote(`for (${header} …)`)}.`;
    return { at, message, fix: changeTo(through(start, name.next), header) };
  }
  const declared = /^(let|const|var)$/.test(start.previous.text);
  if (declared || (start.within?.text === '(' && !inFor) || isInClass(start)) {
    const typed = `${name.text}: ${type}`;
    const message = `The type goes first in Java, but after the name in TypeScript. Write ${quote(typed)}.`;
    return { at, message, fix: changeTo(at, typed) };
  }
  const made = `${start.text === 'final' ? 'const' : 'let'} ${name.text}`;
  const message = `This is how Java makes a variable. In TypeScript, write ${quote(made)}, with no type in front.`;
  return { at, message, fix: changeTo(at, made) };
}

const typeFirst: Habit = (token, stop) => {
  const declaration = readDeclaration(token);
  if (!declaration || (['.', ':'].includes(token.previous.text) && !token.first)) return null;
  const { name } = declaration;
  if (name.next.text !== '(') return variable(declaration);
  // `void swim()` is also an expression, unless a body follows.
  const isExpression = token.text === 'void' && name.next.mate?.next.text !== '{';
  return isExpression && stop.start > (name.next.mate?.start ?? 0) ? null : method(declaration);
};

const modifier: Habit = (token) => {
  if (!MODIFIER.test(token.text) || token.within?.text === '(' || isInClass(token)) return null;
  if (!/^(class|function|let|const|var|static)$/.test(token.next.text)) return null;
  return {
    at: token,
    message: `${quote(token.text)} is not used here in TypeScript, as it is in Java. Remove it.`,
    fix: fixBy(`Remove ${quote(token.text)}`, [{ start: token.start, end: token.next.start }, '']),
  };
};

const cast: Habit = ({ text, next: type, mate }) => {
  if (text !== '(' || type.next !== mate || !/^(int|long|double|float)$/.test(type.text))
    return null;
  const message = `${quote(`(${type.text})`)} is Java. TypeScript has one kind of number: to get a whole one, use “Math.floor(…)”.`;
  return { at: type, message };
};

const listInBraces: Habit = (token) => {
  const { text, previous, next, mate } = token;
  const isList = /^(number|string)$/.test(next.kind) && /^[,}]$/.test(next.next.text);
  if (text !== '{' || previous.text !== '=' || !isList || !mate) return null;
  return {
    at: token,
    message: 'A list goes in square brackets in TypeScript, as in “[1, 2, 3]”.',
    fix: fixBy('Use square brackets', [token, '['], [mate, ']']),
  };
};

const library: Habit = (token) => {
  if (!/^import javax?$/.test(`${token.text} ${token.next.text}`)) return null;
  const message =
    "Java's libraries are not part of TypeScript. Remove this line: the maze needs no import.";
  return { at: through(token, token.next), message };
};

export const JAVA_HABITS: Habit[] = [typeFirst, modifier, cast, listInBraces, library];
