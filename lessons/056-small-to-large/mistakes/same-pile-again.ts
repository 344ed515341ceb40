// expect: should have 2 shells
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
