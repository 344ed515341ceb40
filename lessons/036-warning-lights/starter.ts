function isDangerous(maze: Maze, way: string) {
  // The lines go here.
}
