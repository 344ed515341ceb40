import { indexOf, isInside, sameSquare, squareOf, TILE, type Maze, type Square } from './maze';
import { sideOf, wallIdOf } from './thin-walls';

/** The entries that still have a key. */
function rekeyed<T>(
  things: Record<number, T> | undefined,
  keyOf: (key: number) => number | null,
): typeof things {
  const entries = Object.entries(things ?? {}).map(([key, it]) => [keyOf(Number(key)), it]);
  const kept = entries.filter(([key]) => key !== null);
  return kept.length > 0 ? Object.fromEntries(kept) : undefined;
}

/** Adds water, or cuts, at the right and the bottom. A fish that is cut off moves inside. */
export function resize(maze: Maze, width: number, height: number): Maze {
  const size = { width, height };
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
  if (sameSquare(dory, nemo) && !sameSquare(maze.dory, maze.nemo)) {
    const origin = { row: 0, column: 0 };
    dory = sameSquare(dory, origin) ? { row: height - 1, column: width - 1 } : origin;
  }
  const squares = [...tiles];
  for (const fish of [dory, nemo]) if (fish) squares[indexOf(size, fish)] = TILE.water;

  const newIndex = (index: number): number | null => {
    const square = squareOf(maze, index);
    return isInside(size, square) ? indexOf(size, square) : null;
  };
  const newWallId = (id: number): number | null => {
    const { square, side } = sideOf(maze, id);
    return wallIdOf(size, square, side);
  };
  return {
    ...maze,
    ...size,
    tiles: squares.join(''),
    dory,
    nemo,
    shells: rekeyed(maze.shells, newIndex),
    paint: rekeyed(maze.paint, newIndex),
    walls: rekeyed(maze.walls, newWallId),
  };
}
