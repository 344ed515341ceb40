import { parse } from '@babel/parser';
import type { Node } from '@babel/types';
import type { Term } from '../../language';
import { keptIn } from '../kept-in';
import { tokenize } from '../advice/syntax/tokens';
import { PARSING } from '../compile/parse';
import { isFunction, walk } from '../compile/syntax-tree';
import { symbolFor } from './vocabulary';

interface Token {
  /** The parser's label, or the kind that the tolerant tokenizer gives. */
  kind: string;
  start: number;
  end: number;
}

interface Reading {
  tokens: Token[];
  /** For each character, the number of its passage. */
  passageAt: Int32Array;
}

/** A comment's type is a string. */
type ParserToken = Omit<Token, 'kind'> & { type: string | { label: string; keyword?: string } };

const IGNORED = -1;
const DOES_NOT_RUN =
  /^TS(TypeAnnotation|TypeParameter\w+|(Interface|TypeAlias)Declaration|Declare\w+)$|^ImportDeclaration$/;
const TYPED_VALUE = /^TS(As|Satisfies|NonNull)Expression$/;

/** A callback stays in the statement that it is part of. */
function canBeMoved(node: Node): boolean {
  if (node.type === 'VariableDeclaration') {
    return node.declarations.some(({ init }) => init && isFunction(init));
  }
  return /^(Function|Class)Declaration$|Method$/.test(node.type);
}

function readParsed(text: string): Reading {
  const { program, tokens } = parse(text, { ...PARSING, tokens: true });
  const passageAt = new Int32Array(text.length);
  let count = 0;
  walk(program, (node) => {
    const ignored = DOES_NOT_RUN.test(node.type);
    if (ignored || canBeMoved(node)) {
      passageAt.fill(ignored ? IGNORED : ++count, node.start!, node.end!);
    } else if (TYPED_VALUE.test(node.type) && 'expression' in node) {
      passageAt.fill(IGNORED, (node.expression as Node).end!, node.end!);
    }
    return !ignored;
  });
  return {
    passageAt,
    tokens: (tokens as ParserToken[]).flatMap(({ type, start, end }) =>
      typeof type === 'string' ? [] : { kind: type.keyword ? 'word' : type.label, start, end },
    ),
  };
}

/** Without a tree, a file keeps its types and is one passage. */
function read(text: string): Reading {
  try {
    return readParsed(text);
  } catch {
    // Besides syntax errors, deep nesting overflows the parser's stack.
    return { tokens: tokenize(text).code, passageAt: new Int32Array(text.length) };
  }
}

export function passagesOf(text: string): Term[][] {
  const { tokens, passageAt } = read(text);
  const passages = new Map<number, Term[]>();
  let afterDot = false;
  for (const { kind, start, end } of tokens) {
    const number = passageAt[start] ?? IGNORED;
    if (number === IGNORED) continue;
    const symbol = symbolFor(kind, text.slice(start, end), afterDot);
    afterDot = symbol === '.' || symbol === '?.';
    if (symbol !== null) keptIn(passages, number, () => []).push({ symbol, start, end });
  }
  return [...passages.values()];
}
