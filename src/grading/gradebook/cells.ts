import { strFromU8, strToU8 } from 'fflate';
import Papa from 'papaparse';
import { InputError } from '../../maze/input-error';

/** A row of a CSV file, with where each cell lies in it, so that one can be changed in place. */
export interface Row {
  /** Without spaces around them. */
  cells: string[];
  /** In bytes, with any quotes. */
  spans: [start: number, end: number][];
}

export interface Table {
  /** The file, a byte to a character, so that it is written back as it was in any encoding. */
  raw: string;
  delimiter: string;
  rows: Row[];
  /** The line on which a quote goes wrong. */
  brokenLine: number | null;
}

const RAW_BOM = '\xef\xbb\xbf';

function refuseOtherFiles(raw: string): void {
  if (/^(PK.\W|\xd0\xcf)/s.test(raw) && raw.includes('\0')) {
    throw new InputError('The gradebook is a spreadsheet file, not CSV. Save it as "CSV UTF-8".');
  }
  if (raw.includes('\0')) {
    throw new InputError(
      "The gradebook is not UTF-8 text. If it is Blackboard's tab-separated download, which is UTF-16, " +
        'download it again as comma-separated. From a spreadsheet, save it as "CSV UTF-8".',
    );
  }
}

function parse(raw: string, delimiter: string): Table {
  const table: Table = { raw, delimiter, rows: [], brokenLine: null };
  const decoder = new TextDecoder();
  const first = raw.startsWith(RAW_BOM) ? RAW_BOM.length : 0;
  // Splitting at \n serves \r\n too, and so a file that mixes the two.
  const newline = raw.replace(/"[^"]*"/g, '').includes('\n') ? '\n' : '\r';
  let at = first;
  Papa.parse<string[]>(raw.slice(first), {
    delimiter,
    newline,
    step({ data, errors, meta }) {
      if (errors.length > 0) table.brokenLine ??= raw.slice(0, at).split(newline).length;
      const spans = data.map((value): [number, number] => {
        const start = at;
        const quoted = `"${value.replaceAll('"', '""')}"`;
        const end = start + (raw[start] === '"' ? quoted : value.replace(/\r+$/, '')).length;
        at = end;
        while (at < first + meta.cursor && raw[at++] !== delimiter);
        return [start, end];
      });
      at = first + meta.cursor;
      const cells = data.map((value) => decoder.decode(strToU8(value, true)).normalize().trim());
      if (cells.some(Boolean)) table.rows.push({ cells, spans });
    },
  });
  return table;
}

/** A reading for each delimiter. Names and decimals hold commas, so only the header can tell. */
export function readTables(sheet: Uint8Array): Table[] {
  const raw = strFromU8(sheet, true);
  refuseOtherFiles(raw);
  const used = [';', '\t'].filter((delimiter) => raw.includes(delimiter));
  return [',', ...used].map((delimiter) => parse(raw, delimiter));
}

/** The file with new numbers in one column, and every other byte as it was. */
export function withCells(
  { raw, delimiter, rows }: Table,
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
  return strToU8(pieces.join('') + raw.slice(copied), true);
}
