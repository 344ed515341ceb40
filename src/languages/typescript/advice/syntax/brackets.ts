import { quote } from '../../../../program/problem';
import { keptIn } from '../../kept-in';
import { after, fixBy, type Mistake } from '../mistake';
import { closingBlocks, earlyEnd } from './closing-blocks';
import {
  CLOSER_OF,
  depthOf,
  isCloser,
  isOpener,
  restOfLine,
  startOfLine,
  type Token,
} from './tokens';

export interface BracketFinding extends Mistake {
  /** The line on which the text first goes wrong: for a missing `}`, the last line of its block. */
  wrongFrom: number;
  /** The token whose indentation shows the mistake, where one does. */
  shownBy?: Token;
}

const NAMES: Record<string, string> = { '(': 'bracket', '[': 'square bracket', '{': 'brace' };
const OPENER_OF: Record<string, string> = { ')': '(', ']': '[', '}': '{' };

function groupByBracket(code: Token[]): Map<Token | undefined, Token[]> {
  const groups = new Map<Token | undefined, Token[]>();
  for (const token of code.filter((one) => isOpener(one) && one.mate)) {
    keptIn(groups, token.within, () => []).push(token);
  }
  return groups;
}

/** A bracket that lacks its closer takes its parent's, which takes its own parent's, and so on. */
function traceUnclosed(opener: Token, code: Token[]): Token {
  const inside = groupByBracket(code);
  for (;;) {
    const thieves = (inside.get(opener) ?? []).filter(
      (child) => child.text === opener.text && child.mate!.indent < depthOf(child),
    );
    const depth = depthOf(opener);
    const thief = thieves.findLast((child) => child.mate!.indent <= depth);
    if (!thief) return opener;
    opener = thief;
  }
}

/** A closer too many ends its parent early, whose own closer then ends the next one out. */
function traceStray(closer: Token, code: Token[]): Token {
  const inside = groupByBracket(code);
  let { within } = closer;
  for (;;) {
    const { text, start, indent } = closer;
    const owner = inside
      .get(within)
      ?.findLast((one) => one.start < start && one.mate!.text === text && depthOf(one) <= indent);
    if (!closer.first || !owner || owner.mate!.indent <= depthOf(owner)) return closer;
    if (!owner.mate!.first) return closer;
    [closer, within] = [owner.mate!, owner];
  }
}

/** The last token of what is indented under the brace, or null if the indentation says nothing. */
function endOfBlock(opener: Token): Token | null {
  const depth = depthOf(opener);
  let last = opener;
  while (last.next.kind !== 'edge' && (!last.next.first || last.next.indent > depth)) {
    last = last.next;
  }
  return last === opener ? null : last;
}

/** Where an editor has lined up each “}” with the “{” that it took, any of them may be the lost one. */
function otherSuspect(opener: Token, last: Token): string {
  const inner = closingBlocks(opener).at(-1)!;
  return last.text === '}' && inner !== opener && inner.mate!.start <= last.start
    ? ` But if the “}” on line ${inner.mate!.line} was meant for a block further out, it is the “{” on line ${inner.line} that needs one.`
    : '';
}

function unclosed(opener: Token, text: string, knownEnd?: Token): BracketFinding {
  const closer = CLOSER_OF[opener.text]!;
  const cause = `This ${NAMES[opener.text]} ${quote(opener.text)} is never closed.`;
  const last = knownEnd ?? (opener.text === '{' ? endOfBlock(opener) : null);
  if (last && last.line > opener.line) {
    const margin = /^[ \t]*/.exec(text.slice(text.lastIndexOf('\n', opener.start) + 1))![0];
    const [rest] = /^.*/.exec(text.slice(last.end))!;
    const lineEnd = after({ end: last.end + rest.length });
    const lineBreak = text.includes('\r\n') ? '\r\n' : '\n';
    const sure = /^[;}]$/.test(last.text) && depthOf(opener) === opener.indent;
    return {
      at: opener,
      wrongFrom: last.line,
      shownBy: last.next,
      message: `${cause} Going by the indentation, add “}” after line ${last.line}.${otherSuspect(opener, last)}`,
      fix: sure
        ? fixBy(`Add “}” after line ${last.line}`, [lineEnd, `${lineBreak}${margin}}`])
        : undefined,
    };
  }
  const rest = restOfLine(opener);
  const end = rest.at(-1)!;
  const inCondition = /^(if|while|for|switch)$/.test(opener.previous.text);
  const sure =
    opener.text !== '{' &&
    end.text === (inCondition ? '{' : ';') &&
    !rest.slice(1).some((token) => token.text === opener.text && token.next.text !== closer);
  return {
    at: opener,
    wrongFrom: opener.line,
    message: `${cause} Add ${quote(closer)} where its contents end.`,
    fix: sure ? fixBy(`Add ${quote(closer)}`, [after(end.previous), closer]) : undefined,
  };
}

/** The `if`, loop or function that a `}` lines up with, if that has no `{`. */
function bracelessHeader(closer: Token): Token | null {
  if (closer.text !== '}' || !closer.first) return null;
  let start = startOfLine(closer.previous);
  while (start.kind !== 'edge' && start.indent > closer.indent) start = startOfLine(start.previous);
  if (start.kind === 'edge' || start.indent < closer.indent) return null;
  const last = restOfLine(start).at(-1)!;
  const indentsNext = last.next.indent > start.indent;
  return indentsNext && !/^[;{},]$/.test(last.text) ? last : null;
}

function stray(closer: Token): BracketFinding {
  const header = bracelessHeader(closer);
  if (header) {
    return {
      at: header,
      wrongFrom: header.line,
      shownBy: closer,
      message: `The “}” on line ${closer.line} has no “{” to match it. Add “{” at the end of this line.`,
      fix: fixBy('Add “{”', [after(header), ' {']),
    };
  }
  const opener = OPENER_OF[closer.text]!;
  const message = `This ${quote(closer.text)} has nothing to close. Remove it, or add the ${quote(opener)} that it belongs to.`;
  return { at: closer, wrongFrom: closer.line, message };
}

function mismatched(opener: Token, closer: Token): BracketFinding {
  const wanted = CLOSER_OF[opener.text]!;
  const message = `The ${quote(opener.text)} on line ${opener.line} is closed here with ${quote(closer.text)}. It needs ${quote(wanted)}.`;
  return { at: closer, wrongFrom: closer.line, message };
}

/** The first bracket without its other half, placed by the indentation. */
export function findUnpairedBracket(code: Token[], text: string): BracketFinding | null {
  const count = (sign: string): number => code.filter((token) => token.text === sign).length;
  const surplus = (opener: string): number => count(opener) - count(CLOSER_OF[opener]!);
  const closer = code.find((token) => isCloser(token) && !token.mate);
  const { within } = closer ?? code.at(-1)!;
  const opener = within && isOpener(within) ? within : null;

  if (closer && (!opener || surplus(OPENER_OF[closer.text]!) < 0)) {
    const swapped = opener && surplus(opener.text) > 0 && opener.line === closer.line;
    return swapped ? mismatched(opener, closer) : stray(traceStray(closer, code));
  }
  if (!opener) return null;
  const suspect = traceUnclosed(opener, code);
  for (const block of closingBlocks(suspect).reverse()) {
    const end = earlyEnd(block);
    if (end) return unclosed(block, text, end);
  }
  return unclosed(suspect, text);
}
