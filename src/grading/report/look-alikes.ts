import { groupBy } from '../../maze/tally';
import { plural } from '../../program/problem';
import type { Graded, GradedClass } from '../grade-class';
import { MAX_PAIRS, type Excerpt, type SimilarPair } from '../similarity/find-similar';
import { linker } from '../similarity/links';
import { markup, type Html } from './html';

function marked({ text, shared }: Excerpt): Html {
  const parts = shared.map(
    ([start, end], index) =>
      markup`${text.slice(shared[index - 1]?.[1] ?? 0, start)}<mark>${text.slice(start, end)}</mark>`,
  );
  return markup`<pre tabindex="0">${parts}${text.slice(shared.at(-1)?.[1] ?? 0)}</pre>`;
}

function sideBySide({ similarity, left, right }: SimilarPair, students: Graded[]): Html {
  const [a, b] = [left, right].map(({ index }) => students[index]!.student);
  return markup`<details><summary>${a} and ${b}: ${Math.round(similarity * 100)}% alike</summary>
<div class="columns"><div><b>${a}</b>${marked(left)}</div><div><b>${b}</b>${marked(right)}</div></div></details>`;
}

function linkedGroups(pairs: SimilarPair[]): SimilarPair[][] {
  const { link, groupOf } = linker();
  for (const { left, right } of pairs) link(left.index, right.index);
  return [...groupBy(pairs, ({ left }) => groupOf(left.index)).values()];
}

function group(pairs: SimilarPair[], students: Graded[]): Html {
  const members = new Set(pairs.flatMap(({ left, right }) => [left.index, right.index]));
  const names = [...members].map((index) => students[index]!.student).join('; ');
  return markup`<article>${members.size > 2 && markup`<h3>${members.size} programs</h3><p>${names}</p>`}
${pairs.map((pair) => sideBySide(pair, students))}</article>`;
}

export function lookAlikes({ similarity, students }: Omit<GradedClass, 'lesson'>): Html {
  if (!similarity) return markup`<p>The answers were not compared.</p>`;
  const { pairs, compared, tooShort } = similarity;
  return markup`<p>Something to look at, and no more: honest answers to a small task look alike, and no score is changed by this.
The lesson's own code, and whatever is usual in the class, is discounted.</p>
<p class="quiet">${plural(compared, 'program')} compared. ${tooShort} left out as too short or too usual to tell.${pairs.length === MAX_PAIRS && ` Only the ${MAX_PAIRS} pairs that are most alike are shown.`}</p>
${pairs.length > 0 ? linkedGroups(pairs).map((linked) => group(linked, students)) : markup`<p>No pair stands out.</p>`}`;
}
