// A lesson's check.ts and generate.ts run as a learner's program does, but with no abilities.
import { InputError } from '../maze/input-error';
import { readMaze } from '../maze/maze-text';
import type { Json } from '../program/job';
import { budgetFor } from '../program/limits';
import type { Program } from '../program/program';
import { problemOf, type Returned } from '../program/trace';
import { NO_MAZE } from './lesson';
import { runToJudge, type Tools } from './verdict';

export const TEACHER_FILES = { check: 'check.ts', generator: 'generate.ts' } as const;
type Role = keyof typeof TEACHER_FILES;

export interface TeacherCode {
  text: string;
}

/** The fault is the lesson's, so a learner gets no verdict. */
export class BrokenTeacherCode extends InputError {
  constructor(
    readonly role: Role,
    /** A sentence about the file. It may quote what the file saw of a private maze. */
    readonly fault: string,
  ) {
    super(
      `There is no verdict and no score, because the lesson has a fault that its teacher must mend: ${fault}`,
    );
  }
}

const programs = new WeakMap<TeacherCode, Program>();

async function programOf(role: Role, code: TeacherCode, { compile }: Tools): Promise<Program> {
  const known = programs.get(code);
  if (known) return known;
  const entry = TEACHER_FILES[role];
  const files = { [entry]: code.text };
  const compiled = await compile({ entry, files }, { abilities: [], calls: [] });
  if (compiled.kind === 'problem') {
    const { line, message } = compiled.problem;
    throw new BrokenTeacherCode(role, `${entry} does not compile. Line ${line}: ${message}`);
  }
  programs.set(code, compiled.program);
  return compiled.program;
}

/** Calls the file's default export. `extraWork` is in steps, on top of a run's usual budget. */
export async function callTeacherCode(
  role: Role,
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
  throw new BrokenTeacherCode(role, `${TEACHER_FILES[role]} ${how}`);
}
