import { formatCount, plural } from '../../program/problem';
import type { Graded } from '../grade-class';
import { rankingOf } from '../ranking';
import { markup, type Html } from './html';

export function rankingTable(students: Graded[], games?: number): Html | null {
  const ranking = rankingOf(students);
  if (ranking.length === 0) return null;
  const headings = ['Rank', 'Student', 'Wins', 'Points', 'Ticks'];
  const rows = ranking.map(
    ({ rank, student, wins, points, ticks }) =>
      markup`<tr><td>${rank}<th scope="row">${student}<td>${wins}<td>${formatCount(points)}<td>${formatCount(ticks)}`,
  );
  return markup`<h2>Ranking</h2>
<p class="quiet">Everyone played the same ${games ? plural(games, 'game') : 'games'}. Most wins come first, then most points, then fewest ticks in the games won. No score is changed by this.</p>
<table class="ranking"><tr>${headings.map((heading) => markup`<th scope="col">${heading}`)}${rows}</table>`;
}
