import Papa from 'papaparse';
import { plainText } from '../../program/plain-text';
import type { Row } from '../submission';

/** Text that a spreadsheet would run. Papa's own pattern misses a formula with a line break in it. */
export const FORMULA = /^(\s*[=+@-]|[\t\r])/;

/** The byte-order mark is what tells Excel that the text is UTF-8. */
export function spreadsheetOf(rows: (string | number | boolean | null)[][]): Uint8Array {
  const plain = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? plainText(cell) : cell)),
  );
  const text = Papa.unparse(plain, {
    newline: '\r\n',
    escapeFormulae: FORMULA,
    quotes: (cell) => /[;\t]/.test(String(cell)),
  });
  return new TextEncoder().encode(`\uFEFF${text}\r\n`);
}

export function gradesCsv(
  lineNames: string[],
  rows: (Omit<Row, 'work'> & { lost: (number | null)[] })[],
): Uint8Array {
  const isMixed = rows.some(({ language }) => language);
  const header = [
    'student',
    'id',
    'late',
    'score',
    'status',
    ...lineNames,
    ...(isMixed ? ['language'] : []),
    'note',
  ];
  const cells = rows.map(({ student, id, late, score, status, lost, language, note }) => [
    student,
    id,
    late,
    score,
    status,
    ...lineNames.map((_, line) => lost[line] ?? null),
    ...(isMixed ? [language?.id ?? null] : []),
    note,
  ]);
  return spreadsheetOf([header, ...cells]);
}
