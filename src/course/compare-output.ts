import { describeNews } from '../engine/news';
import type { Trace } from '../program/trace';
import { firstMismatch, type Difference } from './difference';
import type { Goal } from './goals';
import type { Printed, WrongOutput } from './mistake';
import { isNearMiss } from './near-miss';
import { phrasePattern } from './phrases';
import { eventWriting, type Reply, type TracedReply } from './replies';

interface Piece extends Printed {
  /** Where it starts in its reply. */
  at: number;
}

/** News is compared as text: published lessons hold it so, and a goal's `ignore` names its lines. */
const STORED_FOUND = describeNews({ kind: 'found' });

function wordsIn(text: string, pattern: RegExp): Piece[] {
  // `matchAll` would copy the pattern each time, which is slow for one as long as a phrase's.
  const pieces: Piece[] = [];
  text.replace(pattern, (found, at: number) => {
    pieces.push({ text: found, at });
    return '';
  });
  return pieces;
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

/** A misspelt phrase is not among the chosen words, so it is sought in the text from `from` to `to`. */
function nearMissIn(text: string, from: number, to: number, wanted: string): Piece | undefined {
  const lines = wordsIn(text.slice(from, to), /.+/g);
  const count = wanted.split(' ').length;
  const candidates = lines.flatMap((line) => {
    const words = wordsIn(line.text, /\S+/g);
    const runs = words.slice(count - 1).map((last, first): Piece => {
      const { at } = words[first]!;
      return { text: line.text.slice(at, last.at + last.text.length), at: line.at + at };
    });
    return [line, ...runs];
  });
  const found = candidates.find(({ text: got }) => got !== wanted && isNearMiss({ got, wanted }));
  return found && { text: found.text, at: from + found.at };
}

/** Whether this piece is the whole line in which the engine announced that Dory found Nemo. */
function isFoundIn({ news, output }: Trace, reply: TracedReply, { text, at }: Piece): boolean {
  const start = reply.textStart + at;
  const isNews = news.some(({ kind, outputAt }) => kind === 'found' && outputAt === start);
  return isNews && output[start + text.length] === '\n';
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

  const [previous, found] = [gotPieces[index - 1], gotPieces[index]];
  const [wanted, wantedNext] = [wantedPieces[index], wantedPieces[index + 1]];
  const from = previous ? previous.at + previous.text.length : 0;
  const misspelt =
    pattern && wanted && nearMissIn(actual.text, from, found?.at ?? Infinity, wanted.text);
  const got = misspelt ?? found;
  const isShort = gotPieces.length < wantedPieces.length;
  const isSkipped = !!got && !!wantedNext && isShort && key(got) === key(wantedNext);
  const others = alike.includes(wanted?.text ?? '') ? alike.filter((t) => t !== wanted!.text) : [];
  const promptKind = got?.isPrompt ? 'wrong-prompt' : 'extra-output';
  const mistake: WrongOutput = {
    kind: wanted?.isPrompt ? promptKind : wanted ? 'missing-output' : 'extra-output',
    got: got && { ...got, isFound: isFoundIn(trace, actual, got) },
    wanted: wanted && { ...wanted, isFound: wanted.text === STORED_FOUND },
    isSkipped,
    alike: others,
  };
  if (!got) return { mistake, events: actual.endEvent, absent: true };
  const within = wanted ? Math.max(0, firstMismatch(got.text, wanted.text)) : 0;
  const event = eventWriting(trace, actual, actual.textStart + got.at);
  const texts = wanted && { got: got.text, wanted: wanted.text };
  return {
    mistake,
    events: event + 1,
    event: isSkipped ? undefined : event,
    nearMiss: texts && isNearMiss(texts) ? texts : undefined,
    outputAt: actual.textStart + got.at + within,
  };
}
