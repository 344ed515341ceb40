// A lesson's own check and generator run as a learner's program does, but with no abilities.
import { InputError } from '../maze/input-error';
import { readMaze } from '../maze/maze-text';
import type { Json } from '../program/job';
import { budgetFor } from '../program/limits';
import { withUnixLineEnds, type Program } from '../program/program';
import { problemOf, type Returned } from '../program/trace';
import { LANGUAGE_IDS, languageField, languageWithId, NO_MAZE, type LanguageId } from './lesson';
import type { Files } from './lesson-source';
import { runToJudge, type Tools } from './verdict';

const STEMS = { check: 'check', generator: 'generate' };
export type TeacherRole = keyof typeof STEMS;
export const TEACHER_ROLES = Object.keys(STEMS) as TeacherRole[];

export interface TeacherCode {
  text: string;
  /** Unset for TypeScript. */
  language?: LanguageId;
}

export function teacherFile(role: TeacherRole, { language }: { language?: LanguageId }): string {
  return STEMS[role] + languageWithId(language).ending;
}

/** A check is the one in the learner's language, if there is one. One generator serves them all. */
export function teacherCodeIn(
  files: Files,
  role: TeacherRole,
  learners?: LanguageId,
): TeacherCode | undefined {
  for (const language of [...(role === 'check' && learners ? [learners] : []), ...LANGUAGE_IDS]) {
    const text = files[teacherFile(role, { language })];
    if (text !== undefined) return { text: withUnixLineEnds(text), ...languageField(language) };
  }
  return undefined;
}

/** The fault is the lesson's, so a learner gets no verdict. */
export class BrokenTeacherCode extends InputError {
  constructor(
    readonly role: TeacherRole,
    /** A sentence about the file. It may quote what the file saw of a private maze. */
    readonly fault: string,
  ) {
    super(
      `There is no verdict and no score, because the lesson has a fault that its teacher must mend: ${fault}`,
    );
  }
}

const programs = new WeakMap<TeacherCode, Program>();

async function programOf(
  role: TeacherRole,
  code: TeacherCode,
  { compile }: Tools,
): Promise<Program> {
  const known = programs.get(code);
  if (known) return known;
  const entry = teacherFile(role, code);
  const files = { [entry]: code.text };
  const compiled = await compile({ entry, files }, { abilities: [], calls: [] });
  if (compiled.kind === 'problem') {
    const { line, message } = compiled.problem;
    throw new BrokenTeacherCode(role, `${entry} does not compile. Line ${line}: ${message}`);
  }
  programs.set(code, compiled.program);
  return compiled.program;
}

/**
 * Calls the file's default export or, in Python, the function named as the file.
 * `extraWork` is in steps, on top of a run's usual budget.
 */
export async function callTeacherCode(
  role: TeacherRole,
  code: TeacherCode,
  { argument, seed = 1, extraWork = 0 }: { argument: Json; seed?: number; extraWork?: number },
  tools: Tools,
): Promise<Returned> {
  const maze = readMaze(NO_MAZE);
  const budget = budgetFor(maze);
  const { ending, returned } = await runToJudge(tools.run, await programOf(role, code, tools), {
    maze,
    abilities: [],
    seed,
    input: [],
    budget: { ...budget, work: budget.work + extraWork },
    call: { name: null, args: [argument] },
  });
  const problem = problemOf(ending);
  if (returned && !problem) return returned;
  const how = problem
    ? `did not finish. ${problem.message}`
    : 'ended without returning. It cannot ask for a line.';
  throw new BrokenTeacherCode(role, `${teacherFile(role, code)} ${how}`);
}
