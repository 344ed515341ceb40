export default function controller(maze: Maze) {
  // Mend every pillar.
}

function mendPillar(maze: Maze) {
  // Mend the pillar that Dory is at the foot of.
}
