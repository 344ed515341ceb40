// The blocks of a lesson's text that can be run, and the mazes that are drawn for them.
import { LANGUAGES } from '../languages';
import type { Language } from '../languages/language';
import type { Source } from '../program/program';
import { fencesIn } from './fences';
import type { Files } from './lesson-source';

/** What may follow a block's opening mark, for each language. */
const FENCE_WORDS: Record<Language['id'], string[]> = {
  typescript: ['ts', 'typescript'],
  python: ['py', 'python'],
};

export function languageOfFence(word = ''): Language | undefined {
  return LANGUAGES.find(({ id }) => FENCE_WORDS[id].includes(word));
}

export interface Example {
  /** Its place among the text's fenced blocks. */
  fence: number;
  source: Source;
  /** The text of the maze that is drawn for it. Unset, it runs in the lesson's first maze. */
  maze?: string;
}

/** From the top of a file to the end of its last import. */
const IMPORTS = /^(?:(?:\s|\/\/.*\n)*import\b[^'"]*['"].*?['"];?)*/;

/**
 * A piece of code as a whole program, with each line where it was. It may import the starter's
 * helper files, which learners have anyway.
 */
export function exampleSource(code: string, language: Language, starter: Files): Source {
  const isBody = language.id === 'typescript' && !/^\s*export\s+default\b/m.test(code);
  const [imports] = IMPORTS.exec(code)!;
  const body = code.slice(imports.length).replace(/^export\s/gm, '');
  const whole = isBody
    ? `${imports}export default function controller(maze: Maze) { ${body}\n}\n`
    : code;
  return { entry: language.mainFile, files: { ...starter, [language.mainFile]: whole } };
}

/** Those of one text or hint, as it is published for this language. */
export function examplesIn(text: string, language: Language, starter: Files = {}): Example[] {
  let maze: string | undefined;
  let from = 0;
  return fencesIn(text).flatMap(({ words, code, start, end }, fence) => {
    if (/^##? /m.test(text.slice(from, start))) maze = undefined;
    from = end;
    if (words[0] === 'maze') maze = code;
    if (languageOfFence(words[0])?.id !== language.id || words.includes('no-run')) return [];
    return { fence, source: exampleSource(code, language, starter), maze };
  });
}
