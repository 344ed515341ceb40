// expect: returned 0, but it should return 4
function smallestOf(numbers: number[]) {
  let smallest = 0;
  for (const amount of numbers) {
    if (amount < smallest) {
      smallest = amount;
    }
  }
  return smallest;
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
