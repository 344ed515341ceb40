import { actionOf, moveOf } from '../engine/moves';
import { publicWorldOf } from '../engine/picture';
import { squaresAlong } from '../engine/route';
import type { Maze } from '../maze/maze';
import { sideOf } from '../maze/thin-walls';
import type { Json } from '../program/job';
import { eventCount, type Trace } from '../program/trace';
import { judgeCase, type Fault } from './judge-case';
import type { Case } from './lesson';
import { finalPicture } from './target';
import { BrokenTeacherCode, callTeacherCode, teacherFile, type TeacherCode } from './teacher-code';
import type { Tools } from './verdict';

/** In steps, so that a long run does not use up the budget of a check that reads all of it. */
const WORK_PER_ITEM = 50;
const MAX_MESSAGE = 1000;

function worldForCheck(maze: Maze): object {
  const { width, height, nemo, tiles, shells, paint, walls = {} } = maze;
  const grid = (at: (index: number) => Json): Json[][] =>
    Array.from({ length: height }, (_, row) =>
      Array.from({ length: width }, (_, column) => at(row * width + column)),
    );
  return {
    ...publicWorldOf(maze),
    width,
    height,
    nemo,
    walls: Object.keys(walls).map((id) => {
      const { square, side } = sideOf(maze, Number(id));
      return { ...square, side };
    }),
    tileAt: grid((index) => tiles[index]!),
    shellsAt: grid((index) => shells?.[index] ?? 0),
    paintAt: grid((index) => paint?.[index] ?? ''),
  };
}

function traceForCheck(maze: Maze, { moves, paints, game, output, found }: Trace): object {
  const squares = squaresAlong(maze, moves, game);
  const actions = Array.from(moves, (letter, index) => {
    const action = actionOf(letter, paints);
    const details = typeof action === 'string' ? { direction: action } : action;
    return { ...details, kind: moveOf(letter).kind, ...squares[index + 1] };
  });
  return { actions, output, found };
}

/** What the lesson's check says of a run. Null if it has no complaint. */
async function askCheck(
  check: TeacherCode,
  maze: Maze,
  trace: Trace,
  tools: Tools,
): Promise<string | null> {
  const argument = {
    start: worldForCheck(maze),
    end: worldForCheck(finalPicture(maze, trace)),
    trace: traceForCheck(maze, trace),
  } as Json;
  const extraWork = WORK_PER_ITEM * (trace.moves.length + trace.output.length + maze.tiles.length);
  const { value, shown } = await callTeacherCode('check', check, { argument, extraWork }, tools);
  if (value === null || value === '') return null;
  if (typeof value === 'string') return value.slice(0, MAX_MESSAGE);
  throw new BrokenTeacherCode(
    'check',
    `${teacherFile('check', check)} returned ${shown}, but it must return a message or nothing.`,
  );
}

/** As `judgeCase`, and then by the lesson's own check, where the case asks for that. */
export async function judgeWithCheck(
  { maze, trace }: { maze: Maze; trace: Trace },
  testCase: Case,
  check: TeacherCode | undefined,
  tools: Tools,
): Promise<Fault | null> {
  const fault = judgeCase(maze, trace, testCase);
  if (fault || !testCase.goal.check) return fault;
  if (!check) throw new BrokenTeacherCode('check', 'its check is missing.');
  const message = await askCheck(check, maze, trace, tools);
  if (message === null) return null;
  const mistake = { kind: 'check-fails', message } as const;
  return { mistake, events: eventCount(trace), elsewhere: false, typed: testCase.input };
}
