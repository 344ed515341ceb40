export default function controller(maze: Maze) {
  // Build a tower, paint the floor, and build another tower.
}

// Write your function here.
