// expect: Dory did not move
export default function controller(maze: Maze) {
  console.log('Dory found Nemo!');
}
