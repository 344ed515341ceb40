import { InputError } from '../maze/input-error';
import { describeSquare, type Maze } from '../maze/maze';
import { readMaze, writeMaze } from '../maze/maze-text';
import { shortestPath } from '../maze/shortest-path';
import { budgetFor } from '../program/limits';
import { eventCount } from '../program/trace';
import type { Lesson } from './lesson';
import { sourceToDefeat } from './source-to-defeat';
import { allOrNothing, runToJudge, type Tools, type Verdict } from './verdict';

/** Passes a maze in which Nemo can be reached, but not by the lesson's program. */
export async function checkMaze(
  lesson: Lesson,
  program: string,
  text: string,
  tools: Tools,
): Promise<Verdict> {
  let maze: Maze;
  try {
    maze = readMaze(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return allOrNothing({
      maze: text,
      message: `This is not a maze yet: ${error.message}`,
      gist: 'hand in something that is not a maze',
    });
  }
  if (shortestPath(maze) === null) {
    const message = 'Nobody could reach Nemo in this maze. Leave a way open from Dory to him.';
    return allOrNothing({ maze: writeMaze(maze), message, gist: 'wall Nemo in' });
  }

  const source = sourceToDefeat(program);
  const compiled = await tools.compile(source, { abilities: lesson.abilities });
  if (compiled.kind === 'problem') {
    throw new InputError(`The program to defeat does not compile: ${compiled.problem.message}`);
  }
  const budget = budgetFor(maze, lesson.moveLimit);
  const setting = { maze, abilities: lesson.abilities, seed: 1, input: [], budget };
  const trace = await runToJudge(tools.run, compiled.program, setting);
  if (!trace.found) return allOrNothing(null);
  const where = describeSquare(maze.nemo!);
  return allOrNothing({
    maze: writeMaze(maze),
    message: `The program still finds Nemo, at ${where}. Change the maze so that its rule goes wrong.`,
    gist: 'draw a maze that the program solves',
    replay: { source, setting, trace, events: eventCount(trace), expectedMoves: '' },
  });
}
