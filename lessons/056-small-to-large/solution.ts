export default function controller(maze: Maze) {
  const piles: number[] = [];
  while (maze.moveRight()) {
    piles.push(maze.shellsHere());
    while (maze.shellsHere() > 0) {
      maze.takeShell();
    }
  }
  while (maze.getColumn() > 0) {
    maze.moveLeft();
  }

  while (maze.moveRight()) {
    const index = indexOfSmallest(piles);
    for (let shell = 0; shell < piles[index]; shell++) {
      maze.putShell();
    }
    // No real pile is this big, so this one is not chosen again.
    piles[index] = 100;
  }
}

function indexOfSmallest(numbers: number[]) {
  let best = 0;
  for (let index = 0; index < numbers.length; index++) {
    if (numbers[index] < numbers[best]) {
      best = index;
    }
  }
  return best;
}
