import { inFile } from '../maze/input-error';
import type { Maze } from '../maze/maze';
import { readMaze } from '../maze/maze-text';
import { EVENT, eventAt, eventCount, type Recording } from '../program/trace';
import { exampleSource } from './examples';
import { UnsoundLesson } from './lesson-fault';
import { walkthroughFile, type LessonSource } from './lesson-source';
import type { WalkthroughStep } from './settings';
import { runToJudge, settingFor, type Tools } from './verdict';
import { actionWordsAt, lineWith, recordSteps, type Walkthrough } from './walkthrough';

/** A walk-through's program as it ran. `lines` has the line of each tick, or 0. */
interface ProgramRun {
  trace: Recording;
  lines: number[];
}

function unsound({ folder }: LessonSource, message: string): Error {
  return new UnsoundLesson(folder, { kind: 'settings', message });
}

function isSolution(program: string, { language, solution, starter }: LessonSource): boolean {
  const { mainFile, lineComment } = language;
  const bare = (text: string): string =>
    text.replace(new RegExp(`${lineComment}.*`, 'g'), '').replace(/[\s;'"]/g, '');
  const whole = exampleSource(program, language, starter).files[mainFile]!;
  const answer = solution[mainFile];
  return answer !== undefined && [program, whole].some((text) => bare(text) === bare(answer));
}

async function runProgram(
  source: LessonSource,
  text: string,
  maze: Maze,
  tools: Tools,
): Promise<ProgramRun> {
  const { language, starter, settings } = source;
  const file = walkthroughFile(language);
  if (isSolution(text, source)) {
    const advice = 'Solve a similar problem there, or write a "plan" in its place.';
    throw unsound(source, `${file} is the solution, and learners would see it. ${advice}`);
  }
  const compiled = await tools.compile(exampleSource(text, language, starter), {
    abilities: settings.abilities,
  });
  if (compiled.kind === 'problem') {
    const { line, message } = compiled.problem;
    throw unsound(source, `${file} does not compile. Line ${line}: ${message}`);
  }
  // A walk-through shows a bump and goes on, in a strict lesson too.
  const setting = settingFor({ ...settings, strict: false }, maze, []);
  const trace = await runToJudge(tools.run, compiled.program, setting);
  if (trace.ending.kind === 'error') {
    const { line, message } = trace.ending.problem;
    throw unsound(source, `${file} ends in an error. Line ${line}: ${message}`);
  }
  const lines = Array.from({ length: eventCount(trace) }, (_, index) => eventAt(trace, index))
    .filter(({ kind }) => kind === EVENT.move)
    .map(({ site, value: tick }) => {
      const place = compiled.program.sites[site];
      return place?.file === language.mainFile && tick < (trace.endedAt ?? Infinity)
        ? place.line
        : 0;
    });
  return { trace, lines };
}

/** Returns how many ticks the steps take. */
function followSteps(
  source: LessonSource,
  maze: Maze,
  steps: WalkthroughStep[],
  run: ProgramRun | null,
): number {
  const file = walkthroughFile(source.language);
  const told = recordSteps(maze, steps, source.settings.game);
  let tick = 0;
  for (const [index, step] of steps.entries()) {
    const where = `Step ${index + 1} of the walk-through`;
    for (const end = tick + step.moves.length + (step.do?.length ?? 0); tick < end; tick++) {
      if (tick >= told.moves.length)
        throw unsound(source, `${where} goes on after the game is ${told.outcome}.`);
      if (!run) continue;
      const said = actionWordsAt(told, tick);
      const done = tick < run.trace.moves.length && actionWordsAt(run.trace, tick);
      if (said === done) continue;
      const instead = run.lines[tick] ? `does ${done} there, on line ${run.lines[tick]}` : null;
      const fact = instead ?? (done ? `does ${done} there` : 'has ended by then');
      throw unsound(source, `${where} has ${said} as action ${tick + 1}, but ${file} ${fact}.`);
    }
  }
  return tick;
}

/** With its program, which is run to prove the steps and to learn the line of each action. */
export async function compileWalkthrough(
  source: LessonSource,
  tools: Tools,
): Promise<Walkthrough | undefined> {
  const { folder, settings, language, walkthroughProgram: program } = source;
  const { walkthrough } = settings;
  if (!walkthrough) return undefined;
  const { steps, plan } = walkthrough;
  const maze = inFile(`${folder}/lesson.md, walkthrough maze`, () => readMaze(walkthrough.maze));
  const file = walkthroughFile(language);
  if (program !== undefined && plan !== undefined)
    throw unsound(source, `The walk-through has both ${file} and a "plan". Keep one of the two.`);
  const listing = program ?? plan;
  for (const [index, { at }] of steps.entries()) {
    if (!at || lineWith(listing ?? '', at) > 0) continue;
    const fact =
      listing === undefined
        ? `there is neither ${file} nor a "plan"`
        : `no line of ${plan === undefined ? file : 'the plan'} has that text`;
    throw unsound(source, `Step ${index + 1} of the walk-through is at "${at}", but ${fact}.`);
  }
  if (listing === undefined) return walkthrough;
  const run = program === undefined ? null : await runProgram(source, program, maze, tools);
  const ticks = followSteps(source, maze, steps, run);
  return run ? { ...walkthrough, program, lines: run.lines.slice(0, ticks) } : walkthrough;
}
