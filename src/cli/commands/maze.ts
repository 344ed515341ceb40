import { readFileSync } from 'node:fs';
import { extname } from 'node:path';
import { publicWorldOf } from '../../engine/picture';
import { hasThings } from '../../maze/edit-things';
import { withMazeText } from '../../maze/export/png';
import { mazeToSvg } from '../../maze/export/svg';
import type { ImportAnswers, Role } from '../../maze/import-maze';
import { InputError } from '../../maze/input-error';
import { describeSquare, TILE, type Maze, type Square } from '../../maze/maze';
import { writeMaze } from '../../maze/maze-text';
import { shortestPath } from '../../maze/shortest-path';
import { drawMaze } from '../../engine/draw-maze';
import { BLANK_NAME, importMazeFile, ROLE_NAMES } from '../maze-file';
import { conversionWriter } from '../output/conversion';
import { isMazePicture } from '../output/unrecorded';
import { printResult, type CommonOptions } from '../report';
import { pathOf } from '../wasm';

interface MazeOptions extends CommonOptions {
  legend?: string;
  dory?: string;
  nemo?: string;
  size?: string;
  out?: string;
}

type Exporter = (maze: Maze) => string | Promise<Uint8Array>;

const EXPORTERS: Record<string, Exporter> = {
  '.txt': writeMaze,
  '.svg': mazeToSvg,
  '.png': mazeToPng,
};

/** The largest maze that fits a terminal. */
const DRAWN = { width: 80, height: 50 };

async function mazeToPng(maze: Maze): Promise<Uint8Array> {
  const { initWasm, Resvg } = await import('@resvg/resvg-wasm');
  await initWasm(readFileSync(pathOf('@resvg/resvg-wasm/index_bg.wasm')));
  // 1 keeps the squares of a large maze sharp: resvg does not know "pixelated".
  const picture = new Resvg(mazeToSvg(maze), { imageRendering: 1 }).render();
  return withMazeText(picture.asPng(), maze);
}

function readLegend(text: string): Record<string, Role> {
  const roles = ROLE_NAMES.split(', ') as Role[];
  // A comma parts two entries only after a role, since it can be a symbol too.
  const entries = text.split(/(?<==\s*\w+\s*),/).filter((entry) => entry.trim());
  return Object.fromEntries(
    entries.map((entry) => {
      const [, symbol, name] = /^(.+)=\s*(\w+)\s*$/.exec(entry) ?? [];
      const role = roles.find((each) => each.toLowerCase() === name?.toLowerCase());
      if (!symbol || !role) {
        throw new InputError(
          `--legend cannot use "${entry}". Write SYMBOL=ROLE, as in C=dory,H=nemo. ` +
            `The roles are ${ROLE_NAMES}.`,
        );
      }
      return [symbol.trim() === BLANK_NAME ? ' ' : symbol.trim() || ' ', role];
    }),
  );
}

function readSquare(option: string, text: string): Square {
  const [, row, column] = /^(\d+)\s*,\s*(\d+)$/.exec(text.trim()) ?? [];
  if (!row) throw new InputError(`${option} cannot use "${text}". Write ROW,COL, as in 0,3.`);
  return { row: Number(row), column: Number(column) };
}

function readSize(text: string): ImportAnswers['size'] {
  const [, columns, rows] = /^(\d+)\s*[x×]\s*(\d+)$/i.exec(text.trim()) ?? [];
  if (!rows) throw new InputError(`--size cannot use "${text}". Write COLUMNSxROWS, as in 21x15.`);
  return { rows: Number(rows), columns: Number(columns) };
}

function readAnswers({ legend, dory, nemo, size }: MazeOptions): ImportAnswers {
  return {
    legend: legend === undefined ? undefined : readLegend(legend),
    dory: dory === undefined ? undefined : readSquare('--dory', dory),
    nemo: nemo === undefined ? undefined : readSquare('--nemo', nemo),
    size: size === undefined ? undefined : readSize(size),
  };
}

function saverFor(input: string, out: string): (maze: Maze) => Promise<void> {
  const convert = EXPORTERS[extname(out).toLowerCase()];
  if (!convert) throw new InputError(`--out cannot write ${out}. End it in .txt, .svg or .png.`);
  const write = conversionWriter(out, {
    command: 'maze',
    inputs: [input],
    recognise: isMazePicture,
  });
  return async (maze) => write(await convert(maze));
}

function describe(maze: Maze, format: string, moves: number | null, lost: string[]): string {
  const noNemo = maze.tiles.includes(TILE.pearl) ? 'none; this is a maze of pearls' : 'none';
  const noPath = maze.nemo ? 'none; Dory cannot reach Nemo' : 'none';
  const lines = [
    `Format: ${format}`,
    `Size: ${maze.width} wide, ${maze.height} high`,
    `Dory: ${describeSquare(maze.dory)}`,
    `Nemo: ${maze.nemo ? describeSquare(maze.nemo) : noNemo}`,
    `Shortest path: ${moves === null ? noPath : `${moves} ${moves === 1 ? 'move' : 'moves'}`}`,
    ...(lost.length > 0 ? ['Not taken over:', ...lost.map((sentence) => `  ${sentence}`)] : []),
  ];
  const isSmall = maze.width <= DRAWN.width && maze.height <= DRAWN.height;
  const draw = hasThings(maze) ? drawMaze : writeMaze;
  return lines.join('\n') + (isSmall ? `\n\n${draw(maze).trimEnd()}` : '');
}

export default async function describeOrConvert(file: string, options: MazeOptions): Promise<void> {
  const save = options.out === undefined ? null : saverFor(file, options.out);
  const { maze, format, lost } = importMazeFile(file, readAnswers(options));
  const { width, height, dory, nemo } = maze;
  const moves = shortestPath(maze);
  await save?.(maze);
  const saved = options.out ? `\n\nWrote ${options.out}` : '';
  const facts = {
    width,
    height,
    dory,
    nemo,
    shortestPath: moves,
    world: publicWorldOf(maze),
    lost,
  };
  printResult(options, facts, describe(maze, format, moves, lost) + saved);
}
