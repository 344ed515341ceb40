import type { Tools } from '../../course/verdict';
import { gameOfMaze } from '../../engine/level';
import { pictureOf } from '../../engine/picture';
import { worldAfter } from '../../engine/route';
import type { RivalKind } from '../../engine/rivals';
import type { Game, Level } from '../../engine/world';
import { InputError } from '../../maze/input-error';
import type { Maze } from '../../maze/maze';
import { ABILITY_NAMES } from '../../program/abilities';
import { budgetFor } from '../../program/limits';
import type { Program } from '../../program/program';
import { emptyTrace, problemOf, type Trace } from '../../program/trace';
import { drawMaze } from '../draw-maze';
import { findMaze } from '../maze-file';
import { readProgram } from '../program-files';
import { EXIT, plain, printJson, printProblem, publicProblem, type CommonOptions } from '../report';
import { withTools } from '../tools';
import { TypedLines } from '../typed-lines';

interface RunOptions extends CommonOptions {
  maze?: string;
  seed: number;
  draw?: boolean;
  level?: number;
  rival?: RivalKind;
}

function gameFor(maze: Maze, { seed, level, rival }: RunOptions): Game | undefined {
  if (rival && !maze.nemo) throw new InputError('A race needs a maze with Nemo in it.');
  if (rival) return { kind: 'race', rival, pace: 1 };
  if (level === 0) return undefined;
  return level ? { kind: 'chase', seed, level } : gameOfMaze(maze, seed);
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
  level: Level,
  lines: TypedLines,
  { seed, json, draw }: RunOptions,
): Promise<Trace> {
  const input: string[] = [];
  const show = (text: string): unknown => json || process.stdout.write(plain(text));
  let shown = 0;
  let drawn = -1;
  for (;;) {
    const budget = budgetFor(level.maze);
    const trace = await run(program, { ...level, abilities: ABILITY_NAMES, seed, input, budget });
    const { output, moves, ending } = trace;
    const promptAt = Math.max(shown, output.lastIndexOf('\n') + 1);
    show(output.slice(shown, promptAt));
    if (draw && moves.length !== drawn)
      show(
        level.game?.kind === 'chase'
          ? drawMaze(pictureOf(level.maze, worldAfter(level, moves)), '')
          : drawMaze(level.maze, moves),
      );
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

async function runFile(
  file: string,
  options: RunOptions,
  tools: Tools,
  lines: TypedLines,
): Promise<number> {
  const source = await readProgram(file);
  const mazeName = options.maze ?? (await askMazeName(lines, options.json === true));
  const maze = await findMaze(mazeName, options.course);
  const game = gameFor(maze, options);
  const compiled = await tools.compile(source, { abilities: ABILITY_NAMES });
  const { warnings } = compiled.kind === 'program' ? compiled.program : compiled;
  if (!options.json) for (const warning of warnings) printProblem('warning', warning);
  const { found, outcome, points, ending, moves, output } =
    compiled.kind === 'program'
      ? await converse(tools, compiled.program, { maze, game }, lines, options)
      : emptyTrace({ kind: 'error', problem: compiled.problem });

  const problem = problemOf(ending);
  if (options.json) {
    const problems = {
      problem: problem && publicProblem(problem),
      warnings: warnings.map(publicProblem),
    };
    const played = game || !maze.nemo ? { outcome, points } : {};
    printJson({ found, ending: ending.kind, moves, output, ...played, ...problems });
  } else if (problem) {
    printProblem('error', problem);
  } else if (outcome === 'playing') {
    console.error(maze.nemo ? 'Dory did not find Nemo.' : 'Dory did not collect every pearl.');
  }
  return outcome === 'won' && !problem ? EXIT.success : EXIT.failed;
}

/** The sandbox starts first, so that it gets ready while the files are read. */
export default function run(file: string, options: RunOptions): Promise<number> {
  const lines = new TypedLines();
  return withTools((tools) => runFile(file, options, tools, lines)).finally(() => lines.close());
}
