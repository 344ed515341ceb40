import { worldsAlong } from '../../engine/route';
import { mazeToSvg } from '../../maze/export/svg';
import type { Square } from '../../maze/maze';
import { readMaze } from '../../maze/maze-text';
import { plural } from '../../program/problem';
import type { Source } from '../../program/program';
import type { Graded, GradedClass } from '../grade-class';
import { linesOf, type Finding } from '../judgement';
import type { Excerpt, SimilarPair } from '../similarity/find-similar';
import { groupsOf, type Group } from './groups';
import { Html, markup } from './html';
import { rankingTable } from './ranking-table';
import { STYLE } from './style';

const MAX_SAMPLE_CHARACTERS = 20_000;

function barRow(label: string, figure: string | number, part: number): Html {
  return markup`<tr><th scope="row">${label}<td>${figure}<td><div class="bar"><div style="width:${Math.round(part * 100)}%"></div></div>`;
}

function spread(students: Graded[]): Html {
  const bands = Array.from({ length: 11 }, (_, index) => 100 - index * 10);
  const counts = bands.map(
    (low) => students.filter(({ score }) => score >= low && score < low + 10).length,
  );
  const rows = bands.map((low, index) =>
    barRow(
      low === 100 ? '100' : `${low} to ${low + 9}`,
      plural(counts[index]!, 'student'),
      counts[index]! / Math.max(1, ...counts),
    ),
  );
  return markup`<section><h2>Scores</h2><table>${rows}</table></section>`;
}

function rubric({ lesson, students }: GradedClass): Html {
  const rows = linesOf(lesson).map(({ name, points }, index) => {
    const judged = students
      .map(({ judgement }) => judgement?.lines[index]?.status)
      .filter((status) => status && status !== 'waiting');
    const passed = judged.filter((status) => status === 'passed').length;
    return barRow(
      points > 0 ? `${name} (${points})` : name,
      `${passed} of ${judged.length}`,
      passed / Math.max(1, judged.length),
    );
  });
  return markup`<section><h2>Who passed each line</h2><table>${rows}</table></section>`;
}

function picture({ maze: text, route }: Finding): Html | null {
  if (!route) return null;
  const maze = readMaze(text);
  const lastLife = (moves: string): Square[] => {
    const worlds = [...worldsAlong({ maze, game: route.game }, moves)];
    const reborn = worlds.findLastIndex(({ hunt, lives }) => hunt?.caught && lives > 0);
    return worlds.slice(Math.max(0, reborn)).map(({ dory }) => dory);
  };
  const line = (moves: string, offset: number, style: string): string => {
    const points = lastLife(moves).map(({ row, column }) => `${column + offset},${row + offset}`);
    return `<polyline points="${points.join(' ')}" fill="none" stroke-linejoin="round" stroke-linecap="round" ${style}/>`;
  };
  const end = lastLife(route.taken).at(-1)!;
  const overlay =
    line(route.expected, 0.7, 'stroke="#1a8a4c" stroke-width=".06" stroke-dasharray=".1 .16"') +
    line(route.taken, 0.5, 'stroke="#2b78e4" stroke-width=".14" opacity=".7"') +
    `<circle cx="${end.column + 0.5}" cy="${end.row + 0.5}" r=".44" fill="none" stroke="#e0362c" stroke-width=".07"/>`;
  return markup`<img alt="The maze, with the path taken" src="data:image/svg+xml,${encodeURIComponent(mazeToSvg(maze, overlay))}">
<p class="quiet">Solid: the path taken, to the ring.${route.expected && " Dashed: the solution's."}</p>`;
}

/** Without its opening comment, which is where a student's name stands. */
function sampleText({ entry, files }: Source): string {
  const others = Object.keys(files).filter((name) => name !== entry);
  const unsigned = (name: string): string =>
    files[name]!.replace(/^(\s*(\/\/.*|\/\*[^]*?\*\/))+/, (comment) =>
      comment.replace(/[^\n]/g, ''),
    );
  const numbered = (name: string): string =>
    unsigned(name)
      .split(/\r?\n/)
      .flatMap((text, index) => (text.trim() ? `${String(index + 1).padStart(3)}  ${text}` : []))
      .join('\n');
  return [numbered(entry), ...others.map((name) => `// ${name}\n${numbered(name)}`)]
    .join('\n\n')
    .slice(0, MAX_SAMPLE_CHARACTERS);
}

function failureGroup({ headline, line, students, sample, finding }: Group): Html {
  return markup`<article><h3>${headline}</h3>
${line && markup`<p class="quiet">On the line "${line}"</p>`}
<p>${finding?.message ?? sample.note}</p>
<div class="columns">${finding?.route && markup`<div>${picture(finding)}</div>`}${sample.source && markup`<pre tabindex="0">${sampleText(sample.source)}</pre>`}</div>
<details><summary>Who</summary>${students.map(({ student }) => student).join('; ')}. The sample is from ${sample.student}.</details></article>`;
}

function marked({ text, shared }: Excerpt): Html {
  const parts = shared.map(
    ([start, end], index) =>
      markup`${text.slice(shared[index - 1]?.[1] ?? 0, start)}<mark>${text.slice(start, end)}</mark>`,
  );
  return markup`<pre tabindex="0">${parts}${text.slice(shared.at(-1)?.[1] ?? 0)}</pre>`;
}

function similarPair({ similarity, left, right }: SimilarPair, students: Graded[]): Html {
  const [a, b] = [left, right].map(({ index }) => students[index]!.student);
  return markup`<article><details><summary>${a} and ${b}: ${Math.round(similarity * 100)}% alike</summary>
<div class="columns"><div><b>${a}</b>${marked(left)}</div><div><b>${b}</b>${marked(right)}</div></div></details></article>`;
}

function similar({ similarity, students }: GradedClass): Html {
  if (!similarity) return markup`<p>The answers were not compared.</p>`;
  const { pairs, compared, tooShort } = similarity;
  return markup`<p>Something to look at, and no more: honest answers to a small task look alike, and no score is changed by this.
The starter, and whatever much of the class shares, is discounted.</p>
<p class="quiet">${plural(compared, 'program')} compared. ${tooShort} left out as too short or too usual to tell.</p>
${pairs.length > 0 ? pairs.map((pair) => similarPair(pair, students)) : markup`<p>No pair stands out.</p>`}`;
}

/** One file that loads nothing and runs nothing. It shows private mazes, so it is the teacher's. */
export function reportOf(graded: GradedClass, notes: string[]): string {
  const { lesson, students } = graded;
  const scores = students.map(({ score }) => score).sort((a, b) => a - b);
  const mean = scores.reduce((sum, score) => sum + score, 0) / Math.max(1, scores.length);
  const median = ((scores[(scores.length - 1) >> 1] ?? 0) + (scores[scores.length >> 1] ?? 0)) / 2;
  const passed = students.filter(({ status }) => status === 'passed').length;
  const groups = groupsOf(students);
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${lesson.title}: the class</title><style>${new Html(STYLE)}</style>
<main><h1>${lesson.title}</h1>
<p>${plural(students.length, 'submission')}, of which ${passed} pass in full. Mean ${mean.toFixed(1)}, median ${median}.</p>
${notes.length > 0 && markup`<details><summary>${plural(notes.length, 'note')} for the teacher</summary><ul class="notes">${notes.map((note) => markup`<li>${note}`)}</ul></details>`}
<div class="columns">${spread(students)}${rubric(graded)}</div>
${rankingTable(graded)}
<h2>How the class went wrong</h2>
${groups.length > 0 ? groups.map(failureGroup) : markup`<p>Nobody did.</p>`}
<h2>Programs that look alike</h2>
${similar(graded)}
</main></html>
`.text;
}
