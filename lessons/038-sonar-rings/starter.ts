function stepsBetween(rowA: number, columnA: number, rowB: number, columnB: number) {
  // Return the number of steps from square A to square B.
  return 0;
}

export default function controller(maze: Maze) {
  // Paint every square.
  console.log(stepsBetween(0, 0, 2, 3));
}
