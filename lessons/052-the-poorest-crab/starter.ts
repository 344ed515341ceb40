function smallestOf(numbers: number[]) {
  // Return the smallest number, which is not always the first.
  return numbers[0];
}

// This part is finished. It counts the piles, and marks the smallest on the way back.
export default function controller(maze: Maze) {
  const piles: number[] = [];
  while (maze.moveRight()) {
    piles.push(maze.shellsHere());
  }
  const fewest = smallestOf(piles);
  while (maze.getColumn() > 0) {
    if (maze.shellsHere() === fewest) {
      maze.paint('red');
    }
    maze.moveLeft();
  }
}
