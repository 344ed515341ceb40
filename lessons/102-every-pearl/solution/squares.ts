/** The four ways to go, and what each one adds to the row and to the column. */
export const STEPS = [
  { way: 'right', rows: 0, columns: 1 },
  { way: 'down', rows: 1, columns: 0 },
  { way: 'left', rows: 0, columns: -1 },
  { way: 'up', rows: -1, columns: 0 },
];

/** True if Dory can swim onto what she sees, as in isOpen(maze.look('up')). */
export function isOpen(sight: Sight) {
  return sight === 'water' || sight === 'nemo' || sight === 'pearl';
}

/** A name for a square, such as '2,5', to keep in a Set or a Map. */
export function keyOf(row: number, column: number) {
  return `${row},${column}`;
}
