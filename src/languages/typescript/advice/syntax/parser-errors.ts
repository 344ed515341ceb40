import type { ParseError } from '@babel/parser';
import { quote } from '../../../../program/problem';
import { fixBy, type Mistake } from '../mistake';
import { endsValue, type Token } from './tokens';

const DECLARES = /^(let|const|var)$/;
const NOT_A_VARIABLE =
  'Only a variable can be given a value, with its name on the left of “=”. To compare two values, write “===”.';
const ONE_DEFAULT = 'A file can have only one “export default”. Remove it from the other function.';

/** By the parser's reason code. */
const MESSAGES: Record<string, string> = {
  DeclarationMissingInitializer:
    'A “const” needs its value at once, as in “const size = 3”. Use “let” to give the value later.',
  DuplicateDefaultExport: ONE_DEFAULT,
  IllegalBreakContinue:
    '“break” and “continue” work only inside a loop, and “break” in a switch too. To leave a function, use “return”.',
  IllegalReturn:
    'This “return” is outside any function. Check for a “}” above that ends the function too early.',
  InvalidLhs: NOT_A_VARIABLE,
  InvalidParenthesizedAssignment: NOT_A_VARIABLE,
  MultipleDefaultsInSwitch: 'A switch can have only one “default”. Remove one of them.',
  NumberIdentifier:
    'A letter cannot come straight after a number. Start a name with a letter, and multiply with “*”.',
  ParamDupe: 'Two parameters have this same name. Give each its own.',
  StrictOctalLiteral: 'A number cannot start with an extra 0. Remove it.',
  UnexpectedImportExport:
    '“import” and “export” cannot be inside a function or a block. Move this out to the top level of the file.',
  UnexpectedLexicalDeclaration:
    'A variable made here needs braces around it. Put “{ … }” around the body.',
};

/** By the word at which the parser stopped. */
const MISPLACED = new Map([
  [
    'else',
    'This “else” has no “if” just before it. Put braces around all that the “if” does, and “else” straight after the “}”.',
  ],
  ['case', 'This “case” is not directly inside a switch. Check the braces above it.'],
]);

function redeclared(name: Token): Mistake {
  const { previous: keyword, next } = name;
  const cause = `There is already something called ${quote(name.text)} here.`;
  if (!DECLARES.test(keyword.text)) return { at: name, message: `${cause} Choose another name.` };
  const advice =
    next.text === '='
      ? `To change it, leave out ${quote(keyword.text)}; for a new variable, choose another name.`
      : 'Choose another name.';
  return { at: name, message: `${cause} ${advice}` };
}

function missingSign({ kind, previous, within, first }: Token, expected?: string): string {
  const besideText = [kind, previous.kind].some((one) => one === 'string' || one === 'template');
  const inList = expected === ',';
  // In an array or an object, strings usually stand side by side as items.
  if (besideText && (inList ? within?.text === '(' : !first)) {
    return `To join them into one text, put “+” between them.${inList ? ' If they are separate values, put a comma.' : ''}`;
  }
  return `Check for ${inList ? 'a comma' : 'a semicolon, a dot'} or a sign such as “+”.`;
}

function unexpected(stop: Token, error: ParseError): Mistake {
  const { previous, next } = stop;
  // With no name after it, `let` is itself taken for a name.
  if (stop.text === 'let' && next.kind !== 'word') return unexpected(next, error);
  if (stop.kind === 'edge') {
    return {
      at: previous,
      message: `The code ends too early. Finish what comes after ${quote(previous.text)}.`,
    };
  }
  if (DECLARES.test(previous.text) || previous.text === 'function') {
    const message =
      stop.kind === 'word'
        ? `${quote(stop.text)} is a word that TypeScript keeps for itself. Choose another name.`
        : `${quote(previous.text)} must be followed by a name that starts with a letter.`;
    return { at: stop, message };
  }
  if (DECLARES.test(previous.previous.text) && stop.kind === 'word' && next.text === '=') {
    const joined = stop.text[0]!.toUpperCase() + stop.text.slice(1);
    const message = `A name cannot have a space in it. Write ${quote(previous.text + joined)}.`;
    return {
      at: stop,
      message,
      fix: fixBy('Join the words', [{ start: previous.end, end: stop.end }, joined]),
    };
  }
  if (previous.kind === 'sign' && !endsValue(previous) && !/^[;{}()[]$/.test(previous.text)) {
    const message = `Something is missing after ${quote(previous.text)}. Add the name or value that belongs there.`;
    return { at: previous, message };
  }
  const expected = /expected "(\w+|=>|.)"/.exec(error.message)?.[1];
  if (endsValue(previous) && (stop.kind !== 'sign' || (stop.first && expected === ','))) {
    const message = `Something is missing between ${quote(previous.text)} and ${quote(stop.text)}. ${missingSign(stop, expected)}`;
    return { at: stop.first ? previous : stop, message };
  }
  const advice = expected
    ? `Check whether ${quote(expected)} belongs here.`
    : 'Check this line for something missing or extra.';
  return { at: stop, message: `${quote(stop.text)} was not expected here. ${advice}` };
}

/** The parser's own complaint in plain words, for a mistake that is no known habit. */
export function explainParserError(error: ParseError, stop: Token): Mistake {
  if (error.reasonCode === 'VarRedeclaration') return redeclared(stop);
  const named = DECLARES.test(stop.previous.text) ? undefined : MISPLACED.get(stop.text);
  const message = MESSAGES[error.reasonCode] ?? named;
  if (!message) return unexpected(stop, error);
  return { at: stop.first && error.pos < stop.start ? stop.previous : stop, message };
}
