import { chooseLegend } from './formats/choose-legend';
import { placeOf, type Grid } from './formats/grid';
import { OURS, type Legend, type Role } from './formats/legends';
import { placeFish, type Fish, type Preview } from './formats/place-fish';
import { readFile } from './formats/read-file';
import { tally } from './formats/tally';
import { InputError } from './input-error';
import type { Maze, Square } from './maze';

export type { Role };

export interface ImportAnswers {
  legend?: Record<string, Role>;
  dory?: Square;
  nemo?: Square;
}

export type Imported =
  | { kind: 'maze'; maze: Maze; format: string }
  | {
      kind: 'question';
      /** What is unclear or missing, in words that suit both the page and the command. */
      message: string;
      /** Empty unless the file is a grid of symbols. A null role must be asked. */
      symbols: { symbol: string; count: number; role: Role | null }[];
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
  const reading = readFile(file.bytes, [...given.keys()]);
  const { grid, hidesSymbols } = reading;
  const counts = tally(grid.cells);
  const { legend, convention } = reading.legend
    ? { legend: new Map([...reading.legend, ...(hidesSymbols ? [] : given)]), convention: null }
    : chooseLegend(counts, given, file.name);
  const unknown = [...counts.keys()].filter((symbol) => !legend.has(symbol));
  const rules = { chosen: answers, takesNearest: convention !== OURS };
  const { preview, missing } = placeFish(grid, legend, rules);

  if (preview.dory && unknown.length + missing.size === 0) {
    const format = [
      reading.format + (convention ? ` with ${convention.name}` : ''),
      counts.has('1') && legend.get('1') === 'wall' && '1 as a wall',
      grid.title && `from line ${grid.lines?.[0]?.number}, below ${quote(grid.title)}`,
    ];
    const maze = { ...preview, dory: preview.dory };
    return { kind: 'maze', maze, format: format.filter(Boolean).join(', ') };
  }

  // Until the symbols are known, a fish that seems to be missing may be one of them.
  const causes =
    unknown.length > 0 && !convention ? [] : [reading.remark ?? [], ...missing.values()].flat();
  if (unknown.length > 0) causes.unshift(describeUnknown(grid, unknown));
  const symbols = [...(hidesSymbols ? [] : counts)].map(([symbol, count]) => ({
    symbol,
    count,
    role: legend.get(symbol) ?? null,
  }));
  const { width, height, cells } = grid;
  const question = { symbols, width, height, cells, preview, missing: [...missing.keys()] };
  return { kind: 'question', message: causes.join(' '), ...question };
}
