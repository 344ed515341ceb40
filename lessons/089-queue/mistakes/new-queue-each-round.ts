// expect: Dory did not move from row 0, column 0
import { Queue } from './queue';

export default function controller(maze: Maze) {
  while (!maze.isDone()) {
    const orders = new Queue();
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
