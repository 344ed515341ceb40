import { shellsAt, withPaint, withShells, withWall } from '../../maze/edit-things';
import { indexOf, isInside } from '../../maze/maze';
import type { Direction, Maze, Point, Square } from '../../maze/maze';
import { squaresBetween, type Brush } from '../../maze/paint';
import { hasWall } from '../../maze/thin-walls';

const SQUARE_BRUSHES = ['addShell', 'takeShell', 'pile', 'color'] as const;
export type SquareBrush = (typeof SQUARE_BRUSHES)[number];
export type EditorBrush = Brush | SquareBrush | 'thinWall';

/** What the `pile` and `color` brushes lay down. */
export interface BrushLoad {
  count: number;
  color: string;
}

export function isSquareBrush(brush: EditorBrush): brush is SquareBrush {
  return SQUARE_BRUSHES.includes(brush as SquareBrush);
}

type Change = (maze: Maze, square: Square) => Maze;

/** A stroke that starts on what its brush would lay down rubs that out. */
function changeOf(first: Maze, start: Square, brush: SquareBrush, load: BrushLoad): Change {
  switch (brush) {
    case 'addShell':
      return (maze, square) => withShells(maze, square, shellsAt(maze, square) + 1);
    case 'takeShell':
      return (maze, square) => withShells(maze, square, shellsAt(maze, square) - 1);
    case 'pile': {
      const count = shellsAt(first, start) === load.count ? 0 : load.count;
      return (maze, square) => withShells(maze, square, count);
    }
    case 'color': {
      const color = first.paint?.[indexOf(first, start)] === load.color ? '' : load.color;
      return (maze, square) => withPaint(maze, square, color);
    }
  }
}

/** One press and drag with shells or paint. It changes each square once. */
export class SquareStroke {
  readonly #change: Change;
  readonly #changed = new Set<number>();
  #last: Square;

  constructor(
    public maze: Maze,
    start: Square,
    brush: SquareBrush,
    load: BrushLoad,
  ) {
    this.#change = changeOf(maze, start, brush, load);
    this.#last = start;
    this.#visit(start);
  }

  moveTo(square: Square): Maze {
    for (const each of squaresBetween(this.#last, square)) this.#visit(each);
    this.#last = square;
    return this.maze;
  }

  #visit(square: Square): void {
    const index = indexOf(this.maze, square);
    if (!isInside(this.maze, square) || this.#changed.has(index)) return;
    this.#changed.add(index);
    this.maze = this.#change(this.maze, square);
  }
}

/** In squares. A shorter movement is a shaking hand, and has no direction. */
const STEP = 0.3;

/** The nearest side of the square under a point, among its level or its upright sides. */
function sideNear({ x, y }: Point, isLevel: boolean): [Square, Direction] {
  const square = { row: Math.floor(y), column: Math.floor(x) };
  if (isLevel) return [square, y - square.row < 0.5 ? 'up' : 'down'];
  return [square, x - square.column < 0.5 ? 'left' : 'right'];
}

const offLine = (value: number): number => Math.abs(value - Math.round(value));

/** One press and drag with thin walls. A drag lays them along its way, and never across it. */
export class WallStroke {
  readonly #builds: boolean;
  #last: Point;

  constructor(
    public maze: Maze,
    start: Point,
  ) {
    const side = sideNear(start, offLine(start.y) < offLine(start.x));
    this.#builds = !hasWall(maze, ...side);
    this.#last = start;
    this.maze = withWall(maze, ...side, this.#builds);
  }

  moveTo(to: Point): Maze {
    const from = this.#last;
    const [across, down] = [to.x - from.x, to.y - from.y];
    const steps = Math.floor(Math.hypot(across, down) / STEP);
    const isLevel = Math.abs(across) > Math.abs(down);
    for (let step = 1; step <= steps; step++) {
      const point = { x: from.x + (across * step) / steps, y: from.y + (down * step) / steps };
      // Near a corner, the pointer has only overshot the wall before.
      if (offLine(isLevel ? point.x : point.y) < 0.2) continue;
      this.maze = withWall(this.maze, ...sideNear(point, isLevel), this.#builds);
    }
    if (steps > 0) this.#last = to;
    return this.maze;
  }
}
