import { hasPngSignature } from 'fast-png';
import Papa from 'papaparse';
import { InputError } from '../input-error';
import { isOsmXml } from '../streets/map-data';
import { decodeText } from '../text-file';
import { readArray } from './array';
import { looksLikeDetail, splitDetails } from './details';
import { readDrawnWalls } from './drawn-walls';
import { readGrid } from './grid';
import { readKarel } from './karel';
import { OUR_SYMBOLS, OURS, USUAL_SYMBOLS } from './legends';
import { refuseLargeMazeFile } from './limits';
import { drawnLinesOf, type TextLine } from './lines';
import { readMovingAi } from './moving-ai';
import { readPicture, type PictureSize } from './picture';
import { readPng } from './png';
import type { Reading, WorldReading } from './reading';
import { readReeborg } from './reeborg';

function splitCells(text: string, delimiter: string): string[] {
  return Papa.parse<string[]>(text, { delimiter, newline: '\n' }).data[0] ?? [];
}

function readExport(text: string, kind: string): Reading {
  const { rows, details } = splitDetails(drawnLinesOf(text));
  return { format: `${kind} from Dory's Maze`, grid: readGrid(rows), legend: OUR_SYMBOLS, details };
}

function readSvg(text: string): Reading | null {
  if (!/^\s*<(\?xml|svg|!)/.test(text)) return null;
  const carried = /<metadata id="dorys-maze">([^<]*)/.exec(text)?.[1];
  if (carried) return readExport(carried, 'SVG');
  throw new InputError(
    "only an SVG from Dory's Maze can be read. Save this one as a black-and-white PNG.",
  );
}

/** Only our own format has lines below its rows, so they also tell what its symbols mean. */
function readRows(lines: TextLine[], symbols: string[]): Reading {
  const options = { splitCells, symbols: [...USUAL_SYMBOLS.keys(), ...symbols] };
  const { rows, details } = splitDetails(lines);
  if (!details.some(looksLikeDetail))
    return { format: 'grid', grid: readGrid(lines, options), details: [] };
  const grid = readGrid(rows, options);
  return { format: `grid with ${OURS.name}`, grid, legend: OUR_SYMBOLS, details };
}

function readDrawing(text: string, symbols: string[]): Reading {
  const lines = drawnLinesOf(text);
  return readMovingAi(lines) ?? readDrawnWalls(lines) ?? readRows(lines, symbols);
}

/**
 * Goes by what the file holds, since pasted text has no name. Each reader gives null for a file
 * that is not of its format. `symbols` are those that the user has explained.
 * The result is null for a picture whose grid is not found.
 */
export function readFile(
  bytes: Uint8Array,
  symbols: string[],
  size?: PictureSize,
): Reading | WorldReading | null {
  refuseLargeMazeFile(bytes.length);
  if (hasPngSignature(bytes)) {
    const content = readPng(bytes);
    return typeof content === 'string' ? readExport(content, 'PNG') : readPicture(content, size);
  }
  if (size) throw new InputError('only a picture needs its rows and columns given.');
  const text = decodeText(bytes);
  if (isOsmXml(text))
    throw new InputError('this is a street map. Open it in the chase, or with dory streets.');
  return (
    readSvg(text) ??
    readReeborg(text) ??
    readKarel(text) ??
    readArray(text) ??
    readDrawing(text, symbols)
  );
}
