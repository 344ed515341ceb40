import type { Review } from '../../language';
import { checkAwaits } from '../advice/awaits';
import { checkEntry } from '../advice/entry';
import { explainSyntaxFault } from '../advice/syntax';
import { findWarnings } from '../advice/warnings';
import { subjectsOf } from '../advice/warnings/subjects';
import { problemBehind, ProblemError } from '../../../program/problem';
import type { CompileOptions, Source } from '../../../program/program';
import { refuseHookNames } from './hide-hooks';
import { parseImported } from './imports';
import type { ParsedFile } from './parse';
import type { FunctionNode } from './syntax-tree';

interface Read extends Review {
  files: ParsedFile[];
  controller: FunctionNode | null;
}

/** Reads a program without bundling it, which is quick enough to do as the learner types. */
export function review(source: Source, options: CompileOptions): Read {
  try {
    const read = (path: string): string | undefined =>
      Object.hasOwn(source.files, path) ? source.files[path] : undefined;
    const files: ParsedFile[] = [];
    for (const file of parseImported(source.entry, read)) {
      if ('error' in file) throw new ProblemError(explainSyntaxFault(file));
      refuseHookNames(file);
      files.push(file);
    }
    const subjects = subjectsOf(files, options);
    const warnings = findWarnings(subjects);
    const problem = (options.calls ? null : checkEntry(files[0]!)) ?? checkAwaits(subjects);
    const controller = subjects.find((subject) => subject.controller)?.controller ?? null;
    return { files, controller, problem, warnings };
  } catch (error) {
    return {
      files: [],
      controller: null,
      problem: problemBehind(error, source.entry),
      warnings: [],
    };
  }
}
