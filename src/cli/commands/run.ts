import type { Tools } from '../../course/verdict';
import { InputError } from '../../maze/input-error';
import type { Maze } from '../../maze/maze';
import { ABILITY_NAMES } from '../../program/abilities';
import { budgetFor } from '../../program/limits';
import type { Program } from '../../program/program';
import { emptyTrace, problemOf, type Trace } from '../../program/trace';
import { findMazeFile } from '../course-folder';
import { drawMaze } from '../draw-maze';
import { readMazeFile } from '../maze-file';
import { readProgram } from '../program-files';
import { EXIT, plain, printJson, printProblem, publicProblem, type CommonOptions } from '../report';
import { withTools } from '../tools';
import { TypedLines } from '../typed-lines';

export interface RunOptions extends CommonOptions {
  maze?: string;
  seed: number;
  draw?: boolean;
}

async function askMazeName(lines: TypedLines, json: boolean): Promise<string> {
  const screen = json ? process.stderr : process.stdout;
  screen.write('Maze name: ');
  const [name = ''] = await lines.next(1);
  if (!lines.echoes) screen.write(`${plain(name)}\n`);
  if (!name.trim()) throw new InputError('No maze was named. Type its name, or give --maze FILE.');
  return name.trim();
}

/** Runs again with each new line of input, and prints only what has not been shown. */
async function converse(
  { run }: Tools,
  program: Program,
  maze: Maze,
  lines: TypedLines,
  { seed, json, draw }: RunOptions,
): Promise<Trace> {
  const input: string[] = [];
  const show = (text: string): unknown => json || process.stdout.write(plain(text));
  let shown = 0;
  let drawn = -1;
  for (;;) {
    const budget = budgetFor(maze);
    const trace = await run(program, { maze, abilities: ABILITY_NAMES, seed, input, budget });
    const { output, moves, ending } = trace;
    const promptAt = Math.max(shown, output.lastIndexOf('\n') + 1);
    show(output.slice(shown, promptAt));
    if (draw && moves.length !== drawn) show(drawMaze(maze, moves));
    show(output.slice(promptAt));
    [shown, drawn] = [output.length, moves.length];
    if (ending.kind !== 'needs-input') return trace;

    const typed = await lines.next(draw ? 1 : Infinity);
    if (typed.length === 0) {
      show('\n');
      return trace;
    }
    for (const line of typed) input.push(line);
    if (lines.echoes) shown += `${typed[0]}\n`.length;
  }
}

export async function runCommand(file: string, options: RunOptions): Promise<number> {
  const source = readProgram(file);
  const lines = new TypedLines();
  try {
    const mazeName = options.maze ?? (await askMazeName(lines, options.json === true));
    const maze = readMazeFile(findMazeFile(mazeName, options.course));
    return await withTools(async (tools) => {
      const compiled = await tools.compile(source, { abilities: ABILITY_NAMES });
      const { warnings } = compiled.kind === 'program' ? compiled.program : compiled;
      if (!options.json) for (const warning of warnings) printProblem('warning', warning);
      const { found, ending, moves, output } =
        compiled.kind === 'program'
          ? await converse(tools, compiled.program, maze, lines, options)
          : emptyTrace({ kind: 'error', problem: compiled.problem });

      const problem = problemOf(ending);
      if (options.json) {
        const problems = {
          problem: problem && publicProblem(problem),
          warnings: warnings.map(publicProblem),
        };
        printJson({ found, ending: ending.kind, moves, output, ...problems });
      } else if (problem) {
        printProblem('error', problem);
      } else if (!found) {
        console.error('Dory did not find Nemo.');
      }
      return found && !problem ? EXIT.success : EXIT.failed;
    });
  } finally {
    lines.close();
  }
}
