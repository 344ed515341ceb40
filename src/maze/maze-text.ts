import { describeSecond, readGrid, type Grid } from './formats/grid';
import { OUR_SYMBOLS } from './formats/legends';
import { refuseLargeMazeFile } from './formats/limits';
import { bad, drawnLinesOf } from './formats/lines';
import { applyLegend } from './formats/place-fish';
import { InputError } from './input-error';
import { indexOf, squareOf, TILE, type Maze } from './maze';

export { MAX_MAZE_BYTES, MAX_MAZE_SIDE, refuseLargeMazeFile } from './formats/limits';

const LEGEND =
  'D Dory, N Nemo, S shark, J jellyfish, # wall, . or - water, * pearl, O power pearl, H hunter';

function refuseUnknownSymbols(grid: Grid): void {
  const index = grid.cells.findIndex((symbol) => !OUR_SYMBOLS.has(symbol));
  if (index < 0) return;
  const line = grid.lines![squareOf(grid, index).row]!;
  const { length } = grid.cells[index]!;
  const at = line.text.toUpperCase().indexOf(grid.cells[index]!);
  const symbol = JSON.stringify(line.text.slice(at, at + Math.min(length, 40)));
  throw bad(line, `${symbol} (character ${at + 1}) is not a square. Use ${LEGEND}.`);
}

/** Reads our own format, or throws an InputError that gives the line and the cause. */
export function readMaze(text: string): Maze {
  refuseLargeMazeFile(text.length);
  const grid = readGrid(drawnLinesOf(text));
  refuseUnknownSymbols(grid);
  const { tiles, dory, nemo } = applyLegend(grid, OUR_SYMBOLS);
  if (dory.length > 1) throw new InputError(describeSecond(grid, 'Dory', dory));
  if (nemo.length > 1) throw new InputError(describeSecond(grid, 'Nemo', nemo));

  const missing = (cause: string): InputError =>
    bad(grid.lines![0]!, `the maze that starts here has no ${cause}`);
  if (dory.length === 0) throw missing('Dory. Put a D on the square where she starts.');
  if (nemo.length === 0 && !tiles.includes(TILE.pearl)) {
    throw missing('Nemo. Put an N on his square.');
  }
  return {
    width: grid.width,
    height: grid.height,
    tiles,
    dory: squareOf(grid, dory[0]!),
    nemo: nemo.length > 0 ? squareOf(grid, nemo[0]!) : null,
  };
}

export function writeMaze(maze: Maze): string {
  const squares = [...maze.tiles];
  squares[indexOf(maze, maze.dory)] = 'D';
  if (maze.nemo) squares[indexOf(maze, maze.nemo)] = 'N';
  let text = '';
  for (let start = 0; start < squares.length; start += maze.width) {
    text += squares.slice(start, start + maze.width).join('') + '\n';
  }
  return text;
}
