import type { SpotAction } from '../engine/things';
import { describeSquare } from '../maze/maze';
import type { Diagnosis } from './diagnose-limit';
import { LIMITS, type Budget } from './limits';
import { formatCount, plural, quote, type Problem } from './problem';
import type { LanguageWords } from './program';
import type { Obstacle, Stuck } from './stuck';

const TOO_SLOW =
  'It took too long on this computer. If the computer is busy, try again. Otherwise look for a very slow call, or a loop of them.';
const FOUND_ALREADY = 'Dory had already found Nemo, so make the loop end there.';
const MUST_RETURN =
  'A function that calls itself needs a case in which it returns without calling, and must get there.';
const EDGES = { left: 'left', right: 'right', up: 'top', down: 'bottom' };
const DOING: Record<SpotAction['kind'], string> = {
  turn: 'turning',
  take: 'trying to take a shell',
  put: 'trying to put down a shell',
  paint: 'painting',
  build: 'trying to build a wall',
};

function nameOfLimit(
  { limit, blamed: { route } }: Diagnosis,
  budget: Budget,
  words: LanguageWords,
): string {
  switch (limit) {
    case 'work':
      return `the limit of ${formatCount(budget.work)} steps`;
    case 'clock':
      return 'the time limit';
    case 'moves':
      return `the limit of ${formatCount(budget.moves)} moves, bumps and waits`;
    case 'marks':
      return `the limit of ${formatCount(LIMITS.marks)} marks`;
    case 'console':
      return "the console's limit of 10,000 lines or 1 MB";
    case 'memory':
      return 'the memory limit of 256 MB';
    case 'recursion':
      return `the recursion limit of ${formatCount(LIMITS.recursion)} calls`;
    case 'nestedCalls':
      return `the lower limit of ${words.nestedLimit} calls${route ? ` for recursion through ${route}` : ' inside one another'}`;
  }
}

function adviceOnLoop({ loop, blamed }: Diagnosis): string {
  if (!loop)
    return 'Look for a loop that never ends, or for a function that calls itself too many times.';
  const where = `line ${loop.line}${loop.file === blamed.file ? '' : ` of ${loop.file}`}`;
  return `The loop on ${where} never ends, or repeats too many times: something in it must make its condition false.`;
}

function adviceFor(diagnosis: Diagnosis, words: LanguageWords): string {
  const { limit, blamed, stuck, recursion, settled } = diagnosis;
  switch (limit) {
    case 'clock':
      return TOO_SLOW;
    case 'memory':
      return `Look for ${words.growing} that keeps growing.`;
    case 'recursion':
      return MUST_RETURN;
    case 'nestedCalls':
      if (!blamed.route) return `${words.nestedCalls} ${MUST_RETURN}`;
      return `${MUST_RETURN} If it is meant to go deeper, use a loop, or recursion that does not go through ${blamed.route}.`;
  }
  if (recursion) return `The call on that line repeats, and never returns. ${MUST_RETURN}`;
  if (settled === 'found') return FOUND_ALREADY;
  if (settled === 'over')
    return `The level was already over, so make the loop end when ${words.isDone} is true.`;
  if (stuck?.kind === 'pushing') return 'When a move is blocked, try another way or end the loop.';
  if (stuck?.kind === 'staying')
    return 'Make her swim to another square, or make the loop end: something in it must make its condition false.';
  if (stuck) return 'Make her choose differently when she comes back to a square.';
  if (limit === 'moves') return 'Look for a loop that never ends, or for a shorter way.';
  return adviceOnLoop(diagnosis);
}

function nameOfObstacle({ way, sight, square }: Obstacle): string {
  if (sight === 'thin wall')
    return `the thin wall on the ${EDGES[way]} side of ${describeSquare(square)}`;
  return sight === 'edge'
    ? `the ${EDGES[way]} edge of the maze`
    : `the ${sight} at ${describeSquare(square)}`;
}

/** A sentence without its full stop, to which the line can be added. */
function describeStuck(stuck: Stuck): string {
  if (stuck.kind === 'pushing')
    return `Dory pushed ${plural(stuck.pushes, 'time')} against ${stuck.obstacles.map(nameOfObstacle).join(' and ')}`;
  if (stuck.kind === 'staying')
    return `Dory stayed at ${describeSquare(stuck.squares[0]!)}, ${stuck.actions.map((kind) => DOING[kind]).join(' and ')} ${plural(stuck.count, 'time')}`;
  const squares = stuck.squares.toSorted((a, b) => a.row - b.row || a.column - b.column);
  const where =
    squares.length === 2
      ? `back and forth between ${squares.map(describeSquare).join(' and ')}`
      : `over the same ${plural(squares.length, 'square')}`;
  return `Dory is swimming in a circle, ${where}`;
}

function whatHappened({ blamed, blamesLoop, stuck, recursion }: Diagnosis, limit: string): string {
  if (stuck && !recursion)
    return `${describeStuck(stuck)}, ${blamesLoop ? 'in the loop ' : ''}on line ${blamed.line}, and was stopped at ${limit}.`;
  const within = recursion?.inFunction ? `, in ${quote(recursion.inFunction)}` : '';
  const stopped = `The program was stopped on line ${blamed.line}${within}, at ${limit}.`;
  return stuck ? `${stopped} ${describeStuck(stuck)}.` : stopped;
}

export function explainLimit(diagnosis: Diagnosis, budget: Budget, words: LanguageWords): Problem {
  const sentences = [
    whatHappened(diagnosis, nameOfLimit(diagnosis, budget, words)),
    adviceFor(diagnosis, words),
  ];
  if (diagnosis.stoppedAsking)
    sentences.push(
      `The program asked for a line, but the loop never asked again: ${quote(words.prompt)} may belong inside the loop.`,
    );
  const { file, line, column } = diagnosis.blamed;
  return { kind: 'limit', file, line, column, message: sentences.join(' ') };
}
