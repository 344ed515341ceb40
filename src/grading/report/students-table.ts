import type { Row } from '../submission';
import { markup, type Html } from './html';

/** A status is a few words joined by hyphens, which read well enough for those not named here. */
const STATUS_WORDS: Partial<Record<Row['status'], string>> = {
  'compile-error': 'does not compile',
  missing: 'nothing handed in',
  unmatched: 'no work matched',
};

export function statusInWords({ status, late }: Pick<Row, 'status' | 'late'>): string {
  return (STATUS_WORDS[status] ?? status.replaceAll('-', ' ')) + (late ? ', late' : '');
}

/** Those without a score come first, since the teacher has to see to them. */
export function studentsTable(rows: Row[]): Html {
  const isMixed = rows.some(({ language }) => language);
  const headings = ['Student', 'Score', 'Status', ...(isMixed ? ['Language'] : []), 'Note'];
  const cells = [...rows]
    .sort((a, b) => Number(b.score === null) - Number(a.score === null))
    .map((row) => {
      const { student, score, language, note } = row;
      return markup`<tr${score === null && markup` class="open"`}><th scope="row">${student}<td>${score ?? 'none'}<td>${statusInWords(row)}${isMixed && markup`<td>${language?.name ?? ''}`}<td>${note}`;
    });
  return markup`<table class="students"><tr>${headings.map((heading) => markup`<th scope="col">${heading}`)}${cells}</table>`;
}
