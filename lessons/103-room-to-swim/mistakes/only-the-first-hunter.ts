// expect: returned 12, but it should return 1
export function room(hunters: { row: number; column: number }[], row: number, column: number) {
  let nearest = 999;
  for (const hunter of hunters) {
    const distance = Math.abs(hunter.row - row) + Math.abs(hunter.column - column);
    if (distance < nearest) {
      return distance;
    }
  }
  return nearest;
}
