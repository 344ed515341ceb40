import { describeCatch } from '../engine/news';
import { pearlsOf } from '../engine/pearls';
import { History } from '../engine/route';
import { wayTowards } from '../engine/ways';
import type { World } from '../engine/world';
import { describeSquare, type Maze } from '../maze/maze';
import { shortestPath } from '../maze/shortest-path';
import { plural } from '../program/problem';
import { eventCount, type Trace } from '../program/trace';
import type { Difference } from './difference';

type Loss = Pick<Difference, 'message' | 'gist'>;

function lostRace(maze: Maze, { dory, found }: World, moves: string): Loss {
  const short = plural(wayTowards(maze, dory, maze.nemo ?? dory).length - 1, 'move');
  const where = found ? 'a moment before Dory' : `with Dory still ${short} away`;
  const bumps = moves.replace(/[^lrud]/g, '').length;
  const best = shortestPath(maze);
  const why = [
    `The turtle reached Nemo first, ${where}.`,
    bumps > 0 && `She lost ${plural(bumps, 'tick')} by bumping into things.`,
    best !== null && `The shortest way from the start takes ${plural(best, 'move')}.`,
  ];
  return { message: why.filter(Boolean).join(' '), gist: 'lose the race' };
}

function lostChase(world: World): Loss {
  const left = world.pearlsLeft > 0 ? `, with ${plural(world.pearlsLeft, 'pearl')} to go` : '';
  return {
    message: `${describeCatch(world)} That was her last life${left}.`,
    gist: 'lose every life',
  };
}

function unfinished(maze: Maze, { taken, dory, hunt }: World): Loss {
  const [first, ...others] = maze.nemo && !hunt ? [] : pearlsOf(maze, taken);
  if (!first) {
    const message = `Dory stopped at ${describeSquare(dory)}, and she had not found Nemo.`;
    return { message, gist: 'finish without Nemo' };
  }
  const left =
    others.length > 0 ? `${plural(others.length + 1, 'pearl')}, such as the one` : 'a pearl';
  return {
    message: `Dory did not collect ${left} at ${describeSquare(first)}.`,
    gist: 'leave pearls behind',
  };
}

/** Why a run did not win its level. */
export function explainLoss(maze: Maze, trace: Trace): Difference {
  const { game, moves, endedAt } = trace;
  const world = new History({ maze, game }, moves).at(moves.length);
  let loss = unfinished(maze, world);
  if (world.outcome === 'lost') loss = world.hunt ? lostChase(world) : lostRace(maze, world, moves);
  const events = eventCount(trace);
  if (endedAt === undefined) return { ...loss, events };

  const made = moves.slice(0, endedAt).replace(/[a-z]/g, '').length;
  const when = made > 0 ? `after ${plural(made, 'move')}` : 'before Dory had moved';
  return {
    message: `The program ended ${when}, and the game went on without it. ${loss.message}`,
    gist: 'end before the game does',
    events,
  };
}
