import { readMaze } from '../maze-text';
import { townOfMaze, type Town } from '../town';

const SQUARES = `
###############
#.............#
#.###.###.###.#
#.............#
#.###.###.###.#
#......D......#
###############`;

/** The towns that come with the app, which need no network. They are made when first asked for. */
export function drawnTowns(): Town[] {
  return [townOfMaze(readMaze(SQUARES.replaceAll('.', '*')), 'Squares')];
}
