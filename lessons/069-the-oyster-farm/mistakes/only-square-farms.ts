// expect: 7, 8, 9]]) returned
export function columnTotals(farm: number[][]): number[] {
  const totals: number[] = [];
  for (let column = 0; column < farm.length; column++) {
    let total = 0;
    for (let row = 0; row < farm.length; row++) {
      total += farm[row][column];
    }
    totals.push(total);
  }
  return totals;
}
