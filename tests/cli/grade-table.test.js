import { spawnSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { canvasFilesOf, handIn, madeUpLearners, sampleOf, zipOf } from '../made-up-hand-ins';

const scratch = fs.mkdtempSync(join(tmpdir(), 'dory table '));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

const read = (path) => fs.readFileSync(join(scratch, path), 'utf8');
function write(path, contents) {
  fs.writeFileSync(join(scratch, path), contents);
  return path;
}
const grade = (...args) =>
  spawnSync(process.execPath, [resolve('dist/cli/dory.js'), 'grade', ...args, '--json'], {
    cwd: scratch,
    encoding: 'utf8',
  });

const LESSONS = 'straight-across,dodge';
const [ann, bob] = madeUpLearners(2, { lessons: LESSONS.split(',') });
const download = write(
  'week1.zip',
  zipOf(canvasFilesOf([ann, { ...bob, work: { dodge: bob.work.dodge } }])),
);
const sheet = (columns) =>
  write(
    'export.csv',
    [
      `Student,ID,SIS Login ID,Section,${columns}`,
      '    Points Possible,,,,10,20',
      '"Lee, Ann",2000,a,R,,',
      '"Okafor, Bob",2001,b,R,,',
      '"Ray, Absent",7,c,R,,',
      '',
    ].join('\r\n'),
  );

test('several lessons give a table, which a later hand-in is merged into', () => {
  const places = ['--place', 'straight-across=One', '--place', 'dodge=Two'];
  const first = grade(LESSONS, download, '--gradebook', sheet('One (1),Two (2)'), ...places);
  expect(JSON.parse(first.stdout)).toMatchObject([
    { student: 'Lee, Ann', id: '2000', score: 100, status: 'passed', language: 'typescript' },
    { score: 50, lessons: { 'straight-across': 0, dodge: 100 }, language: 'python' },
    { id: '7', score: 0, status: 'missing' },
  ]);
  expect(read('results/gradebook.csv')).toMatch(/a,R,10,20\r\n.*b,R,0,20\r\n.*c,R,0,0\r\n/);
  expect(read('results/report.html')).toMatch(/Bob Okafor<td><b>50</);
  expect(fs.readdirSync(join(scratch, 'results'))).toEqual(
    expect.arrayContaining(['class.dory-class', 'feedback', 'feedback-canvas.zip', 'grades.csv']),
  );

  const work = { dodge: sampleOf('dodge', 'solution') + ' ((' };
  const worse = write('Ann.zip', handIn({ ...ann, work, savedAt: ann.savedAt + 1 }));
  const merge = (...options) =>
    JSON.parse(grade(LESSONS, worse, '--table', 'results/class.dory-class', ...options).stdout).map(
      (row) => row.score,
    );
  expect(merge('--weights', 'dodge=3')).toEqual([25, 75]);
  expect(merge('--counts', 'best')).toEqual([100, 75]);

  const careless = grade('dodge', worse);
  expect([careless.status, careless.stderr]).toEqual([
    2,
    expect.stringContaining('holds 2 downloads'),
  ]);
});

test('one lesson has the name from inside a lone hand-in, and no table', () => {
  const { stdout } = grade('dodge', write('x.zip', handIn(ann)), '--out', 'one');
  expect(JSON.parse(stdout)).toEqual([
    { student: 'Ann Lee', id: null, late: false, score: 100, status: 'passed' },
  ]);
  expect(fs.existsSync(join(scratch, 'one/class.dory-class'))).toBe(false);
});

test.each([
  [['--weights', 'while=2'], 'no column for the lesson "while"'],
  [['--weights', 'dodge'], 'Write it as dodge=2'],
  [['--table', download], 'week1.zip: This is not a class table'],
  [['--gradebook', 'export.csv', '--fill', 'total'], '--place "total=COLUMN"'],
])('%j is refused', (options, message) => {
  sheet('One (1),Two (2)');
  const { status, stderr } = grade(LESSONS, download, '--out', 'refused', ...options);
  expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
});
