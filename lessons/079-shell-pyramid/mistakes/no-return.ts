// expect: returned nothing
export function pyramid(layers: number): number {
  if (layers === 0) {
    return 0;
  }
  layers * layers + pyramid(layers - 1);
}
