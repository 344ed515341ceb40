export default function controller(maze: Maze) {
  const order = prompt('How deep? ');
  console.log(order);
}
