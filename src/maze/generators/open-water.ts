import { squareOf, TILE } from '../maze';
import type { Generator } from './sketch';

/** No obstacles. Dory starts in the left column, and Nemo waits straight across from her. */
export const open: Generator = {
  about: 'Open water, straight across',
  minHeight: 1,
  sizes: ['2x1', '3x1', '2x4', '4x3', '9x1', '7x5', '13x3', '24x8', '41x2'],
  make(sketch) {
    sketch.fill(TILE.water);
    const row = sketch.between(0, sketch.height - 1);
    return sketch.finish({ row, column: 0 }, { row, column: sketch.width - 1 });
  },
};

/** No obstacles. Dory starts at the top left, and Nemo can be anywhere. */
export const lagoon: Generator = {
  about: 'Open water, Nemo anywhere',
  typical: 2,
  minHeight: 1,
  sizes: ['2x1', '5x1', '2x2', '3x2', '2x5', '4x3', '5x4', '9x6'],
  make(sketch, variant) {
    sketch.fill(TILE.water);
    const last = sketch.width * sketch.height - 1;
    const corners = [last, Math.max(1, last - sketch.width + 1)];
    const nemo = squareOf(sketch, corners[variant] ?? sketch.between(1, last));
    return sketch.finish({ row: 0, column: 0 }, nemo);
  },
};
