/** What the first screen knows of a language. Its other parts are loaded where they are used. */
export interface Language {
  id: LanguageId;
  /** The file that a lesson's editor opens with. */
  mainFile: string;
  /** What the name of a new file ends in, with the dot. */
  ending: string;
  /** That one, and the others that a program's files may have. */
  endings: readonly string[];
}

export type LanguageId = 'typescript';
