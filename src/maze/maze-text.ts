import { splitDetails, withDetails, writeDetails } from './formats/details';
import { describeSecond, readGrid, type Grid } from './formats/grid';
import { OUR_SYMBOLS } from './formats/legends';
import { refuseLargeMazeFile } from './formats/limits';
import { bad, drawnLinesOf } from './formats/lines';
import { applyLegend } from './formats/place-fish';
import { InputError } from './input-error';
import { indexOf, squareOf, type Maze } from './maze';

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
  const { rows, details } = splitDetails(drawnLinesOf(text));
  const grid = readGrid(rows);
  refuseUnknownSymbols(grid);
  const { tiles, dory, nemo } = applyLegend(grid, OUR_SYMBOLS);
  if (dory.length > 1) throw new InputError(describeSecond(grid, 'Dory', dory));
  if (nemo.length > 1) throw new InputError(describeSecond(grid, 'Nemo', nemo));
  if (dory.length === 0) {
    const cause = 'has no Dory. Put a D on the square where she starts.';
    throw bad(grid.lines![0]!, `the maze that starts here ${cause}`);
  }
  const maze = {
    width: grid.width,
    height: grid.height,
    tiles,
    dory: squareOf(grid, dory[0]!),
    nemo: nemo.length > 0 ? squareOf(grid, nemo[0]!) : null,
  };
  return withDetails(maze, details);
}

export function writeMaze(maze: Maze): string {
  const squares = [...maze.tiles];
  if (maze.nemo) squares[indexOf(maze, maze.nemo)] = 'N';
  squares[indexOf(maze, maze.dory)] = 'D';
  let text = '';
  for (let start = 0; start < squares.length; start += maze.width) {
    text += squares.slice(start, start + maze.width).join('') + '\n';
  }
  return writeDetails(maze).reduce((all, line) => `${all}${line}\n`, text);
}
