import type { Source } from '../program/program';
import { languageWithId, type LanguageId } from './lesson';

/** The program of a lesson whose answer is a maze or a prediction. The page shows it before Check is loaded. */
export function givenSource(program: string, language: LanguageId | undefined): Source {
  const { mainFile } = languageWithId(language);
  return { entry: mainFile, files: { [mainFile]: program } };
}
