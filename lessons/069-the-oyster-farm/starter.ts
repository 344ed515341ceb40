export function columnTotals(farm: number[][]): number[] {
  const totals: number[] = [];
  let total = 0;
  for (let column = 0; column < farm.length; column++) {
    for (let row = 0; row < farm.length; row++) {
      total += farm[row][column];
    }
    totals.push(total);
  }
  return totals;
}
