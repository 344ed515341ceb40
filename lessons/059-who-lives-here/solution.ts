export default function controller(maze: Maze) {
  const homes = new Map<string, string>();
  homes.set('red', 'crab');
  homes.set('green', 'turtle');
  homes.set('purple', 'octopus');
  homes.set('red', 'eel');
  while (maze.moveRight()) {
    const door = maze.colorHere();
    console.log(homes.get(door));
  }
}
