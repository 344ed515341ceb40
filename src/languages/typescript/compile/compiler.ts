import { problemBehind } from '../../../program/problem';
import { TOP_OF_FILE, type Compile, type LanguageWords, type Site } from '../../../program/program';
import { bundle, type Build } from './bundle';
import { instrument } from './instrument';
import { review } from './review';

const WORDS: LanguageWords = {
  isDone: 'maze.isDone()',
  prompt: 'prompt',
  nestedCalls:
    'That limit holds for recursion through a constructor, getter, setter, generator, async function, “super”, a callback of a method such as “sort”, or a function that is called by another name than its own. It also holds for a value nested very deep.',
};

export function createCompiler(esbuild: Build): Compile {
  return async (source, options) => {
    const { files, problem, warnings } = review(source, options);
    if (problem) return { kind: 'problem', problem, warnings };

    try {
      const sites: Site[] = [{ file: source.entry, line: 1, column: 1, owner: TOP_OF_FILE }];
      const instrumented = instrument(files, sites, options.inspectable);
      const code = await bundle(esbuild, instrumented).catch(async (error) => {
        // The learner's own text fails in the same way, and gives the right column.
        await bundle(esbuild, new Map(files.map((file) => [file.name, file.text])));
        throw error;
      });
      return { kind: 'program', program: { code, sites, warnings, words: WORDS } };
    } catch (error) {
      return { kind: 'problem', problem: problemBehind(error, source.entry), warnings };
    }
  };
}
