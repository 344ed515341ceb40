import type { EndPicture } from '../../course/end-pictures';
import { worldsAlong } from '../../engine/route';
import { mazeToSvg } from '../../maze/export/svg';
import type { Square } from '../../maze/maze';
import { readMaze } from '../../maze/maze-text';
import { plural } from '../../program/problem';
import type { Source } from '../../program/program';
import type { GradedClass } from '../grade-class';
import { linesOf, type FailureRecord } from '../judgement';
import { contestOf } from '../standing';
import { CERTAIN, type Row, type TeacherNote } from '../submission';
import { groupsOf, type Group } from './groups';
import { Html, markup } from './html';
import { lookAlikes } from './look-alikes';
import { rankingTable } from './ranking-table';
import { studentsTable } from './students-table';
import { STYLE } from './style';

const MAX_SAMPLE_CHARACTERS = 20_000;

function barRow(label: string, figure: string | number, part: number): Html {
  return markup`<tr><th scope="row">${label}<td>${figure}<td><div class="bar"><div style="width:${Math.round(part * 100)}%"></div></div>`;
}

function spread(scores: number[]): Html {
  const bands = Array.from({ length: 11 }, (_, index) => 100 - index * 10);
  const counts = bands.map(
    (low) => scores.filter((score) => score >= low && score < low + 10).length,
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
  return markup`<section><h2>Who passed each item</h2><table>${rows}</table></section>`;
}

function picture({ maze: text, route }: FailureRecord): Html | null {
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

function endPicture({ caption, maze, marked }: EndPicture): Html {
  const frames = marked.map(
    ({ row, column }) =>
      `<rect x="${column + 0.05}" y="${row + 0.05}" width=".9" height=".9" rx=".1" fill="none" stroke="#e0362c" stroke-width=".06"/>`,
  );
  return markup`<div><img alt="${caption}" src="data:image/svg+xml,${encodeURIComponent(mazeToSvg(readMaze(maze), frames.join('')))}">
<p class="quiet">${caption}.${marked.length > 0 && ' Framed: the squares that differ.'}</p></div>`;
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

function failureGroup({ headline, lines, students, sample, failure }: Group): Html {
  return markup`<article><h3>${headline}</h3>
${lines.length > 0 && markup`<p class="quiet">On the ${lines.length > 1 ? 'items' : 'item'} ${lines.map((line) => `"${line}"`).join(', ')}</p>`}
<p>${failure?.message ?? sample.note}</p>
<div class="columns">${failure?.route && markup`<div>${picture(failure)}</div>`}${sample.source && markup`<pre tabindex="0">${sampleText(sample.source)}</pre>`}</div>
${!!failure?.ends?.length && markup`<div class="columns">${failure.ends.map(endPicture)}</div>`}
<details><summary>Who</summary>${students.map(({ student }) => student).join('; ')}. The sample is from ${sample.student}.</details></article>`;
}

export function notesSection(notes: TeacherNote[]): Html {
  const list = (some: TeacherNote[]): Html =>
    markup`<ul>${some.map(({ text }) => markup`<li>${text}`)}</ul>`;
  const urgent = notes.filter(({ needsAction }) => needsAction);
  const others = notes.filter(({ needsAction }) => !needsAction);
  const count = plural(others.length, urgent.length > 0 ? 'other note' : 'note');
  return markup`${urgent.length > 0 && markup`<section class="notes"><h2>Before you post the grades</h2>${list(urgent)}</section>`}
${others.length > 0 && markup`<details><summary>${count} for the teacher</summary>${list(others)}</details>`}`;
}

function summary(rows: Row[], scores: number[]): string {
  const passed = rows.filter(({ status, score }) => status === 'passed' && score !== null).length;
  const everyone = `${plural(rows.length, 'student')}, of whom ${passed} ${passed === 1 ? 'passes' : 'pass'} in full.`;
  if (scores.length === 0) return everyone;
  const mean = scores.reduce((sum, score) => sum + score, 0) / scores.length;
  const median = (scores[(scores.length - 1) >> 1]! + scores[scores.length >> 1]!) / 2;
  const among =
    scores.length < rows.length ? `, over the ${scores.length} with work and a certain score` : '';
  return `${everyone} Mean ${mean.toFixed(1)}, median ${Number(median.toFixed(2))}${among}.`;
}

/** One file that loads nothing and runs nothing. */
export function pageOf(title: string, body: Html): string {
  return markup`<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
<title>${title}: the class</title><style>${new Html(STYLE)}</style>
<main><h1>${title}</h1>
${body}
</main></html>
`.text;
}

/** It shows private mazes, so it is the teacher's. */
export function reportOf(graded: GradedClass, notes: TeacherNote[], rows: Row[]): string {
  const { lesson, students } = graded;
  const scores = rows
    .flatMap(({ score, status }) => (score !== null && CERTAIN.has(status) ? score : []))
    .sort((a, b) => a - b);
  const groups = groupsOf(students);
  return pageOf(
    lesson.title,
    markup`${notesSection(notes)}
<p>${summary(rows, scores)}</p>
<div class="columns">${spread(scores)}${rubric(graded)}</div>
${rankingTable(students, contestOf(lesson).length)}
<h2>How the class went wrong</h2>
${groups.length > 1 && markup`<p class="quiet">A student is counted under every mistake that they made.</p>`}
${groups.length > 0 ? groups.map(failureGroup) : markup`<p>Nobody did.</p>`}
<h2>Programs that look alike</h2>
${lookAlikes(graded)}
<h2>Students</h2>
${studentsTable(rows)}`,
  );
}
