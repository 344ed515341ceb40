import Papa from 'papaparse';
import { plainText } from '../../program/plain-text';
import type { Row } from '../submission';

/** The byte-order mark is what tells Excel that the text is UTF-8. */
export function gradesCsv(
  lineNames: string[],
  rows: (Omit<Row, 'work'> & { lost: (number | null)[] })[],
): Uint8Array {
  const header = ['student', 'id', 'late', 'score', 'status', ...lineNames, 'note'];
  const cells = rows.map(({ student, id, late, score, status, lost, note }) => [
    student,
    id,
    late,
    score,
    status,
    ...lineNames.map((_, line) => lost[line] ?? null),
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
