export default function controller(maze: Maze) {
  const crab = { name: 'Pip', color: 'red', shells: 2 };
  const eel = { name: 'Zap', color: 'green', shells: 5 };
  const ray = { name: 'Flo', color: 'purple', shells: 1 };

  crab.shells = crab.shells + ray.shells;
  eel.shells = eel.shells + crab.shells;
  ray.shells = 0;

  const friends = [eel, ray, crab];
  for (const friend of friends) {
    maze.moveRight();
    maze.paint(friend.color);
    console.log(`${friend.name} has ${friend.shells}`);
  }
}
