import Papa from 'papaparse';
import { InputError } from '../../maze/input-error';
import { groupBy } from '../../maze/tally';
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

/** A new text for one cell. */
export interface Edit {
  row: Row;
  column: number;
  text: string;
}

/** Makes room in `rows` for `count` columns, from the index `at`. */
export interface Insertion {
  rows: Row[];
  at: number;
  count: number;
}

export function canHold({ encode }: Table, text: string): boolean {
  try {
    encode(text);
    return true;
  } catch {
    return false;
  }
}

/** The file with these changes, and every other byte as it was. Edits count the inserted columns. */
export function withCells(
  { raw, encode, delimiter, rows }: Table,
  edits: Edit[],
  insertion?: Insertion,
): Uint8Array {
  const editsOf = groupBy(edits, ({ row }) => row);
  const widened = new Set(insertion?.rows);
  const pieces: string[] = [];
  let copied = 0;
  for (const row of rows.filter((each) => editsOf.has(each) || widened.has(each))) {
    const { spans } = row;
    const rowEnd = spans.at(-1)![1];
    // Up to the next delimiter, since spaces may follow a closing quote.
    const cells = spans.map(([start], at) =>
      raw.slice(start, (spans[at + 1]?.[0] ?? rowEnd + 1) - 1),
    );
    if (insertion && widened.has(row)) {
      cells.length = Math.max(cells.length, insertion.at);
      cells.splice(insertion.at, 0, ...Array<string>(insertion.count).fill(''));
    }
    for (const { column, text } of editsOf.get(row) ?? []) {
      const isQuoted = cells[column]?.[0] === '"' || text.includes(delimiter) || /["\n]/.test(text);
      cells[column] = isQuoted ? `"${text.replaceAll('"', '""')}"` : text;
    }
    pieces.push(raw.slice(copied, spans[0]![0]), cells.join(delimiter));
    copied = rowEnd;
  }
  return encode(pieces.join('') + raw.slice(copied));
}
