import { parse, type ParseError } from '@babel/parser';
import type { SyntaxFault } from '../compile/parse';
import type { Problem } from '../../../program/problem';
import { placeAt, toProblem, type Mistake } from './mistake';
import { findUnpairedBracket } from './syntax/brackets';
import { CHARACTER_HABITS } from './syntax/characters';
import { CONTROL_HABITS } from './syntax/control';
import { JAVA_HABITS } from './syntax/java';
import { KEYWORD_HABITS } from './syntax/keywords';
import { OPERATOR_HABITS } from './syntax/operators';
import { explainParserError } from './syntax/parser-errors';
import { PYTHON_HABITS } from './syntax/python';
import { findRunawayComment, findUnclosedText } from './syntax/quotes';
import { tokenize, type Token, type Tokens } from './syntax/tokens';

/** Where two start at the same token, the earlier one here wins. */
const HABITS = [
  ...CHARACTER_HABITS,
  ...PYTHON_HABITS,
  ...KEYWORD_HABITS,
  ...JAVA_HABITS,
  ...CONTROL_HABITS,
  ...OPERATOR_HABITS,
];

/** In tokens. It keeps a file that is all one line quick. */
const MAX_LOOK_BACK = 60;

/** A parser that recovers forgets the errors that it got past, once it meets one that it cannot. */
function firstError({ text, error }: SyntaxFault): ParseError {
  try {
    parse(text.replace(/\bawait\b/g, '     '), { sourceType: 'module', plugins: ['typescript'] });
  } catch (thrown) {
    if (!(thrown instanceof SyntaxError)) throw thrown;
    const found = thrown as ParseError;
    if (found.syntaxPlugin !== 'typescript' && found.pos < error.pos) return found;
  }
  return error;
}

/** Habits are sought only just before where the parser stopped, so right code is never blamed. */
function findHabit(stop: Token): Mistake | null {
  const suspects = [stop];
  while (suspects.length < MAX_LOOK_BACK && suspects[0]!.previous.kind !== 'edge') {
    suspects.unshift(suspects[0]!.previous);
    const { first, within, previous } = suspects[0]!;
    // A block after Python's colon can parse as a type, and so hide the colon from the parser.
    if (first && within?.text !== '(' && !/^\):$/.test(previous.previous.text + previous.text))
      break;
  }
  // An error about a whole statement or expression is reported at its start.
  if (!stop.next.first) suspects.push(stop.next);
  for (const token of suspects) {
    for (const habit of HABITS) {
      const mistake = habit(token, stop);
      if (mistake) return mistake;
    }
  }
  return null;
}

function findMistake(fault: SyntaxFault, tokens: Tokens): Mistake {
  const lineOf = ({ at }: Mistake): number => placeAt(fault, at.start!).line;
  const error = firstError(fault);
  const stop = tokens.code.find(({ end }) => end > error.pos) ?? tokens.code.at(-1)!;

  const habit = findHabit(stop);
  const text = findUnclosedText(tokens, stop);
  const textIsFirst =
    text && (habit ? text.at.start! < habit.at.start! : lineOf(text) <= stop.line);
  const cause = textIsFirst ? text : habit;

  const bracket = findUnpairedBracket(tokens.code, fault.text);
  // An unclosed quote hides the brackets after it, so only what goes wrong before it can be trusted.
  const trusted = bracket && (!text || (bracket.shownBy ?? stop).start < text.at.start!);
  if (trusted && bracket.wrongFrom < (cause ? lineOf(cause) : stop.line + 1)) {
    return findRunawayComment(tokens) ?? bracket;
  }
  return cause ?? explainParserError(error, stop);
}

/** The first mistake in a file that does not parse. */
export function explainSyntaxFault(fault: SyntaxFault): Problem {
  return toProblem(fault, findMistake(fault, tokenize(fault.text)));
}
