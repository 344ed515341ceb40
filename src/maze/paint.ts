import { indexOf, isInside, sameSquare, TILE, type Maze, type Square } from './maze';

export type Brush = keyof typeof TILE | 'dory' | 'nemo';

/** The maze with one square changed. Nothing is painted over Dory or Nemo. */
export function paint(maze: Maze, square: Square, brush: Brush): Maze {
  if (!isInside(maze, square) || sameSquare(square, maze.dory) || sameSquare(square, maze.nemo)) {
    return maze;
  }
  const index = indexOf(maze, square);
  const isFish = brush === 'dory' || brush === 'nemo';
  const tile = isFish ? TILE.water : TILE[brush];
  const tiles = maze.tiles.slice(0, index) + tile + maze.tiles.slice(index + 1);
  return isFish ? { ...maze, tiles, [brush]: square } : { ...maze, tiles };
}

/** What a stroke that starts here does: it picks up a fish, and rubs out what the brush would paint. */
export function brushAt(maze: Maze, square: Square, chosen: Brush): Brush {
  if (sameSquare(square, maze.dory)) return 'dory';
  if (sameSquare(square, maze.nemo)) return 'nemo';
  const isThere =
    chosen !== 'dory' && chosen !== 'nemo' && maze.tiles[indexOf(maze, square)] === TILE[chosen];
  return isThere ? 'water' : chosen;
}

/** The squares of a straight line, so that a quick drag leaves no gaps. `from` is left out. */
export function squaresBetween(from: Square, to: Square): Square[] {
  const [down, right] = [to.row - from.row, to.column - from.column];
  const length = Math.max(Math.abs(down), Math.abs(right));
  return Array.from({ length }, (_, index) => ({
    row: from.row + Math.round((down * (index + 1)) / length),
    column: from.column + Math.round((right * (index + 1)) / length),
  }));
}

/** Adds water, or cuts, at the right and the bottom. A fish that is cut off moves inside. */
export function resize(maze: Maze, width: number, height: number): Maze {
  let tiles = '';
  for (let row = 0; row < height; row++) {
    const start = row * maze.width;
    tiles += maze.tiles.slice(start, start + Math.min(width, maze.width)).padEnd(width, TILE.water);
  }
  const inside = ({ row, column }: Square): Square => ({
    row: Math.min(row, height - 1),
    column: Math.min(column, width - 1),
  });
  let dory = inside(maze.dory);
  const nemo = maze.nemo && inside(maze.nemo);
  if (sameSquare(dory, nemo)) {
    const origin = { row: 0, column: 0 };
    dory = sameSquare(dory, origin) ? { row: height - 1, column: width - 1 } : origin;
  }
  const squares = [...tiles];
  for (const fish of [dory, nemo]) if (fish) squares[indexOf({ width }, fish)] = TILE.water;
  return { width, height, tiles: squares.join(''), dory, nemo };
}
