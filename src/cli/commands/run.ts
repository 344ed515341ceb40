import type { Tools } from '../../course/verdict';
import { gameOfMaze } from '../../engine/level';
import { withoutSpotActions } from '../../engine/moves';
import { pictureOf, publicWorldOf } from '../../engine/picture';
import { worldAfter } from '../../engine/route';
import type { RivalKind } from '../../engine/rivals';
import { start, type Game, type Level } from '../../engine/world';
import { hasThings } from '../../maze/edit-things';
import { InputError } from '../../maze/input-error';
import type { Maze } from '../../maze/maze';
import { ABILITY_NAMES } from '../../program/abilities';
import { budgetFor } from '../../program/limits';
import type { Program } from '../../program/program';
import { emptyTrace, problemOf, type Trace } from '../../program/trace';
import { drawMaze } from '../../engine/draw-maze';
import { findMaze } from '../maze-file';
import { readProgram } from '../program-files';
import { EXIT, plain, printJson, printProblem, publicProblem, type CommonOptions } from '../report';
import { withTools } from '../tools';
import { TypedLines } from '../typed-lines';

interface RunOptions extends CommonOptions {
  maze?: string;
  seed: number;
  draw?: boolean;
  strict?: boolean;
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

function finalMaze(level: Level, { moves, paints }: Trace): Maze {
  return pictureOf(level.maze, worldAfter(level, moves, paints));
}

/** A chase is drawn as it stands, without a trail. */
function drawRun(level: Level, trace: Trace): string {
  const { maze, game } = level;
  if (game?.kind !== 'chase') return drawMaze(maze, trace.moves, trace.paints);
  const last = finalMaze(level, trace);
  return drawMaze(hasThings(maze) ? last : { ...last, facing: undefined, bag: undefined });
}

/** Runs again with each new line of input, and prints only what has not been shown. */
async function converse(
  { run }: Tools,
  program: Program,
  level: Level,
  lines: TypedLines,
  { seed, json, draw, strict }: RunOptions,
): Promise<Trace> {
  const input: string[] = [];
  const show = (text: string): unknown => json || process.stdout.write(plain(text));
  let shown = 0;
  let drawn = -1;
  for (;;) {
    const budget = budgetFor(level.maze);
    const trace = await run(program, {
      ...level,
      abilities: ABILITY_NAMES,
      seed,
      input,
      budget,
      strict,
    });
    const { output, moves, ending } = trace;
    const promptAt = Math.max(shown, output.lastIndexOf('\n') + 1);
    show(output.slice(shown, promptAt));
    if (draw && moves.length !== drawn) show(drawRun(level, trace));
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
  const { maze, lost } = await findMaze(mazeName, options.course);
  if (!options.json) for (const sentence of lost) console.error(plain(`${mazeName}: ${sentence}`));
  const level = { maze, game: gameFor(maze, options) };
  const compiled = await tools.compile(source, { abilities: ABILITY_NAMES });
  const { warnings } = compiled.kind === 'program' ? compiled.program : compiled;
  if (!options.json) for (const warning of warnings) printProblem('warning', warning);
  const trace =
    compiled.kind === 'program'
      ? await converse(tools, compiled.program, level, lines, options)
      : emptyTrace({ kind: 'error', problem: compiled.problem });

  const { found, outcome, points, ending, output } = trace;
  const problem = problemOf(ending);
  const canWin = maze.nemo !== null || start(level).pearlsLeft > 0;
  if (options.json) {
    const problems = {
      problem: problem && publicProblem(problem),
      warnings: warnings.map(publicProblem),
    };
    const played = level.game || (canWin && !maze.nemo) ? { outcome, points } : {};
    const moves = withoutSpotActions(trace.moves);
    const world = publicWorldOf(finalMaze(level, trace));
    printJson({ found, ending: ending.kind, moves, output, world, ...played, ...problems, lost });
  } else if (problem) {
    printProblem('error', problem);
  } else if (outcome === 'playing' && canWin) {
    console.error(maze.nemo ? 'Dory did not find Nemo.' : 'Dory did not collect every pearl.');
  }
  const isDone = canWin ? outcome === 'won' : outcome !== 'lost';
  return isDone && !problem ? EXIT.success : EXIT.failed;
}

/** The sandbox starts first, so that it gets ready while the files are read. */
export default function run(file: string, options: RunOptions): Promise<number> {
  const lines = new TypedLines();
  return withTools((tools) => runFile(file, options, tools, lines), file).finally(() =>
    lines.close(),
  );
}
