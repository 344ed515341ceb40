// What the compiler hands to the sandbox, as the JSON in a program's `code`.

/** What happens when the program comes to a site. */
export interface SiteRule {
  isStep: boolean;
  /** The probes that it passes. */
  passes: number[];
  /** The innermost loop around it in its own function, as the site where that loop starts. */
  loop: number | null;
  /** It starts a loop, or a round of `loop`. A first round is no step, as the start was one. */
  part?: 'start' | 'round';
  /** For a round: the probe that any but the first passes. */
  again?: number | null;
  /** An index into `scopes`. */
  scope: number;
}

export interface CompiledFile {
  /** Marshalled, with a character for each byte. */
  code: string;
  /** A site for each line that has code. */
  lines: Record<string, number>;
  /** For the line that each function starts on: the probe that it passes by calling itself. */
  recursion: Record<string, number>;
}

export interface CompiledProgram {
  entry: string;
  files: Record<string, CompiledFile>;
  /** The modules that the files import from the library. */
  imports: string[];
  rules: SiteRule[];
  /** The names in sight in each function or file. The first `own` of them are its own. */
  scopes: { names: string[]; own: number }[];
}
