// expect: returned 1, but it should return 3
export function longestCalm(waves: number[]): number {
  let longest = 0;
  let calm = 0;
  for (const wave of waves) {
    if (wave === 0) {
      calm += 1;
    } else {
      if (calm > longest) {
        longest = calm;
      }
      calm = 0;
    }
  }
  if (calm > 0) longest = calm;
  return longest;
}
