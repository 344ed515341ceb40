const WAYS = ['right', 'down', 'left', 'up'];
const COLORS = ['red', 'orange', 'gold', 'green', 'blue', 'purple'];

/** The plan for stairs in a maze of this width. */
export function stairs(width: number) {
  const plan = [];
  for (let step = 1; step < width; step++) {
    plan.push({ way: 'right', squares: 1, color: 'gold' });
    plan.push({ way: 'down', squares: 1, color: 'orange' });
  }
  return plan;
}

/** The plan for a spiral in a maze of this width. */
export function spiral(width: number) {
  const plan = [{ way: 'right', squares: width - 1, color: 'red' }];
  let squares = width - 1;
  for (let turn = 1; turn < width; turn++) {
    plan.push({ way: WAYS[turn % 4], squares: squares, color: COLORS[turn % 6] });
    if (turn % 2 === 0) {
      squares -= 2;
    }
  }
  return plan;
}
