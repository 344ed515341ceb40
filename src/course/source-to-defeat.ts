import { DEFAULT_LANGUAGE } from '../languages';
import type { Source } from '../program/program';

/** The program of a lesson whose answer is a maze. The page shows it before Check is loaded. */
export function sourceToDefeat(program: string): Source {
  const { mainFile } = DEFAULT_LANGUAGE;
  return { entry: mainFile, files: { [mainFile]: program } };
}
