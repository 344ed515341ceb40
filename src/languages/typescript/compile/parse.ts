import { parse, type ParseError, type ParserOptions } from '@babel/parser';
import type { Comment, Node, Program as Tree } from '@babel/types';
import type { Place } from '../../../program/problem';

export interface ParsedFile {
  name: string;
  text: string;
  tree: Tree;
  comments: Comment[];
}

export interface SyntaxFault {
  name: string;
  text: string;
  error: ParseError;
}

export const PARSING: ParserOptions = {
  sourceType: 'module',
  plugins: ['typescript'],
  errorRecovery: true,
  attachComment: false,
};

/** Type errors do not stop a run, and a stray `await` is dropped by the instrumenter. */
function isHarmless(error: ParseError): boolean {
  return error.syntaxPlugin === 'typescript' || error.reasonCode === 'AwaitNotInAsyncContext';
}

export function parseFile(name: string, text: string): ParsedFile | SyntaxFault {
  try {
    const { program, comments, errors } = parse(text, PARSING);
    const error = errors?.find((found) => !isHarmless(found));
    return error ? { name, text, error } : { name, text, tree: program, comments: comments ?? [] };
  } catch (error) {
    if (error instanceof SyntaxError) return { name, text, error: error as ParseError };
    throw error;
  }
}

export function placeOf(file: Pick<ParsedFile, 'name'>, node: Node): Place {
  const { line, column } = node.loc!.start;
  return { file: file.name, line, column: column + 1 };
}
