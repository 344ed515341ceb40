export interface Square {
  row: number;
  column: number;
}

/** In squares, with y down. The middle of a square is at its column + 0.5 and its row + 0.5. */
export interface Point {
  x: number;
  y: number;
}

/** What can lie on a square, with the character that stands for it in a maze file. */
export const TILE = {
  water: '.',
  wall: '#',
  shark: 'S',
  jellyfish: 'J',
  pearl: '*',
  powerPearl: 'O',
  hunter: 'H',
} as const;

export type Tile = (typeof TILE)[keyof typeof TILE];

export interface Maze {
  width: number;
  height: number;
  /** One Tile a square, row by row. Dory and Nemo stand on water. */
  tiles: string;
  dory: Square;
  nemo: Square | null;
  /** The way that Dory faces at the start. Unset is right. */
  facing?: Direction;
  /** The shells that she starts with. Unset is none, and Infinity is an endless bag. */
  bag?: number;
  /** The size of each pile, by its square's index. No pile is empty. */
  shells?: Record<number, number>;
  /** By a square's index, as `readColor` gives it. */
  paint?: Record<number, string>;
  /** Thin walls, by `wallIdOf`. */
  walls?: Record<number, true>;
}

export const DIRECTIONS = ['left', 'right', 'up', 'down'] as const;
export type Direction = (typeof DIRECTIONS)[number];

export function neighbour({ row, column }: Square, direction: Direction): Square {
  switch (direction) {
    case 'left':
      return { row, column: column - 1 };
    case 'right':
      return { row, column: column + 1 };
    case 'up':
      return { row: row - 1, column };
    case 'down':
      return { row: row + 1, column };
  }
}

const CLOCKWISE: readonly Direction[] = ['up', 'right', 'down', 'left'];

/** After a quarter turn to one's own left or right. */
export function turned(facing: Direction, side: 'left' | 'right'): Direction {
  return CLOCKWISE[(CLOCKWISE.indexOf(facing) + (side === 'right' ? 1 : 3)) % 4]!;
}

export function sameSquare(a: Square, b: Square | null): boolean {
  return b !== null && a.row === b.row && a.column === b.column;
}

export function isInside(size: Pick<Maze, 'width' | 'height'>, { row, column }: Square): boolean {
  return row >= 0 && row < size.height && column >= 0 && column < size.width;
}

export function indexOf(size: Pick<Maze, 'width'>, { row, column }: Square): number {
  return row * size.width + column;
}

export function squareOf(size: Pick<Maze, 'width'>, index: number): Square {
  return { row: Math.floor(index / size.width), column: index % size.width };
}

export function middleOf({ row, column }: Square): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

export function describeSquare({ row, column }: Square): string {
  return `row ${row}, column ${column}`;
}

export function isObstacle(tile: string): boolean {
  return tile === TILE.wall || tile === TILE.shark || tile === TILE.jellyfish;
}

export function isOpen(maze: Maze, square: Square): boolean {
  return isInside(maze, square) && !isObstacle(maze.tiles[indexOf(maze, square)]!);
}

export function countObstacles(maze: Maze): number {
  let count = 0;
  for (const tile of maze.tiles) if (isObstacle(tile)) count++;
  return count;
}

function countThings({ shells = {}, paint, walls }: Maze): number {
  const others = Object.keys(paint ?? {}).length + Object.keys(walls ?? {}).length;
  return Object.values(shells).reduce((sum, count) => sum + count, others);
}

/** Sorts by fewest squares, then fewest obstacles, then fewest shells, walls and painted squares. */
export function smallestFirst(a: Maze, b: Maze): number {
  return (
    a.tiles.length - b.tiles.length ||
    countObstacles(a) - countObstacles(b) ||
    countThings(a) - countThings(b)
  );
}
