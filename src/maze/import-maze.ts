import { chooseLegend } from './formats/choose-legend';
import { withDetails } from './formats/details';
import { placeOf, type Grid } from './formats/grid';
import { guessLegend } from './formats/guess-legend';
import { OUR_SYMBOLS, OURS, type Legend, type Role } from './formats/legends';
import type { PictureSize } from './formats/picture';
import { placeFish, type Fish, type Preview } from './formats/place-fish';
import { readFile } from './formats/read-file';
import type { TargetAspect, WorldReading } from './formats/reading';
import { settleWorld } from './formats/settle-world';
import { tally } from './tally';
import { InputError } from './input-error';
import { TILE, type Maze, type Square } from './maze';

export type { Role };

export interface ImportAnswers {
  legend?: Record<string, Role>;
  dory?: Square;
  nemo?: Square;
  size?: PictureSize;
}

export interface ImportedMaze {
  kind: 'maze';
  maze: Maze;
  format: string;
  /** A sentence for each thing in the file that could not be taken over. */
  lost: string[];
  /** The final world that the file's goal asks for. Only the aspects in `match` count. */
  target?: Maze;
  match?: TargetAspect[];
  /** The text of a generate.ts, where the file leaves something to chance. */
  generator?: string;
  /** The same as a generate.py. */
  pythonGenerator?: string;
}

export type Imported =
  | ImportedMaze
  | {
      kind: 'question';
      /** What is unclear or missing, in words that suit both the page and the command. */
      message: string;
      /** Empty unless the file is a grid of symbols. A null role must be asked. */
      symbols: { symbol: string; count: number; role: Role | null }[];
      /** A likely role for each symbol that must be asked. */
      guess: Record<string, Role>;
      /** The PNG, if its grid was not found. Its rows and columns must be asked before all else. */
      picture?: Uint8Array;
      width: number;
      height: number;
      /** Each square's symbol, row by row. A space or an empty cell is `' '`. */
      cells: string[];
      /** As understood so far, with unknown symbols as water. */
      preview: Preview;
      missing: Fish[];
    };

/** A file with more kinds of symbol than this is some other table, or prose. */
const MOST_UNKNOWN_SYMBOLS = 16;

function quote(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40)}…` : text);
}

function describeUnknown(grid: Grid, unknown: string[]): string {
  // S is often in doubt only because of another symbol, which may be a slip.
  const first = unknown.find((symbol) => symbol !== 'S') ?? 'S';
  const place = placeOf(grid, grid.cells.indexOf(first));
  if (unknown.length > MOST_UNKNOWN_SYMBOLS) {
    const examples = unknown.slice(0, 3).map(quote).join(', ');
    throw new InputError(
      `${place}this is not a grid of squares: it has ${unknown.length} different symbols, such ` +
        `as ${examples}. Give each square one character or cell, with a line for each row.`,
    );
  }
  const list = new Intl.ListFormat('en-GB').format(unknown.map(quote));
  const verb = unknown.length === 1 ? 'stands' : 'stand';
  const doubt = unknown.includes('S') ? ' S is a shark in some files and the start in others.' : '';
  return `${place}it is not clear what ${list} ${verb} for.${doubt}`;
}

function askForSize(picture: Uint8Array, size?: PictureSize): Imported {
  const cause = size
    ? `The walls in this picture do not fit ${size.rows} rows and ${size.columns} columns.`
    : 'No regular grid was found in this picture.';
  const message =
    `${cause} How many rows and columns does the maze have? ` +
    'Count walls that are whole squares, but not thin lines.';
  const blank = { width: 1, height: 1 };
  const preview = { ...blank, tiles: TILE.water, dory: null, nemo: null };
  const nothing = { symbols: [], guess: {}, cells: [' '], missing: [] };
  return { kind: 'question', message, picture, preview, ...blank, ...nothing };
}

function importWorld(reading: WorldReading, answers: ImportAnswers): Imported {
  const { format, lost } = reading;
  const settled = settleWorld(reading, answers);
  if ('maze' in settled) return { kind: 'maze', format, lost, ...settled };
  const { preview, missing } = settled;
  const { width, height, tiles } = preview;
  const message = [...missing.values(), ...lost].join(' ');
  const question = { symbols: [], guess: {}, width, height, cells: [...tiles], preview };
  return { kind: 'question', message, missing: [...missing.keys()], ...question };
}

/**
 * Reads a maze in any known format. Where it would have to guess it gives a question, to be asked
 * again with the answers so far. Throws an InputError for a file that no answer would mend.
 */
export function importMaze(
  file: { name: string; bytes: Uint8Array },
  answers: ImportAnswers = {},
): Imported {
  const given: Legend = new Map(
    Object.entries(answers.legend ?? {}).map(([symbol, role]) => [symbol.toUpperCase(), role]),
  );
  const reading = readFile(file.bytes, [...given.keys()], answers.size);
  if (!reading) return askForSize(file.bytes, answers.size);
  if ('world' in reading) return importWorld(reading, answers);
  const { grid, details, hidesSymbols } = reading;
  const counts = tally(grid.cells);
  const { legend, convention } = reading.legend
    ? { legend: new Map([...reading.legend, ...(hidesSymbols ? [] : given)]), convention: null }
    : chooseLegend(counts, given, file.name);
  const unknown = [...counts.keys()].filter((symbol) => !legend.has(symbol));
  const hasOurSymbols = [...counts.keys()].every(
    (symbol) => OUR_SYMBOLS.has(symbol) && legend.get(symbol) === OUR_SYMBOLS.get(symbol),
  );
  const isOurs = details !== undefined && reading.legend === OUR_SYMBOLS;
  const rules = {
    chosen: answers,
    takesNearest: !isOurs && convention !== OURS,
    needsGoal: !isOurs && !(details && convention === OURS && hasOurSymbols),
  };
  const { preview, missing } = placeFish(grid, legend, rules);

  if (preview.dory && unknown.length + missing.size === 0) {
    const format = [
      reading.format + (convention ? ` with ${convention.name}` : ''),
      counts.has('1') && legend.get('1') === 'wall' && '1 as a wall',
      grid.title && `from line ${grid.lines?.[0]?.number}, below ${quote(grid.title)}`,
    ];
    const maze = withDetails({ ...preview, dory: preview.dory }, details ?? []);
    return { kind: 'maze', maze, format: format.filter(Boolean).join(', '), lost: [] };
  }

  // Until the symbols are known, a fish that seems to be missing may be one of them.
  const causes = unknown.length > 0 && !convention ? [] : [...missing.values()];
  if (unknown.length > 0) causes.unshift(describeUnknown(grid, unknown));
  const symbols = [...(hidesSymbols ? [] : counts)].map(([symbol, count]) => ({
    symbol,
    count,
    role: legend.get(symbol) ?? null,
  }));
  const { width, height, cells } = grid;
  const likely = unknown.length > 0 ? guessLegend(grid, counts, legend) : legend;
  const guess = Object.fromEntries(unknown.map((symbol) => [symbol, likely.get(symbol)!]));
  const question = { symbols, guess, width, height, cells, preview, missing: [...missing.keys()] };
  return { kind: 'question', message: causes.join(' '), ...question };
}
