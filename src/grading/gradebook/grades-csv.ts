import Papa from 'papaparse';
import type { Grade } from '../submission';

/** The byte-order mark is what tells Excel that the text is UTF-8. */
export function gradesCsv(
  lineNames: string[],
  rows: (Grade & { lost: (number | null)[]; note: string })[],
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
  // Papa's own pattern for a formula misses one that has a line break in it.
  const text = Papa.unparse([header, ...cells], {
    newline: '\r\n',
    escapeFormulae: /^(\s*[=+@-]|[\t\r])/,
    quotes: (cell) => /[;\t]/.test(String(cell)),
  });
  return new TextEncoder().encode(`\uFEFF${text}\r\n`);
}
