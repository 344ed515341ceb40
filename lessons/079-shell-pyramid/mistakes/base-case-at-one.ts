// expect: needs a case in which it returns without calling
export function pyramid(layers: number): number {
  if (layers === 1) {
    return 1;
  }
  return layers * layers + pyramid(layers - 1);
}
