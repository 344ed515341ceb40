import { sameSquare, squareOf, TILE } from '../maze';
import { shortestPath } from '../shortest-path';
import type { Generator } from './sketch';

const SCATTERED = [TILE.wall, TILE.wall, TILE.wall, TILE.shark, TILE.jellyfish];

/** Wide water with scattered obstacles, and always a way from the left part to the right edge. */
export const reef: Generator = {
  about: 'Scattered reef',
  minHeight: 1,
  sizes: ['2x1', '6x4', '9x7', '15x11', '25x15'],
  make(sketch) {
    const anyRow = (): number => sketch.between(0, sketch.height - 1);
    const dory = { row: anyRow(), column: sketch.between(0, Math.floor((sketch.width - 1) / 3)) };
    const nemo = { row: anyRow(), column: sketch.width - 1 };
    // Thinning out after each dead end makes sure that even a single row comes out solvable.
    for (let percent = 22; ; percent--) {
      sketch.fill(TILE.water);
      for (let index = 0; index < sketch.width * sketch.height; index++) {
        const square = squareOf(sketch, index);
        if (sameSquare(square, dory) || sameSquare(square, nemo)) continue;
        if (sketch.between(1, 100) <= percent) sketch.set(square, sketch.pick(SCATTERED));
      }
      const maze = sketch.finish(dory, nemo);
      if (shortestPath(maze) !== null) return maze;
    }
  },
};
