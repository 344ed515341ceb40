import { InputError } from '../maze/input-error';
import { readMaze, writeMaze } from '../maze/maze-text';
import { shortestPath } from '../maze/shortest-path';
import { tryReading } from '../maze/try-reading';
import { eventCount } from '../program/trace';
import type { Lesson } from './lesson';
import { givenSource } from './given-source';
import { allOrNothing, runToJudge, settingFor, type Tools, type Verdict } from './verdict';

/** Passes a maze in which Nemo can be reached, but not by the lesson's program. */
export async function checkMaze(
  lesson: Lesson,
  program: string,
  text: string,
  tools: Tools,
): Promise<Verdict> {
  const maze = tryReading(() => readMaze(text));
  if (maze instanceof InputError) {
    return allOrNothing({ maze: text, mistake: { kind: 'not-a-maze', text } });
  }
  if (shortestPath(maze) === null) {
    return allOrNothing({ maze: writeMaze(maze), mistake: { kind: 'nemo-walled-in' } });
  }

  const source = givenSource(program, lesson.language);
  const compiled = await tools.compile(source, { abilities: lesson.abilities });
  if (compiled.kind === 'problem') {
    throw new InputError(`The program to defeat does not compile: ${compiled.problem.message}`);
  }
  const setting = settingFor(lesson, maze, []);
  const trace = await runToJudge(tools.run, compiled.program, setting);
  if (!trace.found) return allOrNothing(null);
  return allOrNothing({
    maze: writeMaze(maze),
    mistake: { kind: 'not-defeated', nemo: maze.nemo! },
    replay: { source, setting, trace, events: eventCount(trace), expectedMoves: '' },
  });
}
