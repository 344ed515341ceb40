import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { unzipSync } from 'fflate';
import { canvasZip, madeUpClass } from '../made-up-class.js';
import { canvasFilesOf, madeUpLearners, TERM, zipOf } from '../made-up-hand-ins.js';
import { median, PRINT_PEAK_MEMORY, report } from './measure.js';

const scratch = mkdtempSync(join(tmpdir(), 'dory-bench-'));

function node(...args) {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, [...PRINT_PEAK_MEMORY, ...args], {
    encoding: 'utf8',
  });
  return {
    stdout,
    seconds: (performance.now() - start) / 1000,
    megabytes: Number(stderr.trim().split('\n').at(-1)),
  };
}

function grade(size) {
  const students = madeUpClass(size);
  writeFileSync(join(scratch, 'class.zip'), canvasZip(students));
  const result = node(
    'dist/cli/dory.js',
    'grade',
    'find-nemo',
    join(scratch, 'class.zip'),
    '--out',
    join(scratch, 'out'),
    '--json',
  );
  const scores = new Map(JSON.parse(result.stdout).map(({ id, score }) => [id, score]));
  if (students.some(({ id, score }) => scores.get(id) !== score))
    throw new Error('A score is wrong.');
  return result;
}

/** The autograder is just that: a process that starts esbuild and QuickJS, for a compiled lesson. */
function oneProcessEach(size) {
  node('dist/cli/dory.js', 'gradescope', 'find-nemo', '--out', join(scratch, 'a.zip'));
  for (const folder of ['source', 'submission']) mkdirSync(join(scratch, folder));
  writeFileSync(
    join(scratch, 'source/lessons.json'),
    unzipSync(readFileSync(join(scratch, 'a.zip')))['lessons.json'],
  );
  return madeUpClass(size).reduce((seconds, { code, score }) => {
    writeFileSync(join(scratch, 'submission/controller.ts'), code);
    const taken = node('dist/cli/autograder.js', scratch).seconds;
    if (JSON.parse(readFileSync(join(scratch, 'results/results.json'))).score !== score)
      throw new Error('A score is wrong.');
    return seconds + taken;
  }, 0);
}

/** Grades hand-ins, and makes sure that just the right answers have full marks. */
function gradeTerm(lessons, students, ...options) {
  const [zip, out] = [join(scratch, 'term.zip'), mkdtempSync(join(scratch, 'term'))];
  writeFileSync(zip, zipOf(canvasFilesOf(students)));
  const result = node(
    'dist/cli/dory.js',
    'grade',
    lessons.join(),
    zip,
    '--out',
    out,
    '--json',
    ...options,
  );
  const rows = new Map(JSON.parse(result.stdout).map((row) => [row.id, row]));
  for (const { id, passes } of students) {
    const scores = rows.get(id).lessons ?? { [lessons[0]]: rows.get(id).score };
    if (lessons.some((lesson) => (scores[lesson] === 100) !== !!passes[lesson]))
      throw new Error('A score is wrong.');
  }
  return { ...result, table: join(out, 'class.dory-class') };
}

function term(languages) {
  const students = madeUpLearners(35, { languages });
  const [early, late] = [students.slice(0, 30), students.slice(30)];
  const thrice = (...args) => [1, 2, 3].map(() => gradeTerm(...args));
  const timeOf = (runs) => median(runs.map(({ seconds }) => seconds));
  const one = timeOf(thrice(TERM.slice(-1), early));
  const runs = thrice(TERM, early);
  const what = `30 students in ${languages.join(' and ')}`;
  report(`${what}, 12 lessons`, timeOf(runs), 's', one * 4, ['one lesson', one]);
  const added = timeOf(thrice(TERM, late, '--table', runs[0].table));
  report(`${what}, adding 5 late ones`, added, 's', timeOf(runs), ['all 30', timeOf(runs)]);
}

try {
  term(['typescript']);
  term(['typescript', 'python']);
  const seconds = median([1, 2, 3].map(() => grade(200).seconds));
  const baseline = oneProcessEach(200);
  report('Grading 200', seconds, 's', baseline / 20, ['a process for each', baseline]);
  const large = grade(2000);
  report('Grading 2,000', large.seconds, 's', seconds * 12, ['200', seconds]);
  report('Grading 2,000, peak memory', large.megabytes, 'MB', 1500);
} finally {
  rmSync(scratch, { recursive: true });
}
