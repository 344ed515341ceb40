import { Queue } from './queue';

export default function controller(maze: Maze) {
  const orders = new Queue<string>();
  do {
    const line = prompt('Order: ');
    if (line === 'go') {
      const way = orders.take();
      if (way) maze.move(way);
      else console.log('No orders');
    } else {
      orders.add(line);
    }
    console.log('Waiting:', orders.size());
  } while (!maze.isDone());
}
