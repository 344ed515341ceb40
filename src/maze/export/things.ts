// A worksheet's shells, paint, thin walls, heading and bag, measured in squares.
import bagArt from '../art/bag.svg?raw';
import shellArt from '../art/shell.svg?raw';
import { hexOf } from '../colors';
import { middleOf, sameSquare, squareOf, TILE, type Maze } from '../maze';
import { addTo } from '../tally';
import { sideOf } from '../thin-walls';
import { INK, label } from './numbers';

const DEGREES = { right: 0, down: 90, left: 180, up: 270 };
const ENDLESS = 'M0 0C6-9 14-6 14 0S6 9 0 0S-14-6-14 0S-6 9 0 0';

/** The shapes of a picture in a box of 100 by 100. */
export const inside = (art: string): string => art.replace(/<\/?svg[^>]*>/g, '').trim();

/** A path for each colour. `inset` leaves a margin in each square. */
function squaresIn(maze: Maze, colors: [index: string, color: string][], inset: number): string[] {
  const paths = new Map<string, string[]>();
  const side = 1 - 2 * inset;
  for (const [index, color] of colors) {
    const { row, column } = squareOf(maze, Number(index));
    addTo(paths, color, `M${column + inset} ${row + inset}h${side}v${side}h-${side}z`);
  }
  // The outline shows white paint on white paper.
  return [...paths].map(
    ([color, parts]) =>
      `<path d="${parts.join('')}" fill="${hexOf(color)}" stroke="#39445c" stroke-width=".015"/>`,
  );
}

export function paintedSquares(maze: Maze): string[] {
  return squaresIn(maze, Object.entries(maze.paint ?? {}), 0.0625);
}

/** For a maze too large for art and numbers. */
export function pilesAsDots(maze: Maze): string[] {
  return squaresIn(
    maze,
    Object.keys(maze.shells ?? {}).map((index) => [index, '#f58a5e']),
    0.25,
  );
}

export function thinWalls(maze: Maze): string[] {
  const parts = Object.keys(maze.walls ?? {}).map((id) => {
    const { square, side } = sideOf(maze, Number(id));
    return `M${square.column + 1} ${square.row + 1}${side === 'right' ? 'v' : 'h'}-1`;
  });
  const style = 'stroke="#6e4e3e" stroke-width=".12" stroke-linecap="round"';
  return parts.length > 0 ? [`<path d="${parts.join('')}" ${style}/>`] : [];
}

/** On white, so that it can be read over paint and art. It is never wider than a square. */
function badge(count: number, right: number, bottom: number): string {
  const { length } = String(count);
  const scale = Math.min(0.013, 0.056 / length);
  const width = 0.16 + 14 * scale * length;
  const box = `x="${right - width}" y="${bottom - 0.36}" width="${width}" height=".36" rx=".18"`;
  return (
    `<g ${INK}><rect ${box} fill="#fff" stroke-width=".02"/>` +
    `${label(count, right - width / 2, bottom - 0.18, scale)}</g>`
  );
}

/** A pile that shares its square with a fish or a pearl is drawn small, in a corner. */
export function piles(maze: Maze): string[] {
  if (!maze.shells) return [];
  const drawn = Object.entries(maze.shells).map(([index, count]) => {
    const square = squareOf(maze, Number(index));
    const { row, column } = square;
    const hasFish = sameSquare(square, maze.dory) || sameSquare(square, maze.nemo);
    const isShared = hasFish || maze.tiles[Number(index)] !== TILE.water;
    const [x, y, size] = isShared ? [0.05, 0.55, 0.4] : [0.12, 0.08, 0.72];
    const place = `translate(${column + x} ${row + y}) scale(${size / 100})`;
    return `<use href="#shell" transform="${place}"/>${badge(count, column + 0.96, row + 0.94)}`;
  });
  return [`<defs><g id="shell">${inside(shellArt)}</g></defs>`, ...drawn];
}

/** An arrowhead at the side of Dory's square that she faces. */
export function heading({ dory, facing }: Maze): string[] {
  if (!facing) return [];
  const { x, y } = middleOf(dory);
  const place = `translate(${x} ${y}) rotate(${DEGREES[facing]})`;
  const style = 'fill="#ff4fa3" stroke="#14213d" stroke-width=".03" stroke-linejoin="round"';
  return [`<path d="M.58 0L.36 .17V-.17z" transform="${place}" ${style}/>`];
}

/** In the margin below the maze. */
export function bagBelow({ bag, height }: Maze): string[] {
  if (bag === undefined) return [];
  const scale = 0.018;
  const [x, y] = [0.9 + 7 * scale * (bag === Infinity ? 2 : String(bag).length), height + 0.55];
  const count =
    bag === Infinity
      ? `<path d="${ENDLESS}" transform="translate(${x} ${y}) scale(${scale})"/>`
      : label(bag, x, y, scale);
  return [
    `<g transform="translate(0 ${height + 0.1}) scale(.008)">${inside(bagArt)}</g>`,
    `<g ${INK}>${count}</g>`,
  ];
}
