/** Whole programs in varied styles, none of which has a mistake. */
export const RIGHT_PROGRAMS = {
  'a sweep with nested loops': `export default function controller(maze: Maze) {
  const width = maze.getWidth();
  for (let row = 0; row < maze.getHeight(); row++) {
    for (let column = 1; column < width; column++) {
      if (row % 2 === 0) {
        maze.moveRight();
      } else {
        maze.moveLeft();
      }
    }
    maze.moveDown();
  }
}`,

  'a command loop': `export default function controller(maze: Maze): void {
  while (!maze.isDone()) {
    const command = prompt('Command: ').trim().toLowerCase();
    let moved = false;
    switch (command) {
      case 'l':
      case 'left':
        moved = maze.moveLeft();
        break;
      case 'r': {
        moved = maze.moveRight();
        break;
      }
      case 'q':
        return;
      case '':
        continue;
      default:
        console.log(\`Unknown command: \${command}\`);
    }
    console.log(moved ? 'Successful' : "Dory's way is blocked");
  }
}`,

  'a wall follower with no semicolons': `const ways = ['up', 'right', 'down', 'left']

export default async (sea) => {
    let facing = 0
    do {
        for (const turn of [1, 0, 3, 2]) {
            const way = (facing + turn) % ways.length
            if (await sea.move(ways[way])) {
                facing = way
                break
            }
        }
    } while (!sea.isDone())
}`,

  'a depth-first search': `const BACK: Record<string, Direction> = { left: 'right', right: 'left', up: 'down', down: 'up' };

function explore(maze: Maze, seen: Set<string>): boolean {
  const key = maze.getRow() + ',' + maze.getColumn();
  if (maze.isDone()) return true;
  if (seen.has(key)) return false;
  seen.add(key);
  maze.mark(maze.getRow(), maze.getColumn(), 'pink');
  for (const way in BACK) {
    if (maze.move(way)) {
      if (explore(maze, seen)) {
        return true;
      }
      maze.move(BACK[way]);
    }
  }
  return false;
}

function controller(maze: Maze) {
  explore(maze, new Set());
}

export default controller;`,

  'a breadth-first search with a queue from a helper file': `import { Queue } from './queue';

type Visit = { row: number; column: number; path: Direction[] };
const STEPS = [
  ['left', 0, -1],
  ['right', 0, 1],
  ['up', -1, 0],
  ['down', 1, 0],
] as const;

export default function controller(maze: Maze) {
  const queue = new Queue<Visit>();
  const seen = Array.from({ length: maze.getHeight() }, () => new Array(maze.getWidth()).fill(false));
  queue.add({ row: maze.getRow(), column: maze.getColumn(), path: [] });
  while (!queue.isEmpty() && queue.size() > 0) {
    const { row, column, path } = queue.remove();
    const sight = maze.squareAt(row, column);
    if (sight === 'nemo') {
      path.forEach((way) => maze.move(way));
      return;
    }
    if ((sight !== 'water' && sight !== 'pearl') || seen[row][column]) continue;
    seen[row][column] = true;
    for (const [way, down, right] of STEPS) {
      queue.add({ row: row + down, column: column + right, path: [...path, way] });
    }
  }
}`,

  'A* in a class': `interface Spot {
  row: number;
  column: number;
  cost: number;
  from?: Spot;
}

class Search {
  private open: Spot[] = [];
  readonly #best = new Map<number, number>();

  constructor(private readonly maze: Maze) {}

  get size(): number {
    return this.open.length;
  }

  guess({ row, column, cost }: Spot): number {
    return cost + Math.abs(row - this.maze.getNemoRow()) + Math.abs(column - this.maze.getNemoColumn());
  }

  run(start: Spot): Spot | undefined {
    this.open.push(start);
    while (this.size) {
      this.open.sort((a, b) => {
        return this.guess(b) - this.guess(a);
      });
      const spot = this.open.pop()!;
      const key = spot.row * this.maze.getWidth() + spot.column;
      if (spot.cost >= (this.#best.get(key) ?? Infinity)) continue;
      this.#best.set(key, spot.cost);
      switch (this.maze.squareAt(spot.row, spot.column)) {
        case 'nemo':
          return spot;
        case 'water':
          for (const [down, right] of [[0, 1], [1, 0], [0, -1], [-1, 0]]) {
            this.open.push({ row: spot.row + down, column: spot.column + right, cost: spot.cost + 1, from: spot });
          }
      }
    }
  }
}

export default function controller(maze: Maze) {
  const start = { row: maze.getRow(), column: maze.getColumn(), cost: 0 };
  let spot = new Search(maze).run(start);
  while (spot && spot !== start) {
    maze.mark(spot.row, spot.column);
    spot = spot.from;
  }
}`,
};

export const QUEUE = `export class Queue<T> {
  items: T[] = [];
  add(item: T) { this.items.push(item); }
  remove(): T { return this.items.shift()!; }
  size() { return this.items.length; }
  isEmpty(): boolean { return this.size() === 0; }
}`;
