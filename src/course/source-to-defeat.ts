import type { Source } from '../program/program';
import { languageWithId, type LanguageId } from './lesson';

/** The program of a lesson whose answer is a maze. The page shows it before Check is loaded. */
export function sourceToDefeat(program: string, language: LanguageId | undefined): Source {
  const { mainFile } = languageWithId(language);
  return { entry: mainFile, files: { [mainFile]: program } };
}
