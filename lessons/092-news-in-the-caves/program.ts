export default function controller() {
  const tunnels = new Map<string, string[]>();
  tunnels.set('A', ['D', 'B']);
  tunnels.set('B', ['A', 'C']);
  tunnels.set('C', ['B', 'D']);
  tunnels.set('D', ['A', 'F', 'C']);
  tunnels.set('E', ['F']);
  tunnels.set('F', ['D', 'E']);

  const queue = ['A'];
  const seen = new Set<string>();
  seen.add('A');
  while (queue.length > 0) {
    const cave = queue.shift()!;
    console.log(cave);
    for (const neighbour of tunnels.get(cave) ?? []) {
      if (!seen.has(neighbour)) {
        seen.add(neighbour);
        queue.push(neighbour);
      }
    }
  }
}
