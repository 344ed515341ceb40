import { LINE_BREAK, type Mistake } from '../mistake';

/** `edge` stands before the first token and after the last, so that `next.next` is always there. */
export type TokenKind =
  'word' | 'number' | 'string' | 'curly' | 'template' | 'regex' | 'comment' | 'sign' | 'edge';

export interface Token {
  kind: TokenKind;
  text: string;
  start: number;
  end: number;
  line: number;
  /** The indentation of its line. */
  indent: number;
  /** No code comes before it on its line. */
  first: boolean;
  /** A string, template or comment that was never ended. */
  unclosed: boolean;
  previous: Token;
  next: Token;
  /** The bracket that it is inside. */
  within?: Token;
  /** A bracket's other half. */
  mate?: Token;
}

export interface Tokens {
  /** Ends with an `edge`. */
  code: Token[];
  comments: Token[];
}

/** Recognises a mistake that starts at `token`. The parser gave up at `stop`. */
export type Habit = (token: Token, stop: Token) => Mistake | null;

export const CLOSER_OF: Record<string, string> = { '(': ')', '[': ']', '{': '}' };
export const isOpener = ({ kind, text }: Token): boolean => kind === 'sign' && '([{'.includes(text);
export const isCloser = ({ kind, text }: Token): boolean => kind === 'sign' && ')]}'.includes(text);

const TAB_WIDTH = 4;
const SPACE = /\s*/y;
const REGEX = /\/(?:[^\\/[\r\n]|\\.|\[(?:[^\\\]\r\n]|\\.){0,200}\]){1,500}\/\w*/y;
const TEMPLATE_PART = /[`}](?:[^`\\$]|\\[^]?|\$(?!\{))*(?:(`|\$\{)|$)/y;
/** In each of the first three, the last group is the ending. */
const PATTERNS: [TokenKind, RegExp][] = [
  ['comment', /\/\*[^]*?(?:(\*\/)|$)/y],
  ['string', /(['"])(?:(?!\1)[^\\\r\n]|\\\r\n|\\[^])*(\1)?/y],
  ['curly', /[“”„″«](?:[^“”″»"\r\n]*[“”″»"])?|[‘’‚′´](?:(?:[^‘’′´'\r\n]|\b’\b)*[‘’′´'])?/y],
  ['comment', /\/\/.*/y],
  ['word', /[\p{ID_Start}$_][\p{ID_Continue}$]*/uy],
  ['number', /\d[\w.]*/y],
  ['sign', /[=!]==?|=>|[<>]=|&&|\|\||\+\+|--|\.\.\.|\?\.|[-+*/%]=|[^]/uy],
];
const BEFORE_VALUE = /^(return|typeof|case|in|of|else|do|void|yield|await|throw|new|delete)$/;

export function endsValue({ kind, text, mate }: Token): boolean {
  if (kind === 'word') return !BEFORE_VALUE.test(text);
  if (text === ')') return !/^(if|while|for)$/.test(mate?.previous.text ?? '');
  if (kind === 'template') return text.endsWith('`');
  return kind === 'sign' ? [']', '++', '--'].includes(text) : kind !== 'edge';
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function read(
  text: string,
  at: number,
  previous: Token,
  within: Token | undefined,
): [TokenKind, RegExpExecArray] {
  if (text[at] === '`' || (text[at] === '}' && within?.kind === 'template')) {
    return ['template', matchAt(TEMPLATE_PART, text, at)!];
  }
  const divides = endsValue(previous) || (previous.text === '!' && endsValue(previous.previous));
  const regex = !divides && text[at + 1] !== '*' && matchAt(REGEX, text, at);
  if (regex) return ['regex', regex];
  for (const [kind, pattern] of PATTERNS) {
    const match = matchAt(pattern, text, at);
    if (match) return [kind, match];
  }
  throw new Error('The last pattern matches any character.');
}

/** Splits any text into tokens. The parser cannot do that: it stops at the first mistake. */
export function tokenize(text: string): Tokens {
  const blank = { text: '', start: 0, end: 0, line: 1, indent: 0, first: true, unclosed: false };
  let previous = { ...blank, kind: 'edge' } as Token;
  previous.previous = previous;
  const tokens: Tokens = { code: [], comments: [] };
  const open: Token[] = [];
  let [at, line, indent, first] = [0, 1, 0, true];

  while (tokens.code.at(-1)?.kind !== 'edge') {
    const space = matchAt(SPACE, text, at)![0];
    const lines = space.split(LINE_BREAK);
    if (lines.length > 1 || at === 0) {
      indent = lines.at(-1)!.replaceAll('\t', ' '.repeat(TAB_WIDTH)).length;
      line += lines.length - 1;
      first = true;
    }
    const start = at + space.length;
    const within = open.at(-1);
    const [kind, match] =
      start < text.length ? read(text, start, previous, within) : ['edge', ['']];
    at = start + match[0]!.length;
    const token = { kind, text: match[0], start, end: at, line, indent, first, within } as Token;
    token.unclosed = match.length > 1 && match.at(-1) === undefined;
    token.previous = previous;
    token.next = token;
    line += token.text.match(LINE_BREAK)?.length ?? 0;
    if (kind === 'comment') {
      tokens.comments.push(token);
      continue;
    }
    pair(token, open);
    tokens.code.push(token);
    previous = previous.next = token;
    first = false;
  }
  previous.first = true;
  return tokens;
}

function pair(token: Token, open: Token[]): void {
  const { kind, text, within } = token;
  // A string with no end has swallowed the closers of the brackets that its line opened.
  while (token.unclosed && open.at(-1)?.line === token.line && /^[([]$/.test(open.at(-1)!.text))
    open.pop();
  if (within && (kind === 'template' ? text[0] === '}' : CLOSER_OF[within.text] === text)) {
    open.pop();
    token.mate = within;
    token.within = within.within;
    within.mate = token;
  }
  if (isOpener(token) || (kind === 'template' && text.endsWith('${'))) open.push(token);
}

/** The token and those after it on its line. */
export function restOfLine(token: Token): Token[] {
  const tokens = [token];
  for (let { next } = token; !next.first; next = next.next) tokens.push(next);
  return tokens;
}

export function startOfLine(token: Token): Token {
  while (!token.first) token = token.previous;
  return token;
}

export function isInClass({ within }: Token): boolean {
  if (within?.text !== '{') return false;
  const header = restOfLine(startOfLine(within.previous));
  return (
    header.findLast((one) => one.start < within.start && /^(class|\{)$/.test(one.text))?.text ===
    'class'
  );
}

/** The indentation of the line that starts the statement, even if its condition takes several. */
export function depthOf(opener: Token): number {
  return (opener.previous.text === ')' ? (opener.previous.mate ?? opener) : opener).indent;
}
