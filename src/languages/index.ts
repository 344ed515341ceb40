import type { Language } from './language';
import { python } from './python';
import { typescript } from './typescript';

export const LANGUAGES: Language[] = [typescript, python];

export const DEFAULT_LANGUAGE = typescript;

/** Those that a program's files may have, in any language. */
export const CODE_ENDINGS = LANGUAGES.flatMap(({ endings }) => endings);

function endsInOneOf(path: string, endings: readonly string[]): boolean {
  return endings.some((ending) => path.toLowerCase().endsWith(ending));
}

export function isCodeFile(path: string): boolean {
  return endsInOneOf(path, CODE_ENDINGS);
}

/** By the file's ending. One that no language has, such as pasted text's, gives the default. */
export function languageOf(path: string): Language {
  const own = LANGUAGES.find(({ endings, otherEndings }) =>
    endsInOneOf(path, [...endings, ...otherEndings]),
  );
  return own ?? DEFAULT_LANGUAGE;
}
