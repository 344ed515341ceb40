export function room(hunters: { row: number; column: number }[], row: number, column: number) {
  let nearest = 999;
  for (const hunter of hunters) {
    const distance = Math.abs(hunter.row - row) + Math.abs(hunter.column - column);
    if (distance < nearest) {
      nearest = distance;
    }
  }
  return nearest;
}
