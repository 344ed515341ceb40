class Kelp {
  color = 'green';
  height = 1;

  // Your constructor goes here.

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
    const kelp = new Kelp();
    kelp.grow(maze);
    maze.moveRight();
  }
}
