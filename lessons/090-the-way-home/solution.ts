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
  const trail = new Trail();
  while (!maze.takeShell()) {
    if (maze.move('down')) {
      trail.remember('up');
    } else {
      maze.move('right');
      trail.remember('left');
    }
  }
  while (!trail.isEmpty()) {
    maze.paint('gold');
    maze.move(trail.takeNewest());
  }
}
