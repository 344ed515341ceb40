import Papa from 'papaparse';
import { InputError } from '../../maze/input-error';
import { readTextFile, type TextFile } from '../../maze/text-file';

/** A row of a CSV file, with where each cell lies in it, so that one can be changed in place. */
export interface Row {
  /** Without spaces around them. */
  cells: string[];
  /** With any quotes. */
  spans: [start: number, end: number][];
}

export interface Table extends Pick<TextFile, 'encode'> {
  raw: string;
  delimiter: string;
  rows: Row[];
  /** The line on which a quote goes wrong. */
  brokenLine: number | null;
}

function parse({ text: raw, encode }: TextFile, delimiter: string): Table {
  const table: Table = { raw, encode, delimiter, rows: [], brokenLine: null };
  // Splitting at \n serves \r\n too, and so a file that mixes the two.
  const newline = raw.replace(/"[^"]*"/g, '').includes('\n') ? '\n' : '\r';
  let at = 0;
  Papa.parse<string[]>(raw, {
    delimiter,
    newline,
    step({ data, errors, meta }) {
      if (errors.length > 0) table.brokenLine ??= raw.slice(0, at).split(newline).length;
      const spans = data.map((value): [number, number] => {
        const start = at;
        const quoted = `"${value.replaceAll('"', '""')}"`;
        const end = start + (raw[start] === '"' ? quoted : value.replace(/\r+$/, '')).length;
        at = end;
        while (at < meta.cursor && raw[at++] !== delimiter);
        return [start, end];
      });
      at = meta.cursor;
      const cells = data.map((value) => value.normalize().trim());
      if (cells.some(Boolean)) table.rows.push({ cells, spans });
    },
  });
  return table;
}

function readSheet(sheet: Uint8Array): TextFile {
  try {
    return readTextFile(sheet);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(
      'The gradebook is not a CSV file. In a spreadsheet, save it as "CSV UTF-8".',
    );
  }
}

/** A reading for each delimiter. Names and decimals hold commas, so only the header can tell. */
export function readTables(sheet: Uint8Array): Table[] {
  const file = readSheet(sheet);
  const used = [';', '\t'].filter((delimiter) => file.text.includes(delimiter));
  return [',', ...used].map((delimiter) => parse(file, delimiter));
}

/** The file with new numbers in one column, and every other byte as it was. */
export function withCells(
  { raw, encode, delimiter, rows }: Table,
  column: number,
  numbers: Map<Row, string>,
): Uint8Array {
  const pieces: string[] = [];
  let copied = 0;
  for (const row of rows) {
    const number = numbers.get(row);
    if (number === undefined) continue;
    const rowEnd = row.spans.at(-1)![1];
    const [start, end] = row.spans[column] ?? [rowEnd, rowEnd];
    const padding = delimiter.repeat(Math.max(0, column + 1 - row.spans.length));
    const isQuoted = raw[start] === '"' || number.includes(delimiter);
    pieces.push(raw.slice(copied, start), padding, isQuoted ? `"${number}"` : number);
    copied = end;
  }
  return encode(pieces.join('') + raw.slice(copied));
}
