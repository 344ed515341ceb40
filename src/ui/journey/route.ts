// Where the stops of the course page lie, and the line through them.

/** 1 is to the right, -1 to the left, and 0 straight down, as on a phone. */
export type Direction = 1 | -1 | 0;

/** Rows and columns count from 1, as in a CSS grid. */
export interface Cell {
  row: number;
  column: number;
  direction: Direction;
}

export interface Grid {
  columns: number;
  cells: Cell[];
}

/** Lays out each unit's number of stops in rows that go right and left by turns, across all units. */
export function windingGrids(counts: number[], mostColumns: number): Grid[] {
  let rowsAbove = 0;
  return counts.map((count) => {
    const rows = Math.ceil(count / mostColumns);
    const columns = Math.ceil(count / rows) || 1;
    const cells = Array.from({ length: count }, (_, index): Cell => {
      const [row, along] = [Math.floor(index / columns), index % columns];
      const direction = mostColumns === 1 ? 0 : (rowsAbove + row) % 2 === 0 ? 1 : -1;
      return { row: row + 1, column: direction < 0 ? columns - along : along + 1, direction };
    });
    rowsAbove += rows;
    return { columns, cells };
  });
}

export interface Point {
  x: number;
  y: number;
  direction: Direction;
}

/** In pixels: how far the handles of a turn's curve reach past the end of a row. */
const TURN = 72;

/** An SVG path. A turn goes around the end of the row, at `left` or `right`, and so avoids all text. */
export function legBetween(from: Point, to: Point, left: number, right: number): string {
  const start = `M${from.x} ${from.y}`;
  const [midX, midY] = [(from.x + to.x) / 2, (from.y + to.y) / 2];
  if (from.direction === 0) return `${start}C${from.x} ${midY} ${to.x} ${midY} ${to.x} ${to.y}`;
  if (from.direction === to.direction)
    return `${start}C${midX} ${from.y} ${midX} ${to.y} ${to.x} ${to.y}`;
  const end = from.direction > 0 ? right : left;
  const beyond = end + from.direction * TURN;
  return `${start}H${end}C${beyond} ${from.y} ${beyond} ${to.y} ${end} ${to.y}H${to.x}`;
}
