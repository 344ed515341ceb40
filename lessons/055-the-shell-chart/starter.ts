export default function controller(maze: Maze) {
  // Count the piles, find the average, and paint the bars.
}
