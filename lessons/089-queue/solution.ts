import { Queue } from './queue';

export default function controller(maze: Maze) {
  const orders = new Queue();
  while (!maze.isDone()) {
    const answer = prompt('Order: ');
    if (answer !== 'go') {
      orders.add(answer);
    } else if (orders.size() === 0) {
      console.log('No orders');
    } else {
      maze.move(orders.take());
    }
    console.log('Waiting: ' + orders.size());
  }
}
