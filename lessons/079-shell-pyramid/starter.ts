export function pyramid(layers: number): number {
  // First the base case. Then use the answer for a smaller pyramid.
  return 0;
}
