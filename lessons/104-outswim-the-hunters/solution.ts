import { findRoute } from './routes';
import { isOpen, STEPS } from './squares';

export default function controller(maze: Maze) {
  const hasPearl = (row: number, column: number) => maze.squareAt(row, column) === 'pearl';

  while (!maze.isDone()) {
    const hunters = maze.areHuntersFleeing() ? [] : maze.getHunters();
    const isSafe = (row: number, column: number) => roomAt(hunters, row, column) >= 2;
    const route = findRoute(maze, hasPearl, isSafe);
    maze.move(route.length > 0 ? route[0] : wayOut(maze, hunters));
  }
}

/** The Manhattan distance from a square to the nearest hunter. */
function roomAt(hunters: Hunter[], row: number, column: number) {
  let room = Infinity;
  for (const hunter of hunters) {
    room = Math.min(room, Math.abs(hunter.row - row) + Math.abs(hunter.column - column));
  }
  return room;
}

/** The open way that leaves Dory the most room. */
function wayOut(maze: Maze, hunters: Hunter[]) {
  let best = { way: 'up', room: -1 };
  for (const step of STEPS) {
    const room = roomAt(hunters, maze.getRow() + step.rows, maze.getColumn() + step.columns);
    if (isOpen(maze.look(step.way)) && room > best.room) best = { way: step.way, room };
  }
  return best.way;
}
