import type { Probe } from '../../program/ideas';
import { problemBehind } from '../../program/problem';
import type { Compile, CompileOptions, LanguageWords, Site, Source } from '../../program/program';
import { TOP_OF_FILE, withUnixLineEnds } from '../../program/program';
import type { Review } from '../language';
import { loadAnalyser, type Analyse } from './analyser';
import type { CompiledProgram } from './compiled';
import { snakeCase } from './names';

const WORDS: LanguageWords = {
  isDone: 'maze.is_done()',
  prompt: 'input',
  growing: 'a list or a string',
  nestedLimit: 'about 80',
  nestedCalls:
    'That limit applies to recursion through a built-in function such as “sum”, “max”, “sorted” or “str”, or through an operator. It also applies to a value that is nested very deeply.',
};

interface Built {
  program: CompiledProgram;
  /** A site that is in no function has no owner. */
  sites: (Omit<Site, 'owner'> & { owner: string | null })[];
  probes: Probe[];
  statements: Record<string, number>;
}

/** `review` only reads the program, and `build` also compiles one that has no problem. */
export function examine(
  analyse: Analyse,
  job: 'review' | 'build',
  { entry, files }: Source,
  { abilities, calls }: CompileOptions,
): Review & { built?: Built } {
  const read = (path: string): string | undefined =>
    Object.hasOwn(files, path) ? withUnixLineEnds(files[path]!) : undefined;
  const called = calls?.flatMap((name) => [snakeCase(name), name]);
  try {
    return analyse(job, [entry, read(entry) ?? '', abilities.map(snakeCase), called], read);
  } catch (error) {
    return { problem: problemBehind(error, entry), warnings: [] };
  }
}

function variablesOf({ rules, scopes }: CompiledProgram, site: number): Site['variables'] {
  const { scope } = rules[site]!;
  const { names, own } = scopes[scope]!;
  return names.map((name, at) => ({
    name,
    key: at < own ? `${scope} ${name}` : name,
    isOwn: at < own,
  }));
}

export async function loadCompiler(): Promise<Compile> {
  const analyse = await loadAnalyser();
  return async (source, options) => {
    const { problem, warnings, built } = examine(analyse, 'build', source, options);
    if (!built) return { kind: 'problem', problem: problem!, warnings };
    const { program, probes, statements } = built;
    const sites = built.sites.map((site, index) => ({
      ...site,
      owner: site.owner ?? TOP_OF_FILE,
      ...(options.inspectable && { variables: variablesOf(program, index) }),
    }));
    const code = JSON.stringify(program);
    const made = { code, sites, probes, statements, warnings, words: WORDS, runsFromTop: true };
    return { kind: 'program', program: made };
  };
}
