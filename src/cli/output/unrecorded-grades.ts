// Version 0.1 kept no record of a grading. Its files are known by their form, and by agreeing with
// each other. One that a teacher may have changed is left to the teacher.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { bytesAt, statsOf } from './on-disk';

const REPORT =
  /^<!doctype html>\n<html lang="en"><meta charset="utf-8">.*\n.*default-src 'none'.*\n<title>(.*): the class<\/title>[^]*<h2>How the class went wrong<\/h2>[^]*<\/main><\/html>\n$/;
const GRADES = '\uFEFFstudent,id,late,score,status,';
const RANKING = `${GRADES}rank,wins,points,ticks,note\r\n`;
/** What feedback has between the grader's note and the first thing that went wrong. */
const VERDICTS =
  /^(\n(\n {2}(passed {6}|not judged {2}|FAILED {6}).*)+)?(\n\nA program scores 0 until .*)?(\n\nIt was late, which cost [\d.]+ points\.)?/;
const FAILURE = '\n\nThe first thing that went wrong:\n';
/** One grading wrote all its files at once, so a file that is this much newer was saved again. */
const SAME_RUN_MS = 30_000;

interface Row {
  student: string;
  late: string;
  score: string;
  status: string;
  note: string;
}

const cellsOf = (text: string): string[][] =>
  Papa.parse<string[]>(text, { skipEmptyLines: true }).data;

function rowsOf(text: string): Row[] {
  return cellsOf(text)
    .slice(1)
    .map((cells) => cells.map((cell) => cell.replace(/^'(?=\s*[=+@-])/, '')))
    .map(([student = '', , late = '', score = '', status = '', ...rest]) => ({
      student,
      late,
      score,
      status,
      note: rest.at(-1) ?? '',
    }));
}

function unescapeHtml(html: string): string {
  return html.replace(/&#(\d+);/g, (_, code: string) => String.fromCharCode(Number(code)));
}

const headOf = (title: string, { student, score }: Row): string =>
  `${title}\n${student}\nScore: ${score} out of 100`;

/** The row's note is the grader's own remark if it made one, and else the failure's message. */
function isFeedback(text: string, head: string, { note }: Row): boolean {
  if (!text.startsWith(head)) return false;
  const hasRemark = note !== '' && text.startsWith(`${head}\n\n${note}`);
  const rest = text.slice(head.length + (hasRemark ? note.length + 2 : 0)).replace(VERDICTS, '');
  if (rest === '\n') return true;
  if (hasRemark) return rest.startsWith(FAILURE);
  const maze = rest.slice((FAILURE + note).length);
  return rest.startsWith(FAILURE + note) && /^\n(\n([^\sa-z]+\n)+)?$/.test(maze);
}

/** The report names the column that was filled, and that column must hold the scores. */
function isFilledGradebook(sheet: string, report: string, rows: Row[]): boolean {
  const [, column] = /<li>The gradebook's column "(.*?)" is filled in\./.exec(report) ?? [];
  const [, most = 100] = /scores are scaled from 100 to (\d+(?:\.\d+)?)/.exec(report) ?? [];
  const [, unmatched = ''] = /<li>Not found in the gradebook: ([^<]*)/.exec(report) ?? [];
  const [header = [], ...lines] = cellsOf(sheet);
  const index = header.findIndex((title) => title.trim() === column);
  const grades = lines
    .filter(([first]) => first?.trim() !== 'Points Possible')
    .map((cells) => parseFloat(cells[index]?.replace(',', '.') ?? ''));
  const isThere = ({ score }: Row): boolean => {
    const wanted = (Number(score) * Number(most)) / 100;
    const at = grades.findIndex((grade) => Math.abs(grade - wanted) < 0.01);
    return at >= 0 && grades.splice(at, 1).length > 0;
  };
  return index >= 0 && rows.every((row) => unmatched.includes(row.student) || isThere(row));
}

export function gradingFilesIn(folder: string): string[] {
  const text = (path: string): string => String(bytesAt(folder, path) ?? '');
  const report = unescapeHtml(text('report.html'));
  const [, title] = REPORT.exec(report) ?? [];
  if (title === undefined) return [];
  const rows = text('grades.csv').startsWith(GRADES) ? rowsOf(text('grades.csv')) : [];
  const names = statsOf(join(folder, 'feedback'))?.isDirectory()
    ? readdirSync(join(folder, 'feedback')).filter((name) => /^[^A-Z\s]+\.txt$/.test(name))
    : [];
  const feedback = names.map((name) => ({
    path: `feedback/${name}`,
    text: text(`feedback/${name}`),
  }));

  const scores = rows
    .filter(({ status }) => status !== 'missing')
    .map(({ score }) => Number(score));
  const mean = scores.sort((a, b) => a - b).reduce((sum, score) => sum + score, 0) / scores.length;
  const hasGrades =
    report.includes(`Mean ${mean.toFixed(1)},`) &&
    rows.every(({ late }) => late === 'true' || late === 'false');
  const hasRanking = text('ranking.csv').startsWith(RANKING) && report.includes('class="ranking"');

  const timeOf = (path: string): number => statsOf(join(folder, path))!.mtimeMs;
  return [
    'report.html',
    ...(hasGrades ? ['grades.csv'] : []),
    ...(hasRanking ? ['ranking.csv'] : []),
    ...(hasGrades && isFilledGradebook(text('gradebook.csv'), report, rows)
      ? ['gradebook.csv']
      : []),
    ...feedback
      .filter((file) => rows.some((row) => isFeedback(file.text, headOf(title, row), row)))
      .map(({ path }) => path),
  ].filter((path) => timeOf(path) < timeOf('report.html') + SAME_RUN_MS);
}
