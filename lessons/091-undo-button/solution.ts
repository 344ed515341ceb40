class Pen {
  color: string;
  strokes: { back: string; oldColor: string }[] = [];

  constructor(color: string) {
    this.color = color;
  }

  draw(maze: Maze, way: string) {
    if (maze.move(way)) {
      this.strokes.push({ back: opposite(way), oldColor: maze.colorHere() });
      maze.paint(this.color);
    }
  }

  undo(maze: Maze) {
    if (this.strokes.length > 0) {
      const stroke = this.strokes.pop()!;
      maze.paint(stroke.oldColor);
      maze.move(stroke.back);
    }
  }
}

/** The way back: for example, "left" for "right". */
function opposite(way: string) {
  const ways = ['up', 'right', 'down', 'left'];
  return ways[(ways.indexOf(way) + 2) % 4];
}

export default function controller(maze: Maze) {
  const pen = new Pen('purple');
  while (true) {
    const command = prompt('left, right, up, down, undo or stop: ');
    if (command === 'stop') {
      break;
    } else if (command === 'undo') {
      pen.undo(maze);
    } else {
      pen.draw(maze, command);
    }
  }
}
