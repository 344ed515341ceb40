import { InputError } from '../maze/input-error';
import { readMaze } from '../maze/maze-text';
import { eventCount, problemOf, type Trace } from '../program/trace';
import { givenSource } from './given-source';
import { firstMazeOf, type Lesson, type Task } from './lesson';
import type { AnswerMistake } from './mistake';
import { linesOfPrediction, readSquare } from './prediction';
import { finalPicture } from './target';
import { allOrNothing, runToJudge, settingFor } from './verdict';
import type { Replay, Tools, Verdict } from './verdict';

type PredictTask = Extract<Task, { kind: 'predict' }>;
type Given = Pick<Lesson, 'abilities' | 'game' | 'moveLimit' | 'strict' | 'mazes' | 'language'>;
type GivenRun = Pick<Replay, 'source' | 'setting' | 'trace'>;

/** The one run that a prediction is about. Throws InputError unless it ends well. */
export async function runToPredict(
  lesson: Given,
  task: PredictTask,
  tools: Tools,
): Promise<GivenRun> {
  const source = givenSource(task.program, lesson.language);
  const compiled = await tools.compile(source, { abilities: lesson.abilities });
  if (compiled.kind === 'problem') {
    const { line, message } = compiled.problem;
    throw new InputError(`The program to predict does not compile. Line ${line}: ${message}`);
  }
  const setting = settingFor(lesson, readMaze(firstMazeOf(lesson)), []);
  const trace = await runToJudge(tools.run, compiled.program, setting);
  if (trace.ending.kind === 'finished') return { source, setting, trace };
  const problem = problemOf(trace.ending);
  const why = problem ? `Line ${problem.line}: ${problem.message}` : 'It asks for a typed line.';
  throw new InputError(`The program to predict must run to its end. ${why}`);
}

/** The program's own lines, without what the engine announced. */
export function printedIn({ output, news }: Pick<Trace, 'output' | 'news'>): string[] {
  const announced = new Set(news.map(({ outputAt }) => outputAt));
  const own = [...output.matchAll(/^.*$/gm)].filter(({ index }) => !announced.has(index));
  return linesOfPrediction(own.join('\n'));
}

function judgeSquare(text: string, { setting, trace }: GivenRun): AnswerMistake | null {
  const said = readSquare(text);
  if (!said) return { kind: 'no-prediction', question: 'position' };
  const { row, column } = finalPicture(setting.maze, trace).dory;
  return said.row === row && said.column === column ? null : { kind: 'wrong-square', said };
}

function judgeLines(text: string, { trace }: GivenRun): AnswerMistake | null {
  const said = linesOfPrediction(text);
  if (said.length === 0) return { kind: 'no-prediction', question: 'output' };
  const printed = printedIn(trace);
  // The lines that the engine announces are not asked for, but they are true.
  if (said.join('\n') === linesOfPrediction(trace.output).join('\n')) return null;
  const right = [...said, null].findIndex((line, index) => line !== printed[index]);
  if (right === said.length && right === printed.length) return null;
  const squeezed = (line = ''): string => line.replace(/[\s'"]/g, '').toLowerCase();
  const isSlip = right < said.length && squeezed(said[right]) === squeezed(printed[right]);
  const isExtra = right === printed.length;
  return { kind: 'wrong-lines', right, said: said[right] ?? null, isExtra, isSlip };
}

/** A failure never gives the answer away. */
export async function checkPrediction(
  lesson: Lesson,
  task: PredictTask,
  text: string,
  tools: Tools,
): Promise<Verdict> {
  const run = await runToPredict(lesson, task, tools);
  const mistake = (task.question === 'position' ? judgeSquare : judgeLines)(text, run);
  if (!mistake) return allOrNothing(null);
  const maze = firstMazeOf(lesson);
  if (mistake.kind === 'no-prediction') return allOrNothing({ maze, mistake });
  const replay = { ...run, events: eventCount(run.trace), expectedMoves: '' };
  return allOrNothing({ maze, mistake, replay });
}
