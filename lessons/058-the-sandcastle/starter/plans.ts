/** The plan for stairs in a maze of this width. */
export function stairs(width: number) {
  const plan = [];
  for (let step = 1; step < width; step++) {
    plan.push({ way: 'right', squares: 1, color: 'gold' });
    plan.push({ way: 'down', squares: 1, color: 'orange' });
  }
  return plan;
}

/** The plan for a castle in a maze of this width. */
export function castle(width: number) {
  const plan = [{ way: 'up', squares: 5, color: 'gold' }];
  for (let column = 3; column < width; column += 4) {
    plan.push({ way: 'right', squares: 2, color: 'red' });
    plan.push({ way: 'down', squares: 2, color: 'gold' });
    plan.push({ way: 'right', squares: 2, color: 'gold' });
    plan.push({ way: 'up', squares: 2, color: 'gold' });
  }
  plan.push({ way: 'right', squares: 2, color: 'red' });
  plan.push({ way: 'down', squares: 5, color: 'gold' });
  plan.push({ way: 'left', squares: width - 1, color: 'orange' });
  return plan;
}
