import { withoutSpotActions } from './moves';
import { pictureOf } from './picture';
import { worldsAlong } from './route';
import { indexOf, sameSquare, squareOf, TILE, type Maze } from '../maze/maze';
import { hasThings } from '../maze/edit-things';
import { hasWall } from '../maze/thin-walls';

const TRAIL = 'o';
const ARROWS = { left: '<', right: '>', up: '^', down: 'v' };

/** None of these is the trail, or an arrow. */
const PAINT_LETTERS = 'abcdefghijklmnpqrstuwxyz';

function paintLetter(index: number): string {
  const { length } = PAINT_LETTERS;
  const before = index < length ? '' : paintLetter(Math.floor(index / length) - 1);
  return before + PAINT_LETTERS[index % length];
}

/** A row of cells of one width, each with a `|` or a `-` where it has a thin wall. */
function drawRows(maze: Maze, cells: string[]): string {
  const width = cells.reduce((widest, { length }) => Math.max(widest, length), 1);
  const hasLevelWalls = cells.some((_, index) => hasWall(maze, squareOf(maze, index), 'down'));
  const lines: string[] = [];
  for (let row = 0; row < maze.height; row++) {
    let [line, below] = ['', ''];
    for (let column = 0; column < maze.width; column++) {
      const square = { row, column };
      line += cells[indexOf(maze, square)]!.padEnd(width);
      line += hasWall(maze, square, 'right') ? '|' : ' ';
      below += `${(hasWall(maze, square, 'down') ? '-' : ' ').repeat(width)} `;
    }
    lines.push(line, ...(hasLevelWalls && row < maze.height - 1 ? [below] : []));
  }
  return lines.map((line) => `${line.trimEnd()}\n`).join('');
}

/** Adds Dory's heading, each pile's count and a letter for each colour, with a key below. */
function drawWithThings(maze: Maze, symbols: string[]): string {
  const { facing = 'right', bag, shells = {}, paint = {} } = maze;
  const colors = [...new Set(Object.values(paint))];
  const letters = new Map(colors.map((color, index) => [color, paintLetter(index)]));
  const cells = symbols.map((symbol, index) => {
    const things = `${shells[index] ?? ''}${letters.get(paint[index] ?? '') ?? ''}`;
    if (index === indexOf(maze, maze.dory)) return symbol + ARROWS[facing] + things;
    return things && (symbol === TILE.water || symbol === TRAIL) ? things : symbol + things;
  });
  const key = [
    `Dory faces ${facing}.`,
    bag !== undefined && `Shells in her bag: ${bag === Infinity ? 'endless' : bag}.`,
    maze.shells && 'A number is a pile of shells.',
    colors.length > 0 && `Paint: ${colors.map((it) => `${letters.get(it)} is ${it}`).join(', ')}.`,
  ];
  return `${drawRows(maze, cells)}${key.filter(Boolean).join(' ')}\n`;
}

/** The maze after these moves, with `o` for Dory's trail and `@` for Dory and Nemo together. */
export function drawMaze(start: Maze, moves = '', paints: readonly string[] = []): string {
  const symbols = [...start.tiles];
  let last;
  for (last of worldsAlong({ maze: start }, moves, paints))
    symbols[indexOf(start, last.dory)] = TRAIL;
  const maze = pictureOf(start, last!);
  if (maze.nemo) symbols[indexOf(maze, maze.nemo)] = 'N';
  symbols[indexOf(maze, maze.dory)] = sameSquare(maze.dory, maze.nemo) ? '@' : 'D';
  const showsThings = hasThings(start) || withoutSpotActions(moves) !== moves;
  // A target has no bag, since what Dory carries in the end does not count.
  const bag = moves ? maze.bag : start.bag;
  return showsThings ? drawWithThings({ ...maze, bag }, symbols) : drawRows(maze, symbols);
}
