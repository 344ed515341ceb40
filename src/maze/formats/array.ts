import { InputError } from '../input-error';
import { gridOf } from './grid';
import { MAX_MAZE_SIDE, TOO_HIGH, TOO_WIDE } from './limits';
import { bad } from './lines';
import type { Reading } from './reading';
import { BLANK, charactersOf, requireRectangle, type Row } from './rows';

/** A bracket that opens a list of lists, or of strings. Comments may stand before the first row. */
const START =
  /[[({]\s*(?:(?:#\s|\/\/).{0,200}[\r\n]\s*){0,5}(?:[[({]\s*(?:[[("'\d]|-\d|true|false|\w\s*,)|(?:"[^"\r\n]{2,2100}"|'[^'\r\n]{2,2100}')[\s,]+(?:(?:#\s|\/\/).{0,200}\s+)?["'])/gi;

/** No one parser reads all of these languages, and numpy prints its arrays without commas. */
const TOKEN =
  /\r\n?|\n|"[^"\r\n]*"|'[^'\r\n]*'|(?:#|\/\/).*|\/\*.*?\*\/|[[\](){}]|[^\s,[\](){}"'#]+|["']/g;

const WORDS: Record<string, string> = { TRUE: '1', FALSE: '0' };
const isQuoted = (token: string): boolean => /^["'].*["']$/.test(token);

function symbolOf(token: string): string {
  const text = (isQuoted(token) ? token.slice(1, -1).trim() : token).toUpperCase();
  if (text === '') return BLANK;
  return WORDS[text] ?? (/^-?\d+(\.\d*)?(E[+-]?\d+)?$/.test(text) ? String(Number(text)) : text);
}

/** A row as a string. JSON writes a block as \u2588. */
function unescape(token: string): string {
  return token
    .slice(1, -1)
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Reads the array that opens at `start`, which is on line `number`. */
function readRows(text: string, start: number, number: number): { rows: Row[]; end: number } {
  const tokens = new RegExp(TOKEN);
  tokens.lastIndex = start;
  const rows: Row[] = [];
  const opened = { number };
  let depth = 0;
  for (let match; (match = tokens.exec(text));) {
    const [token] = match;
    const line = { number, text: '' };
    if (/^[\r\n]/.test(token)) number++;
    else if (/^(#|\/[/*])/.test(token)) continue;
    else if ('[({'.includes(token)) {
      if (++depth > 2) throw bad(line, 'a square holds a list. Give each one number or character.');
      if (depth === 2) rows.push({ line, symbols: [] });
    } else if ('])}'.includes(token)) {
      if (--depth === 0) return { rows, end: tokens.lastIndex };
    } else if (token === '...') {
      throw bad(
        line,
        'part of the array is left out at "...". Print it with print(maze.tolist()).',
      );
    } else if (depth === 2) rows.at(-1)!.symbols.push(symbolOf(token));
    else if (isQuoted(token))
      rows.push({ line, symbols: charactersOf(unescape(token).toUpperCase()) });
    else throw bad(line, `${JSON.stringify(token.slice(0, 40))} is not a row of the array.`);

    if (rows.length > MAX_MAZE_SIDE) throw bad(line, TOO_HIGH);
    if (rows.length > 0 && rows.at(-1)!.symbols.length > MAX_MAZE_SIDE) throw bad(line, TOO_WIDE);
  }
  throw bad(opened, 'the array that starts here is never closed.');
}

/** A program has few arrays. With more, the file is something else. */
const MOST_ARRAYS = 50;

/** A grid written as an array in JSON, Python, numpy or a language like C, with any code around it. */
export function readArray(text: string): Reading | null {
  const starts = new RegExp(START);
  const arrays: Row[][] = [];
  let [number, counted] = [1, 0];
  let fault: InputError | null = null;
  for (let tries = 0, match; tries < MOST_ARRAYS && (match = starts.exec(text)); tries++) {
    number += text.slice(counted, match.index).split(/\r\n?|\n/).length - 1;
    counted = match.index;
    // In np.array([[1, 0]]), the round bracket belongs to the call.
    if (/^\(\s*\[\s*[[("']/.test(text.slice(match.index, match.index + 200))) {
      starts.lastIndex = match.index + 1;
      continue;
    }
    try {
      const { rows, end } = readRows(text, match.index, number);
      arrays.push(rows);
      starts.lastIndex = end;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      fault = error;
      break;
    }
  }
  // Beside a maze, a list of pairs holds directions or squares, and one row is a call's arguments.
  const grids = arrays.filter((rows) => rows.length > 1 && rows[0]!.symbols.length > 2);
  if (fault && grids.length === 0) throw fault;
  if (grids.length > 1)
    throw bad(grids[1]![0]!.line, 'here is a second array. Keep only the maze.');
  const rows = grids[0] ?? arrays[0];
  return rows ? { format: 'array', grid: gridOf(requireRectangle(rows)) } : null;
}
