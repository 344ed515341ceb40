// expect: should have printed "eel"
export default function controller(maze: Maze) {
  const homes = new Map<string, string>();
  homes.set('red', 'eel');
  homes.set('green', 'turtle');
  homes.set('purple', 'octopus');
  homes.set('red', 'crab');
  while (maze.moveRight()) {
    const door = maze.colorHere();
    console.log(homes.get(door));
  }
}
