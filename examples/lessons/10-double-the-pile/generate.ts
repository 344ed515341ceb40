export default function generate(seed: number): string {
  const rows = ['#...J', '.D...', '#####'];
  return [...rows, 'bag: endless', `shells ${1 + (seed % 20)}: 1,2`, 'paint gold: 1,2'].join('\n');
}
