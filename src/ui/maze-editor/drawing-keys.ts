import { shellsAt, withShells, withWall } from '../../maze/edit-things';
import { sameSquare, turned, type Direction, type Maze, type Square } from '../../maze/maze';
import { paint, type Brush } from '../../maze/paint';
import { hasWall } from '../../maze/thin-walls';
import { isSquareBrush, SquareStroke } from './thing-strokes';
import type { BrushLoad, EditorBrush, SquareBrush } from './thing-strokes';
import { BrushStroke } from './stroke';

const SQUARE_KEYS: Record<string, SquareBrush> = { '+': 'addShell', '-': 'takeShell', P: 'color' };

interface Press {
  key: string;
  shiftKey: boolean;
  /** Where the cursor is, after an arrow key has moved it. */
  square: Square;
}

/** What keys do to a drawing. Digits in a row make one count, and a thin wall takes two keys. */
export class DrawingKeys {
  /** The square whose side the next arrow key picks. */
  #walling: Square | null = null;
  #counting: Square | null = null;

  constructor(private readonly tileKeys: { key: string; name: Brush }[]) {}

  /** Null for a key that draws nothing. */
  press(maze: Maze, press: Press, brush: EditorBrush | null, load: BrushLoad): Maze | null {
    const { shiftKey, square } = press;
    const key = press.key.toUpperCase();
    // Some keyboards need Shift for each digit.
    if (key === 'SHIFT') return null;
    const [walling, counting] = [this.#walling, this.#counting];
    this.#walling = this.#counting = null;
    const isArrow = key.startsWith('ARROW');
    const isUse = key === ' ' || key === 'ENTER';

    if (walling && isArrow) {
      const side = key.slice('ARROW'.length).toLowerCase() as Direction;
      return withWall(maze, walling, side, !hasWall(maze, walling, side));
    }
    if (key === 'W' || (isUse && brush === 'thinWall')) {
      this.#walling = square;
      return maze;
    }
    if (/^\d$/.test(key)) {
      this.#counting = square;
      const before = sameSquare(square, counting) ? shellsAt(maze, square) : 0;
      return withShells(maze, square, 10 * before + Number(key));
    }
    if (key === 'T') return { ...maze, facing: turned(maze.facing ?? 'right', 'right') };
    if (key === 'DELETE' || key === 'BACKSPACE')
      return paint(sameSquare(square, maze.nemo) ? { ...maze, nemo: null } : maze, square, 'water');

    const named = SQUARE_KEYS[key] ?? this.tileKeys.find((each) => each.key === key)?.name;
    const used = named ?? (isUse || (isArrow && shiftKey) ? brush : null);
    if (!used || used === 'thinWall') return null;
    if (isSquareBrush(used)) return new SquareStroke(maze, square, used, load).maze;
    return isUse ? new BrushStroke(maze, square, used).maze : paint(maze, square, used);
  }
}
