class Trail {
  ways: string[] = [];

  remember(way: string) {
    this.ways.push(way);
  }

  takeNewest() {
    return this.ways.pop()!;
  }

  isEmpty() {
    return this.ways.length === 0;
  }
}

export default function controller(maze: Maze) {
  // The shuffled lines go here.
}
