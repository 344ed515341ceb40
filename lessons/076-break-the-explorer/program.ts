const STEPS = [
  { way: 'right', rows: 0, columns: 1 },
  { way: 'down', rows: 1, columns: 0 },
  { way: 'left', rows: 0, columns: -1 },
  { way: 'up', rows: -1, columns: 0 },
];

/** The first way to an open neighbour in the wanted state, or '' if there is none. */
function wayTo(maze: Maze, states: Map<string, string>, wanted: string): string {
  for (const step of STEPS) {
    const sight = maze.look(step.way);
    const isOpen = sight === 'water' || sight === 'nemo' || sight === 'pearl';
    const key = `${maze.getRow() + step.rows},${maze.getColumn() + step.columns}`;
    if (isOpen && (states.get(key) ?? 'new') === wanted) {
      return step.way;
    }
  }
  return '';
}

export default function controller(maze: Maze) {
  const states = new Map<string, string>();

  while (!maze.isDone()) {
    const here = `${maze.getRow()},${maze.getColumn()}`;
    const forward = wayTo(maze, states, 'new');
    const back = wayTo(maze, states, 'trail');

    if (forward !== '') {
      states.set(here, 'trail');
      maze.paint('gold');
      maze.move(forward);
    } else if (back !== '') {
      states.set(here, 'finished');
      maze.paint('gray');
      maze.move(back);
    } else {
      console.log('I give up. There is no way to Nemo.');
      return;
    }
  }
}
