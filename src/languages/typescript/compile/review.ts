import type { Review } from '../../language';
import { checkAwaits } from '../advice/awaits';
import { checkEntry } from '../advice/entry';
import { explainSyntaxFault } from '../advice/syntax';
import { findWarnings } from '../advice/warnings';
import { subjectsOf } from '../advice/warnings/subjects';
import { problemBehind, ProblemError } from '../../../program/problem';
import type { CompileOptions, Source } from '../../../program/program';
import { parseImported } from './imports';
import type { ParsedFile } from './parse';

/** Reads a program without bundling it, which is quick enough to do as the learner types. */
export function review(source: Source, options: CompileOptions): Review & { files: ParsedFile[] } {
  try {
    const read = (path: string): string | undefined =>
      Object.hasOwn(source.files, path) ? source.files[path] : undefined;
    const files: ParsedFile[] = [];
    for (const file of parseImported(source.entry, read)) {
      if ('error' in file) throw new ProblemError(explainSyntaxFault(file));
      files.push(file);
    }
    const subjects = subjectsOf(files, options.abilities);
    const warnings = findWarnings(subjects);
    return { files, problem: checkEntry(files[0]!) ?? checkAwaits(subjects), warnings };
  } catch (error) {
    return { files: [], problem: problemBehind(error, source.entry), warnings: [] };
  }
}
