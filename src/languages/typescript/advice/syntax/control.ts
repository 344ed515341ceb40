import { quote } from '../../../../program/problem';
import { after, before, fixBy, through, type Span } from '../mistake';
import { restOfLine, type Habit, type Token } from './tokens';

function isKeyword({ text, previous, next }: Token, pattern: RegExp): boolean {
  return pattern.test(text) && previous.text !== '.' && next.text !== ':';
}

const missingCondition: Habit = (token) => {
  if (!isKeyword(token, /^(if|while|switch)$/)) return null;
  const { text, previous, next } = token;
  if (next.text !== '{' && !(next.text === '(' && next.next.text === ')')) return null;
  if (text === 'if' && previous.text === 'else') {
    const message =
      '“else if” needs a condition in round brackets. Add one, or write just “else” for every other case.';
    return { at: through(previous, token), message };
  }
  const message = `${quote(text)} needs a condition in round brackets, as in ${quote(`${text} (steps < 3) {`)}.`;
  return { at: token, message };
};

const bareCondition: Habit = (token) => {
  if (!isKeyword(token, /^(if|while|switch|for)$/) || token.next.text === 'await') return null;
  const { text, next } = token;
  const goesOn = /^(&&|\|\||[=!]==?|[<>]=?)$/.test(next.mate?.next.text ?? '');
  if (next.text === '(' && !goesOn) return null;
  const brace = restOfLine(token).find((one) => one.text === '{' && one.within === token.within);
  const part = text === 'for' ? 'first line' : 'condition';
  return {
    at: token,
    message: `The whole ${part} of ${quote(text)} goes inside round brackets: ${quote(`${text} (…) {`)}.`,
    fix: brace && fixBy('Add the brackets', [before(next), '('], [after(brace.previous), ')']),
  };
};

const forParts: Habit = (token) => {
  const open = token.next;
  if (!isKeyword(token, /^for$/) || open.text !== '(' || !open.mate) return null;
  const signs: Token[] = [];
  for (let one = open.next; one !== open.mate; one = one.next) {
    if (one.within !== open) continue;
    if (/^(of|in)$/.test(one.text) || (one.text === ':' && signs.length === 0)) return null;
    if (/^[,;]$/.test(one.text)) signs.push(one);
  }
  const commas = signs.filter(({ text }) => text === ',');
  if (signs.length - commas.length === 2) return null;
  const example = '“for (let i = 0; i < 5; i++)”';
  if (commas.length === 0) {
    const message = `A for loop has three parts, with two semicolons between them, as in ${example}.`;
    return { at: through(token, open.mate), message };
  }
  const changes = commas.map((comma): [Span, string] => [comma, ';']);
  return {
    at: commas[0]!,
    message: `The three parts of a for loop have semicolons between them, not commas, as in ${example}.`,
    fix: signs.length === 2 ? fixBy('Use semicolons', ...changes) : undefined,
  };
};

export const ELSE_WITH_CONDITION =
  '“else” takes no condition. Write “else if (…)”, or remove the condition.';

const elseCondition: Habit = (token, stop) => {
  if (token.text !== 'else' || token.next.text !== '(' || token.next.mate?.next !== stop)
    return null;
  return { at: through(token, token.next.mate), message: ELSE_WITH_CONDITION };
};

/** The token before the block or the single statement that ends with `last`. */
function beforeStatement(last: Token): Token {
  if (last.text === '}') return last.mate?.previous ?? last;
  let token = last.previous;
  while (token.kind !== 'edge' && !/^[;{}]$/.test(token.text)) token = token.previous;
  return token;
}

/** The parser stops at the `else`, but what cut it off from its `if` can be many lines up. */
const elseCutOff: Habit = (token, stop) => {
  if (token !== stop || token.text !== 'else') return null;
  const { previous } = token;
  const afterBlock = previous.text === ';' && previous.previous.text === '}';
  const semicolon = afterBlock ? previous : beforeStatement(previous);
  const afterIf = semicolon.text === ';' && semicolon.previous.mate?.previous.text === 'if';
  if (!afterBlock && !afterIf) return null;
  return {
    at: semicolon,
    message: `This semicolon ends the “if”, so the “else” on line ${token.line} belongs to nothing. Remove the semicolon.`,
    fix: fixBy('Remove the semicolon', [semicolon, '']),
  };
};

const caseColon: Habit = (token, stop) => {
  if (token.text !== 'case' || !token.first || token.next.next !== stop) return null;
  const message = 'A “case” needs a colon after its value, as in “case 1:”.';
  const wrongSign = stop.text === ';' ? stop : after(token.next);
  const sure = stop.first || stop.text === ';' || stop.text === '{';
  return { at: token.next, message, fix: sure ? fixBy('Add “:”', [wrongSign, ':']) : undefined };
};

export const CONTROL_HABITS: Habit[] = [
  missingCondition,
  bareCondition,
  forParts,
  elseCondition,
  elseCutOff,
  caseColon,
];
