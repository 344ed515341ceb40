import type { AbilityName } from './abilities';
import type { Probe } from './ideas';
import type { Place, Problem, Warning } from './problem';

/** The editor's own text has these, and a quick fix counts its characters. */
export function withUnixLineEnds(text: string): string {
  return text.replace(/\r\n?/g, '\n');
}

export interface Source {
  /** The file whose default export is the controller. */
  entry: string;
  /** Text by path, such as `queue.ts` or `search/queue.ts`. */
  files: Record<string, string>;
}

/** A statement, loop or call that the compiled program reports as it reaches it. */
export interface Site extends Place {
  /** The function that it is in, for the call stack. */
  owner: string;
  /** What its function may recurse through that has the lower limit, such as "a constructor". */
  route?: string;
  /** A step is counted here, so a run can pause here. */
  isStep?: boolean;
  /** At a step of an inspectable build: those in sight, the innermost function's first. */
  variables?: VariableInSight[];
}

export interface VariableInSight {
  name: string;
  /** The same wherever this one declaration is in sight. */
  key: string;
  /** The function that the site is in declares it. */
  isOwn: boolean;
}

/** The owner of a site that is in no function. */
export const TOP_OF_FILE = 'top of file';

/** The parts of a limit's explanation that differ from one language to the next. */
export interface LanguageWords {
  /** As a program writes the call of that ability. */
  isDone: string;
  /** The function that asks for a line. */
  prompt: string;
  /** What can fill the memory. */
  growing: string;
  /** How many calls its engine can have inside one another. */
  nestedLimit: string;
  /** Says which calls that limit holds for. */
  nestedCalls: string;
}

export interface Program {
  code: string;
  /** Site 0 is the top of the entry file. */
  sites: Site[];
  probes: Probe[];
  /** How many each file has. `statementCount` adds them up. */
  statements: Record<string, number>;
  /** It has no controller, so the top of its main file is where its calls come from. */
  runsFromTop?: boolean;
  words: LanguageWords;
  warnings: Warning[];
}

export type Compiled =
  | { kind: 'program'; program: Program }
  | { kind: 'problem'; problem: Problem; warnings: Warning[] };

export interface CompileOptions {
  abilities: readonly AbilityName[];
  /**
   * The functions of the main file that a setting's `call` may name. With this list, even an empty
   * one, the program needs no controller.
   */
  calls?: readonly string[];
  /** Lets a run show its variables. It is slower, and counts the same steps at the same sites. */
  inspectable?: boolean;
}

export type Compile = (source: Source, options: CompileOptions) => Promise<Compiled>;
