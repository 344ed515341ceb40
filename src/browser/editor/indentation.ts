import { languageOf } from '../../languages';

/** In Python, a line that ends in a colon. */
export const OPENS_BLOCK = /^[^#]*:\s*(#.*)?$/;

const isPython = (file: string): boolean => languageOf(file).id === 'python';

/** One level of indentation in this file. */
export function indentOf(file: string): string {
  return isPython(file) ? '    ' : '  ';
}

/** A new line starts as far in as the one before, or further after a line that opens a block. */
export function indentAfter(line: string, file: string): string {
  const opensBlock = isPython(file) && OPENS_BLOCK.test(line);
  return /^ */.exec(line)![0] + (opensBlock ? indentOf(file) : '');
}
