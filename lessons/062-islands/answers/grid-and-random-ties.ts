import { isOpen, STEPS } from './squares';

export default function controller(maze: Maze) {
  const visits = Array.from({ length: maze.getHeight() }, () => Array(maze.getWidth()).fill(0));
  while (!maze.isDone()) {
    const choices = STEPS.filter(({ way }) => isOpen(maze.look(way))).map((step) => ({
      way: step.way,
      score: visits[maze.getRow() + step.rows][maze.getColumn() + step.columns] + Math.random(),
    }));
    choices.sort((a, b) => a.score - b.score);
    maze.move(choices[0].way);
    visits[maze.getRow()][maze.getColumn()]++;
  }
}
