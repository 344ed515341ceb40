import { encode } from 'fast-png';
import coral from '../art/coral.svg?raw';
import dory from '../art/dory.svg?raw';
import hunter from '../art/hunter.svg?raw';
import jellyfish from '../art/jellyfish.svg?raw';
import nemo from '../art/nemo.svg?raw';
import pearl from '../art/pearl.svg?raw';
import shark from '../art/shark.svg?raw';
import { sameSquare, squareOf, TILE, type Maze, type Square } from '../maze';
import { writeMaze } from '../maze-text';
import { rowAndColumnNumbers } from './numbers';
import { bagBelow, heading, inside, paintedSquares, piles, pilesAsDots, thinWalls } from './things';

/** Past this many squares a side, art and numbers would be too small to make out on a page. */
const MOST_DETAILED = 100;

/** Past this, coral on every wall hides the fish. */
const MOST_WITH_CORAL = 16;

/** The longer side of the picture, unless its squares would pass LARGEST_SQUARE. */
const TARGET_PIXELS = 2100;
const LARGEST_SQUARE = 80;

const COLORS: Record<string, number[]> = {
  [TILE.water]: [255, 255, 255],
  [TILE.wall]: [110, 78, 62],
  [TILE.shark]: [113, 133, 154],
  [TILE.jellyfish]: [214, 92, 180],
  [TILE.pearl]: [220, 180, 230],
  [TILE.powerPearl]: [160, 90, 200],
  [TILE.hunter]: [200, 40, 60],
};

/** Each in a box of 100 by 100, by the symbol of the maze's text. */
const ART: Record<string, string> = {
  D: inside(dory),
  N: inside(nemo),
  [TILE.wall]: inside(coral),
  [TILE.shark]: inside(shark),
  [TILE.jellyfish]: inside(jellyfish),
  [TILE.pearl]: inside(pearl),
  [TILE.powerPearl]: `<g transform="matrix(1.8 0 0 1.8 -40 -40)">${inside(pearl)}</g>`,
  [TILE.hunter]: inside(hunter),
};

function wallPath({ width, tiles }: Maze): string {
  let path = '';
  for (let start = 0; start < tiles.length; start += width) {
    for (const run of tiles.slice(start, start + width).matchAll(/#+/g)) {
      path += `M${run.index} ${start / width}h${run[0].length}v1h-${run[0].length}z`;
    }
  }
  return `<path d="${path}" fill="rgb(${COLORS[TILE.wall]})"/>`;
}

function gridLines({ width, height }: Maze): string {
  const lines = [
    ...Array.from({ length: width + 1 }, (_, column) => `M${column} 0v${height}`),
    ...Array.from({ length: height + 1 }, (_, row) => `M0 ${row}h${width}`),
  ];
  return `<path d="${lines.join('')}" stroke="#a9b2c0" stroke-width=".02"/>`;
}

/** Where they share a square, the rows show only Dory. */
function nemoBesideDory({ dory, nemo }: Maze): string[] {
  const place = `translate(${dory.column + 0.03} ${dory.row}) scale(.0045)`;
  return sameSquare(dory, nemo) ? [`<g transform="${place}">${ART.N}</g>`] : [];
}

function detailed(maze: Maze, text: string): string[] {
  const hasCoral = Math.max(maze.width, maze.height) <= MOST_WITH_CORAL;
  const squares = [...text.replaceAll('\n', '').slice(0, maze.tiles.length)];
  const drawn = Object.keys(ART).filter(
    (symbol) => squares.includes(symbol) && (hasCoral || symbol !== TILE.wall),
  );
  const id = (symbol: string): string => `art${drawn.indexOf(symbol)}`;
  const uses = squares.flatMap((symbol, index) => {
    const { row, column } = squareOf(maze, index);
    return drawn.includes(symbol) ? `<use href="#${id(symbol)}" x="${column}" y="${row}"/>` : [];
  });
  return [
    '<defs>',
    ...drawn.map((symbol) => `<g id="${id(symbol)}" transform="scale(.01)">${ART[symbol]}</g>`),
    '</defs>',
    gridLines(maze),
    wallPath(maze),
    ...paintedSquares(maze),
    ...thinWalls(maze),
    ...uses,
    ...nemoBesideDory(maze),
    ...piles(maze),
    ...heading(maze),
    ...bagBelow(maze),
    rowAndColumnNumbers(maze),
  ];
}

/** A pixel a square: as paths, the largest maze would pass the limit on a file's size. */
function bitmap({ width, height, tiles }: Maze): string {
  const symbols = Object.keys(COLORS);
  const data = new Uint8Array(tiles.length).map((_, index) => symbols.indexOf(tiles[index]!));
  const png = encode({ width, height, data, channels: 1, palette: Object.values(COLORS) });
  const base64 = btoa(Array.from(png, (byte) => String.fromCharCode(byte)).join(''));
  const crisp = 'image-rendering="optimizeSpeed" style="image-rendering:pixelated"';
  return `<image width="${width}" height="${height}" ${crisp} href="data:image/png;base64,${base64}"/>`;
}

/** A fish would be too small to see, so its square is coloured and circled. */
function marker(square: Square | null, radius: number, color: string): string {
  if (!square) return '';
  const { row, column } = square;
  return (
    `<rect x="${column}" y="${row}" width="1" height="1" fill="${color}"/>` +
    `<circle cx="${column + 0.5}" cy="${row + 0.5}" r="${radius}" fill="none" stroke="${color}" stroke-width="${radius / 4}"/>`
  );
}

/**
 * A picture for a worksheet, measured in squares. It carries the maze's text, to be read back.
 * `overlay` is more SVG to draw on top.
 */
export function mazeToSvg(maze: Maze, overlay = ''): string {
  const text = writeMaze(maze);
  const side = Math.max(maze.width, maze.height);
  const isDetailed = side <= MOST_DETAILED;
  const margin = isDetailed ? 1 : Math.ceil(side / 80);
  const [width, height] = [maze.width + 2 * margin, maze.height + 2 * margin];
  const pixels = Math.min(LARGEST_SQUARE, Math.ceil(TARGET_PIXELS / (side + 2 * margin)));
  const drawing = isDetailed
    ? detailed(maze, text)
    : [
        bitmap(maze),
        ...paintedSquares(maze),
        ...pilesAsDots(maze),
        ...thinWalls(maze),
        marker(maze.dory, margin, '#2f7dff'),
        marker(maze.nemo, margin, '#f47b20'),
      ];
  const size = `width="${width * pixels}" height="${height * pixels}"`;
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" ${size} viewBox="${-margin} ${-margin} ${width} ${height}">`,
    `<title>A maze, ${maze.width} by ${maze.height} squares</title>`,
    `<metadata id="dorys-maze">\n${text}</metadata>`,
    `<rect x="${-margin}" y="${-margin}" width="${width}" height="${height}" fill="#fff"/>`,
    ...drawing,
    overlay,
    `<rect width="${maze.width}" height="${maze.height}" fill="none" stroke="#39445c" stroke-width=".04"/>`,
    '</svg>\n',
  ].join('\n');
}
