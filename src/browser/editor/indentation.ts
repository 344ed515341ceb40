import { languageOf } from '../../languages';

const isPython = (file: string): boolean => languageOf(file).id === 'python';

/** One level of indentation in this file. */
export function indentOf(file: string): string {
  return isPython(file) ? '    ' : '  ';
}

/** A new line starts as far in as the one before, or further after a line that opens a block. */
export function indentAfter(line: string, file: string): string {
  const opensBlock = isPython(file) && /^[^#]*:\s*(#.*)?$/.test(line);
  return /^ */.exec(line)![0] + (opensBlock ? indentOf(file) : '');
}
