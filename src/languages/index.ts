import type { Language } from './language';
import { typescript } from './typescript';

const LANGUAGES: Language[] = [typescript];

export const DEFAULT_LANGUAGE = typescript;

/** Whether a file's name has the ending of any language, in any letter case. */
export function isCodeFile(path: string): boolean {
  return LANGUAGES.some(({ endings }) => endings.some((end) => path.toLowerCase().endsWith(end)));
}
