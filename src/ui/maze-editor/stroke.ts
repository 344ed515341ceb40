import { isInside, sameSquare, type Maze, type Square } from '../../maze/maze';
import { brushAt, paint, squaresBetween, type Brush } from '../../maze/paint';

/** One press and drag on a maze. */
export class BrushStroke {
  maze: Maze;
  readonly #before: Maze;
  readonly #brush: Brush;
  #last: Square;

  constructor(maze: Maze, start: Square, chosen: Brush) {
    this.#before = maze;
    this.#brush = brushAt(maze, start, chosen);
    this.#last = start;
    this.maze = paint(maze, start, this.#brush);
  }

  moveTo(square: Square): Maze {
    const brush = this.#brush;
    if (brush !== 'dory' && brush !== 'nemo') {
      for (const each of squaresBetween(this.#last, square))
        this.maze = paint(this.maze, each, brush);
    } else if (
      isInside(this.maze, square) &&
      !sameSquare(square, this.maze[brush === 'dory' ? 'nemo' : 'dory'])
    ) {
      // A fish is carried over what lies between, and leaves it as it was.
      this.maze = paint(this.#before, square, brush);
    }
    this.#last = square;
    return this.maze;
  }
}
