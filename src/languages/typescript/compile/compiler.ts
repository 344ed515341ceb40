import type { Probe } from '../../../program/ideas';
import { LIMITS } from '../../../program/limits';
import { problemBehind } from '../../../program/problem';
import { TOP_OF_FILE, type Compile, type LanguageWords, type Site } from '../../../program/program';
import { bundle, type Build } from './bundle';
import { countStatements } from './count-statements';
import { instrument } from './instrument';
import { review } from './review';

const WORDS: LanguageWords = {
  isDone: 'maze.isDone()',
  prompt: 'prompt',
  growing: 'an array or a string',
  nestedLimit: String(LIMITS.nestedCalls),
  nestedCalls:
    'That limit applies to recursion through a constructor, getter, setter, generator, async function, “super”, a callback of a method such as “sort”, or a function that is called by another name than its own. It also applies to a value that is nested very deeply.',
};

export function createCompiler(esbuild: Build): Compile {
  return async (source, options) => {
    const { files, controller, problem, warnings } = review(source, options);
    if (problem) return { kind: 'problem', problem, warnings };

    try {
      const sites: Site[] = [{ file: source.entry, line: 1, column: 1, owner: TOP_OF_FILE }];
      const probes: Probe[] = [];
      const instrumented = instrument(files, { ...options, controller, sites, probes });
      const code = await bundle(esbuild, instrumented).catch(async (error) => {
        // The learner's own text fails in the same way, and gives the right column.
        await bundle(esbuild, new Map(files.map((file) => [file.name, file.text])));
        throw error;
      });
      const statements = countStatements(files, controller);
      return {
        kind: 'program',
        program: { code, sites, probes, statements, warnings, words: WORDS },
      };
    } catch (error) {
      const found = problemBehind(error, source.entry);
      // A warning for the very same place says it better than the bundler, and may have a fix.
      const same = warnings.find(
        ({ file, line, column }) =>
          file === found.file && line === found.line && column === found.column,
      );
      return {
        kind: 'problem',
        problem: same ? { ...same, kind: 'compile' } : found,
        warnings: warnings.filter((warning) => warning !== same),
      };
    }
  };
}
