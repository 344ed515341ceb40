// expect: is not painted, but it should be green
class Kelp {
  color: string;
  height = 1;

  constructor(color: string, height: number) {
    this.color = color;
  }

  grow(maze: Maze) {
    for (let leaf = 0; leaf < this.height; leaf++) {
      maze.moveUp();
      maze.paint(this.color);
    }
    for (let leaf = 0; leaf < this.height; leaf++) {
      maze.moveDown();
    }
  }
}

export default function controller(maze: Maze) {
  for (let column = 0; column < maze.getWidth(); column++) {
    const height = maze.shellsHere();
    let color = 'gold';
    if (height >= 4) {
      color = 'green';
    }
    const kelp = new Kelp(color, height);
    kelp.grow(maze);
    maze.moveRight();
  }
}
