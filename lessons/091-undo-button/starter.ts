class Pen {
  color: string;
  // You need a list too. An empty list of text is written: ways: string[] = [];

  constructor(color: string) {
    this.color = color;
  }

  draw(maze: Maze, way: string) {
    // Swim, save what undo needs, and paint.
  }

  undo(maze: Maze) {
    // Take back the newest stroke.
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
