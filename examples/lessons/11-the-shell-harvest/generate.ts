const upTo = (most: number) => 1 + Math.floor(Math.random() * most);

export default function generate(): string {
  const [width, height] = [1 + upTo(6), upTo(4)];
  const fence = '#'.repeat(width + 2);
  const rows = [];
  const piles = [];
  for (let row = 1; row <= height; row++) {
    rows.push(`#${row === 1 ? 'D' : '.'}${'.'.repeat(width - 1)}#`);
    for (let column = 1; column <= width; column++) {
      if (Math.random() < 0.6) piles.push(`shells ${upTo(7)}: ${row},${column}`);
    }
  }
  return [fence, ...rows, fence, ...piles].join('\n');
}
