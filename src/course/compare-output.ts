import { FOUND_NEMO } from '../engine/news';
import type { Trace } from '../program/trace';
import { firstMismatch, quote, type Difference } from './difference';
import type { Goal, Reply } from './lesson';
import { phrasePattern } from './phrases';
import { eventWriting, type TracedReply } from './replies';

interface Piece {
  text: string;
  /** Where it starts in its reply. */
  at: number;
  isPrompt?: boolean;
}

function wordsIn(text: string, pattern: RegExp): Piece[] {
  return [...text.matchAll(pattern)].map((match) => ({ text: match[0], at: match.index }));
}

function linesIn(text: string, ignore: string[], withPrompt: boolean): Piece[] {
  let next = 0;
  const lines = text.split('\n').map((line): Piece => {
    const at = next;
    next += line.length + 1;
    return { text: line, at };
  });
  const prompt = { ...lines.pop()!, isPrompt: true };
  return [...lines.filter((line) => !ignore.includes(line.text)), ...(withPrompt ? [prompt] : [])];
}

function spotTheDifference(got: string, wanted: string): string {
  const squeezed = (text: string): string => text.replace(/\s/g, '');
  if (squeezed(got) === squeezed(wanted)) return ' Only the spaces differ.';
  return got.toLowerCase() === wanted.toLowerCase() ? ' Look at the capital letters.' : '';
}

function describe(got: Piece | undefined, wanted: Piece | undefined): string {
  const line = ({ text }: Piece): string => (text ? quote(text) : 'an empty line');
  if (wanted?.text === FOUND_NEMO) return `Dory should have found Nemo by this point.`;
  if (!got || (got.isPrompt && !wanted?.isPrompt)) {
    return `The program should have printed ${line(wanted!)}, but it did not.`;
  }
  if (got.text === FOUND_NEMO && wanted && !wanted.isPrompt) {
    return `The program should have printed ${line(wanted)} before ${line(got)} appeared.`;
  }
  if (!wanted || (wanted.isPrompt && !got.isPrompt)) {
    return `The program printed ${line(got)}, but it should print nothing more here.`;
  }
  const hint = spotTheDifference(got.text, wanted.text);
  return got.isPrompt
    ? `The prompt was ${quote(got.text)}, but it should be ${quote(wanted.text)}.${hint}`
    : `The program printed ${line(got)}, but it should have printed ${line(wanted)}.${hint}`;
}

export function compareOutput(
  trace: Trace,
  actual: TracedReply,
  expected: Reply,
  { words, ignore = [], alike = [] }: Goal,
): Difference | null {
  const pattern = words && phrasePattern(words, expected.text);
  const pieces = ({ text }: Reply): Piece[] =>
    pattern ? wordsIn(text, pattern) : linesIn(text, ignore, actual.asks && expected.asks);
  // An accented letter is the same whether it is stored as one character or as two.
  const key = ({ text, isPrompt }: Piece): string =>
    `${isPrompt ? '?' : '!'}${alike.includes(text) ? alike[0] : text}`.normalize();
  const [gotPieces, wantedPieces] = [pieces(actual), pieces(expected)];
  const index = firstMismatch(gotPieces.map(key), wantedPieces.map(key));
  if (index < 0) return null;

  const [got, wanted] = [gotPieces[index], wantedPieces[index]];
  const others = alike.includes(wanted?.text ?? '') ? alike.filter((t) => t !== wanted!.text) : [];
  const also = others.map((text) => ` ${quote(text)} would be right too.`).join('');
  const message = describe(got, wanted) + also;
  let gist = wanted ? `fail to print ${quote(wanted.text)}` : 'print more than was asked for';
  if (wanted?.isPrompt)
    gist = got?.isPrompt ? 'use the wrong prompt' : 'print more than was asked for';
  if (!got) return { message, gist, events: actual.endEvent, absent: true };
  const within = wanted ? Math.max(0, firstMismatch(got.text, wanted.text)) : 0;
  const event = eventWriting(trace, actual, actual.textStart + got.at);
  return {
    message,
    gist,
    events: event + 1,
    blame: event,
    outputAt: actual.textStart + got.at + within,
  };
}
