export function room(hunters: { row: number; column: number }[], row: number, column: number) {
  // Find the distance to the nearest hunter.
  return 0;
}
