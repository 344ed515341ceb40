// expect: returned 1, but it should return 5
function sumOf(numbers: number[]) {
  let total = 0;
  for (const amount of numbers) {
    total = total + 1;
  }
  return total;
}

// This part is right. It lays one shell for each fish at the party.
export default function controller(maze: Maze) {
  const families = [2, 4, 3];
  const guests = sumOf(families);
  for (let guest = 0; guest < guests; guest++) {
    maze.moveRight();
    maze.putShell();
  }
}
