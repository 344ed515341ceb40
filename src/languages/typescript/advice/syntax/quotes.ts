import { quote } from '../../../../program/problem';
import { after, fixBy, LINE_BREAK, type Mistake } from '../mistake';
import { restOfLine, startOfLine, type Token, type Tokens } from './tokens';

const CURLY_END = /[“”‘’](?=[\s)\];,:{]*$)/;

function unclosedString(token: Token): Mistake {
  const mark = token.text[0]!;
  const split = restOfLine(startOfLine(token)).find(
    ({ kind, text, end, next }) =>
      kind === 'string' && /^'.*\w'$/.test(text) && next.kind === 'word' && next.start === end,
  );
  if (split && mark === "'") {
    const message = `The apostrophe ends this text too early. Put double quotes around it, as in "Dory's".`;
    return { at: split, message };
  }
  const wrongEnd = CURLY_END.exec(token.text.slice(0, 500));
  const otherEnd = /^.[^'"]*(['"])[\s)\];,:{]*$/.exec(token.text);
  if (wrongEnd || otherEnd) {
    const start = token.start + (wrongEnd?.index ?? token.text.lastIndexOf(otherEnd![1]!));
    return {
      at: token,
      message:
        `This text starts with ${mark} but ends with ${wrongEnd ? 'a curly quote' : otherEnd![1]}. ` +
        'Use the same straight quote at both ends.',
      fix: fixBy(`End the text with ${mark}`, [{ start, end: start + 1 }, mark]),
    };
  }
  const message = `A quote on this line is never closed. Add ${mark} where the text ends, on the same line.`;
  // Only a single word leaves no doubt about where the text ends.
  const word = /^.\w+(?=\)*(;| \{)?\s*$)/.exec(token.text);
  const end = word && after({ end: token.start + word[0].length });
  const alone = restOfLine(startOfLine(token)).every((t) => t === token || t.kind !== 'string');
  return { at: token, message, fix: end && alone ? fixBy(`Add ${mark}`, [end, mark]) : undefined };
}

/** A template that lacks its end runs on to the next backtick, and every later one is inside out. */
function isRunaway({ kind, text }: Token): boolean {
  const [line, more] = kind === 'template' ? text.split(LINE_BREAK, 2) : [];
  return more !== undefined && /[;){]$/.test(line!.trimEnd());
}

function unclosedTemplate(token: Token, code: Token[]): Mistake {
  const at = code.find(isRunaway) ?? token;
  if (at.within?.kind === 'template' && at.within.line === at.line) {
    const message = `This ${quote('${')} is never closed. Add “}” after the value that goes in the text.`;
    return { at: { start: at.within.end - 2, end: at.within.end }, message };
  }
  return { at, message: 'This backtick quote (`) is never closed. Add ` where the text ends.' };
}

function unclosedComment({ start }: Token): Mistake {
  const message = 'This comment is never closed. Add “*/” where it ends.';
  return { at: { start, end: start + 2 }, message };
}

/** The first quote or comment that is never closed. */
export function findUnclosedText({ code, comments }: Tokens, stop: Token): Mistake | null {
  const template = code.find(
    (token) =>
      token.kind === 'template' && (token.unclosed || (token.next === stop && isRunaway(token))),
  );
  const string = code.find((token) => token.unclosed && token.kind === 'string');
  const comment = comments.find((token) => token.unclosed);
  const findings = [
    template && unclosedTemplate(template, code),
    string && unclosedString(string),
    comment && unclosedComment(comment),
  ].filter((mistake) => mistake !== undefined);
  return findings.sort((a, b) => a.at.start! - b.at.start!)[0] ?? null;
}

/** A comment that ran on to the end of a later one, and took some brackets with it. */
export function findRunawayComment({ comments }: Tokens): Mistake | null {
  const comment = comments.find(({ text }) => /^\/\*[^]*\n[ \t]*\/\*/.test(text));
  return comment ? unclosedComment(comment) : null;
}
