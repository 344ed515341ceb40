// expect: This lesson asks for a class of your own
export default function controller(maze: Maze) {
  const orders: string[] = [];
  while (!maze.isDone()) {
    const answer = prompt('Order: ');
    if (answer !== 'go') {
      orders.push(answer);
    } else if (orders.length === 0) {
      console.log('No orders');
    } else {
      maze.move(orders.shift()!);
    }
    console.log('Waiting: ' + orders.length);
  }
}
