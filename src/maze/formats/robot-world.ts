import { InputError } from '../input-error';
import { TILE } from '../maze';
import type { Grid } from './grid';
import { refuseLargeMaze } from './limits';

const SIDES = new Map([
  ['north', [0, -1]],
  ['south', [0, 1]],
  ['east', [1, 0]],
  ['west', [-1, 0]],
]);

/**
 * The world of Karel and Reeborg: cells count from (1, 1) at the bottom left, and walls are thin.
 * Each `where` goes in front of a message, to say which part of the file is wrong.
 */
export class RobotWorld {
  readonly grid: Grid;

  constructor(
    private readonly columns: number,
    private readonly rows: number,
    where: string,
  ) {
    if (columns < 1 || rows < 1) throw new InputError(`${where}a world is at least 1 by 1.`);
    const [width, height] = [2 * columns + 1, 2 * rows + 1];
    refuseLargeMaze(width, height, where);
    const cells = Array.from({ length: width * height }, (_, index) => {
      const [row, column] = [Math.floor(index / width), index % width];
      const isBorder = row === 0 || column === 0 || row === height - 1 || column === width - 1;
      return isBorder || (row % 2 === 0 && column % 2 === 0) ? TILE.wall : TILE.water;
    });
    this.grid = { width, height, cells };
  }

  has(x: number, y: number): boolean {
    return x >= 1 && x <= this.columns && y >= 1 && y <= this.rows;
  }

  /** Puts one of our symbols on a cell. */
  put(symbol: string, x: number, y: number, where: string): void {
    if (!this.has(x, y)) {
      const size = `${this.columns} by ${this.rows}`;
      throw new InputError(`${where}(${x}, ${y}) is outside this world of ${size}.`);
    }
    this.grid.cells[this.#indexOf(x, y)] = symbol;
  }

  /** A world that was made smaller keeps walls outside it, which do no harm. */
  addWall(x: number, y: number, side: string, where: string): void {
    const [across, down] = SIDES.get(side.toLowerCase()) ?? [];
    if (across === undefined || down === undefined) {
      throw new InputError(`${where}"${side}" is not north, south, east or west.`);
    }
    if (!this.has(x, y)) return;
    this.grid.cells[this.#indexOf(x, y) + down * this.grid.width + across] = TILE.wall;
  }

  #indexOf(x: number, y: number): number {
    return (2 * (this.rows - y) + 1) * this.grid.width + 2 * x - 1;
  }
}
