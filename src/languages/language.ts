// A language is loaded in parts, so that each page and worker gets only what it uses. Besides these
// two, it has a `Compile` and a `RunJob`. parts.ts says where each is.
import type { Ability } from '../program/ability';
import type { OwnIdeaWords } from '../program/ideas';
import type { Problem, Warning } from '../program/problem';
import type { CompileOptions, Source } from '../program/program';

/** All that can be known with no parser. The first screen loads this part. */
export interface Language {
  /** Monaco knows it by this name too. */
  id: 'typescript' | 'python';
  name: string;
  /** The file that a lesson's editor opens with. */
  mainFile: string;
  /** What the name of a new file ends in, with the dot. */
  ending: string;
  /** That one, and the others that a program's files may have. */
  endings: readonly string[];
  /** Endings that only a student's own tools give, which grading accepts as well. */
  otherEndings: readonly string[];
  /** Names of files in a whole project's folder that have such an ending, but are hardly the answer. */
  lesserFiles: Record<'declarations' | 'tooling' | 'compiled', RegExp>;
  /** What starts a comment that runs to the end of its line. */
  lineComment: string;
  /** How it writes a name that TypeScript writes in camel case, such as an ability's. */
  spell(name: string): string;
  /** What follows an ability's name in the reference. */
  signatureOf(ability: Ability): string;
  /** The reference's lines on printing and asking. Each call comes in three parts. */
  basics: { call: [before: string, name: string, after: string]; summary: string }[];
  ideas?: OwnIdeaWords;
  /** The program that the playground opens with. */
  playground: string;
  blankProgram(comment: string): string;
  /** What a new tab starts with, given its name without the ending. */
  blankHelper(stem: string): string;
  /** What is wrong with such a name, if anything. */
  faultOfHelperName(stem: string): string | null;
  /** A program that only imports this file. Unset where Monaco itself checks every file. */
  programImporting?(file: string, files: Source['files']): Source;
  /** The lines of the comments that stand before any code, without their marks. */
  openingComment(text: string): string[];
  /** What a file looks like by its text alone. Null if it does not look like this language. */
  roleOf(text: string): 'main' | 'helper' | null;
}

/** The part that parses. It runs nothing, and is quick enough to use as a learner types. */
export interface Reader {
  review(source: Source, options: CompileOptions): Review;
  /** For a breakpoint on each of these lines, the line at which a run can pause, if there is one. */
  pauseLines(text: string, lines: number[]): (number | null)[];
  outlineOf(text: string): Outline;
  /** The learner's own file that an import names. Nothing outside the program can be named. */
  resolveImport(importer: string, request: string, read: ReadFile): string | null;
  /** Those that an import names in the same way as a learner's own file. */
  standardModules?: readonly string[];
  /** Reads the entry and all that it imports. Throws what `problemBehind` understands. */
  readImported(entry: string, read: ReadFile): void;
  /** A file that stands in for the one at `to`, so that two names lead to one module. */
  forwarder(from: string, to: string, outline: Outline): string;
  /** A file's terms: one passage for each function and one for the rest, so their order is lost. */
  passagesOf(text: string): Term[][];
}

/** What scripts/python-files.js writes. */
export interface PythonFiles {
  wasm: WebAssembly.Module;
  library: Uint8Array;
}

export interface Review {
  /** What keeps the program from running. */
  problem: Problem | null;
  warnings: Warning[];
}

/** How a file joins on to others. */
export interface Outline {
  /** It has what Run calls. */
  hasDefault: boolean;
  /** What its imports name, as written. */
  requests: string[];
}

/** Gives a file's text by its path inside the program, or undefined if there is no such file. */
export type ReadFile = (path: string) => string | undefined;

/** What is left of a token when all that a copier can freely change is gone, and where it stands. */
export interface Term {
  symbol: string;
  start: number;
  end: number;
}
