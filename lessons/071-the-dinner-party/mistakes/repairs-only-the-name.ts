// expect: but was given 'pruple'
export default function controller(maze: Maze) {
  const guests = [
    { name: 'Pip', color: 'red', shells: 2 },
    { name: 'Zap', color: 'green', shells: 1 },
    { name: 'Flo', color: 'pruple', shells: 3 },
    { name: 'Kai', color: 'orange', shells: 2 },
  ];

  while (maze.moveDown()) {
    console.log('Diving');
  }

  for (let seat = 0; seat <= guests.length; seat++) {
    const guest = guests[seat];
    maze.moveRight();
    maze.paint(guest.color);
    for (let i = 0; i < guest.shells; i++) {
      maze.putShell();
    }
    console.log(`Ready for ${guest.name}`);
  }
}
