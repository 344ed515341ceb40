import type { Graded } from './grade-class';
import { gradesCsv } from './gradebook/grades-csv';
import type { Standing } from './standing';

export interface Ranked extends Standing, Graded {
  /** Those who did equally well share one, and the next is left out. */
  rank: number;
}

const bestFirst = (a: Standing, b: Standing): number =>
  b.wins - a.wins || b.points - a.points || a.ticks - b.ticks;

/** Most wins first, then most points, then fewest ticks. A program that never ran has no rank. */
export function rankingOf(students: Graded[]): Ranked[] {
  const rows = students
    .flatMap((each) =>
      each.judgement?.standing ? { ...each, rank: 1, ...each.judgement.standing } : [],
    )
    .sort(bestFirst);
  rows.forEach((row, index) => {
    const above = rows[index - 1];
    row.rank = above && bestFirst(above, row) === 0 ? above.rank : index + 1;
  });
  return rows;
}

export function rankingCsv(ranking: Ranked[]): Uint8Array {
  const columns = ['rank', 'wins', 'points', 'ticks'] as const;
  const rows = ranking.map((row) => ({ ...row, lost: columns.map((column) => row[column]) }));
  return gradesCsv([...columns], rows);
}
