import Papa from 'papaparse';
import { plainText } from '../../program/plain-text';
import type { Row } from '../submission';

/** The byte-order mark is what tells Excel that the text is UTF-8. */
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
  const plain = [header, ...cells].map((row) =>
    row.map((cell) => (typeof cell === 'string' ? plainText(cell) : cell)),
  );
  // Papa's own pattern for a formula misses one that has a line break in it.
  const text = Papa.unparse(plain, {
    newline: '\r\n',
    escapeFormulae: /^(\s*[=+@-]|[\t\r])/,
    quotes: (cell) => /[;\t]/.test(String(cell)),
  });
  return new TextEncoder().encode(`\uFEFF${text}\r\n`);
}
