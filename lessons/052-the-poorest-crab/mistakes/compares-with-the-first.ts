// expect: returned 2, but it should return 0
function smallestOf(numbers: number[]) {
  let smallest = numbers[0];
  for (const amount of numbers) {
    if (amount < numbers[0]) {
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
