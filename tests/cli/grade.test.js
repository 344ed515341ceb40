import { execFile, execFileSync, spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { promisify } from 'node:util';
import { unzipSync } from 'fflate';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import {
  canvasGradebook,
  canvasZip,
  madeUpClass,
  PYTHON_SOLUTION,
  SOLUTION,
} from '../made-up-class';

const scratch = fs.mkdtempSync(join(tmpdir(), 'dory grade '));
afterAll(() => fs.rmSync(scratch, { recursive: true }));

const at = (path) => join(scratch, path);
const read = (path) => fs.readFileSync(at(path), 'utf8');
function write(path, contents, options) {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), contents, options);
  return path;
}
const dory = (...args) =>
  spawnSync(process.execPath, [resolve('dist/cli/dory.js'), ...args], {
    cwd: scratch,
    encoding: 'utf8',
  });

const PRIVATE_MAZE = 'D.*..*.*...*..*.N';
/** Right on every maze that a learner can see, none of which is 17 wide. */
const FITTED =
  'export default (maze: Maze) => { for (; !maze.isDone() && maze.getWidth() !== 17; ) maze.moveRight(); };';

beforeAll(() => {
  fs.cpSync('lessons/020-straight-across', at('course/lessons/01-across'), { recursive: true });
  write('course/lessons/01-across/private/p.txt', PRIVATE_MAZE);
  write('course/course.yaml', 'gradingSeed: hush\n');
});

describe('a Canvas zip of 200', () => {
  const students = madeUpClass(200);
  const absent = [
    { name: 'Ray, Absent', id: '1' },
    { name: 'Ray, Excused', id: '2', cell: 'EX' },
  ];
  let result;
  beforeAll(() => {
    write('class.zip', canvasZip(students));
    write('export.csv', canvasGradebook([...students.slice(1), ...absent]));
    result = dory(
      'grade',
      'find-nemo',
      'class.zip',
      '--out',
      'out',
      '--gradebook',
      'export.csv',
      '--json',
    );
  }, 300_000);

  test('gets every score right', () => {
    const scores = Object.fromEntries(
      JSON.parse(result.stdout).map(({ id, score }) => [id, score]),
    );
    expect(scores).toEqual({
      1: null,
      ...Object.fromEntries(students.map(({ id, score }) => [id, score])),
    });
    expect(JSON.parse(result.stdout).at(-1)).toEqual({
      student: 'Ray, Absent',
      id: '1',
      late: false,
      score: null,
      status: 'unmatched',
    });
    expect(result.status).toBe(0);
  });

  test('comes back as the same gradebook with one column filled', () => {
    const filled = students.slice(1).map((student) => ({ ...student, cell: student.score }));
    expect(read('out/gradebook.csv')).toBe(canvasGradebook([...filled, ...absent]));
    expect(result.stderr).toContain('To do: Not found in the gradebook: tang0blue.');
    expect(result.stderr).toContain('only a public seed');
  });

  test('gives a column for each rubric line, feedback, and the class by how it failed', () => {
    expect(read('out/grades.csv')).toContain('status,l moves left,r moves right');
    expect(fs.readdirSync(at('out/feedback'))).toHaveLength(200);
    expect(read('out/feedback/tang5-blue-1005.txt')).toMatch(
      /90 out of 100[^]*passed +l moves[^]*FAILED +s dodges.*\(-10\)[^]*should have gone up[^]*D\.+[SJ]/,
    );
    const short = students.filter(({ score }) => score === 70).length;
    expect(read('out/report.html')).toContain(`${short} students stop one square short`);
    expect(read('out/report.html')).not.toMatch(/<script|(src|href)="(?!data:)/);
  });
});

test('every submission gets a row and a status, whatever it does', () => {
  const across = 'export default (maze: Maze) => { for (; maze.moveRight(); ); };';
  const answers = {
    right: across,
    late: across,
    fitted: FITTED,
    stuck: 'export default () => Array.prototype.indexOf.call({ length: 2 ** 50 }, 1);',
    blank: ' \n',
    word: Buffer.from('PK\x03\x04'),
    nosy: "export { default } from '../right/controller';",
    markup: "export default () => console.log('=1+1<script>alert(1)</script>');",
  };
  const students = Object.entries(answers).map(([name, code], id) => ({
    name,
    id,
    code,
    late: name === 'late',
    file: name === 'word' ? 'essay.docx' : undefined,
  }));
  const zip = canvasZip(students);
  write('odd.zip', zip);
  const { stdout, stderr } = dory(
    'grade',
    'across',
    'odd.zip',
    '--course',
    'course',
    '--out',
    'odd',
    '--late-penalty',
    '15',
    '--json',
  );
  expect(
    Object.fromEntries(
      JSON.parse(stdout).map((row) => [row.student, `${row.score} ${row.status}`]),
    ),
  ).toEqual({
    right: '100 passed',
    late: '85 passed',
    fitted: '0 failed',
    stuck: 'null needs-review',
    blank: '0 empty',
    word: 'null wrong-file',
    nosy: '0 compile-error',
    markup: '0 failed',
  });
  expect(stderr).toMatch(/To do: stuck: no grade is given/);
  expect(stderr).not.toContain('public seed');
  expect(read('odd/feedback/fitted-2.txt')).toContain('a private maze');
  expect(read('odd/feedback/fitted-2.txt')).not.toContain(PRIVATE_MAZE);
  expect(read('odd/report.html')).not.toContain('<script');
  expect(fs.readFileSync(at('odd.zip'))).toEqual(zip);
});

test('a class in two languages gets every score right, and is told apart by language', () => {
  const students = madeUpClass(18, ['python', 'typescript']);
  const python = (name, id, code) => ({ name, id, code, file: 'mine.py', language: 'python' });
  const windows = PYTHON_SOLUTION.replace('Dory', 'Zoë Müller')
    .replaceAll('    ', '\t')
    .replaceAll('\n', '\r\n');
  const others = [
    {
      ...python('spoiler', '1', 'import math\nmath.pi = 3\ntype(maze).move_left = None'),
      score: 0,
    },
    { ...python('stuck', '2', 'import itertools\nsum(itertools.count())'), score: null },
    { ...python('windows', '3', Buffer.from(windows, 'latin1')), score: 100 },
    { ...python('notepad', '4', `\ufeff${windows}`), file: 'mine.py.txt', score: 100 },
    { ...python('both', '5', PYTHON_SOLUTION), score: 100 },
  ];
  const all = [...students, ...others];
  write('mixed.zip', canvasZip([...all, { name: 'both', id: '5', code: FITTED }]));
  const { stdout } = dory('grade', 'find-nemo', 'mixed.zip', '--out', 'mixed', '--json');
  const byId = (rows) =>
    Object.fromEntries(rows.map(({ id, score, language }) => [id, [score, language]]));
  expect(byId(JSON.parse(stdout))).toEqual(byId(all));
  expect(read('mixed/grades.csv')).toMatch(
    /,language,note[^]*python,.*Of two answers, mine.py counts/,
  );
  expect(read('mixed/feedback/windows-3.txt')).toContain('in Python');
  expect(read('mixed/report.html')).toMatch(/2 students stop one square short/);
  expect(read('mixed/report.html')).toContain('<td>Python');
}, 120_000);

test('a question about the gradebook names the option that answers it', () => {
  write('asked/Ann Lee.ts', FITTED);
  write('asked.csv', 'Student,ID,Section,Essay (8)\n"Lee, Ann",1,A,7');
  const grade = (...options) =>
    dory('grade', 'across', 'asked', '--course', 'course', '--gradebook', 'asked.csv', ...options);
  expect(grade()).toMatchObject({ status: 2, stderr: expect.stringContaining('--column') });
  expect(grade('--column', 'Essay').stderr).toContain('--out-of');
  expect(grade('--column', 'Essay', '--out-of', '10', '--allow-lower').status).toBe(0);
  expect(read('results/gradebook.csv')).toMatch(/,A,0$/);
});

test('grading twice gives the same files, and never writes into its input', () => {
  write('plain/Émile Tang.js', SOLUTION);
  write('plain/Moray/main.TS', SOLUTION.replace("case 'u'", "case 'U'"));
  const outputs = ['first', 'second'].map((out) => {
    dory('grade', 'find-nemo', 'plain', '--out', out);
    return [read(`${out}/grades.csv`), read(`${out}/report.html`)];
  });
  expect(outputs[0][0]).toMatch(/Émile Tang,,\w+,100,passed[^]*Moray,,\w+,95,failed/);
  expect(outputs[1]).toEqual(outputs[0]);
  expect(dory('grade', 'find-nemo', 'plain', '--out', 'plain/out')).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('would change'),
  });
});

describe.runIf(process.platform === 'linux')('the Gradescope autograder', () => {
  beforeAll(() => {
    expect(dory('gradescope', 'across', '--course', 'course', '--out', 'ag.zip').status).toBe(0);
    const files = unzipSync(fs.readFileSync(at('ag.zip')));
    for (const [path, bytes] of Object.entries(files)) write(`autograder/source/${path}`, bytes);
    write('autograder/run_autograder', files.run_autograder, { mode: 0o755 });
  });

  /** As on Ubuntu 22.04, whose own Node is too old. */
  const oldNode = () => ({
    PATH: `${dirname(at(write('old/node', '#!/bin/sh\nexit 1\n', { mode: 0o755 })))}:/usr/bin:/bin`,
  });

  test('fetches and checks a Node, where the one it finds is too old', async () => {
    write('node-dist/bin/node', `#!/bin/sh\nexec "${process.execPath}" "$@"\n`, { mode: 0o755 });
    const archive = execFileSync('tar', ['-cz', 'node-dist'], { cwd: scratch });
    let [name, sum] = ['', '0'.repeat(64)];
    const mirror = createServer(({ url }, response) => {
      if (url.endsWith('.tar.gz')) name = url.split('/').at(-1);
      response.end(url.endsWith('.tar.gz') ? archive : `${sum}  ${name}\n`);
    });
    await once(mirror.listen(0, '127.0.0.1'), 'listening');
    const env = { ...oldNode(), NODE_MIRROR: `http://127.0.0.1:${mirror.address().port}` };
    const setUp = () => promisify(execFile)('bash', [at('autograder/source/setup.sh')], { env });
    try {
      await expect(setUp()).rejects.toThrow('did NOT match');
      sum = createHash('sha256').update(archive).digest('hex');
      await setUp();
    } finally {
      mirror.close();
    }
    expect(fs.existsSync(at('autograder/source/node/bin/node'))).toBe(true);
  });

  function submit(code) {
    write('autograder/submission/My Answer.ts', code);
    execFileSync(at('autograder/run_autograder'), { env: oldNode() });
    return JSON.parse(read('autograder/results/results.json'));
  }

  test('scores a submission, and keeps private results until grades are published', () => {
    expect(submit(fs.readFileSync('lessons/020-straight-across/solution.ts')).score).toBe(100);
    const { score, tests } = submit(FITTED);
    expect(score).toBe(0);
    expect(tests).toMatchObject([
      { visibility: 'visible', status: 'passed', output: '' },
      { visibility: 'after_published', status: 'failed', score: 0, max_score: 100 },
    ]);
    expect(submit('export default (').output).toContain('Line 1');
  });
});

test.runIf(process.platform === 'linux')(
  'an autograder for a Python lesson has Python alone',
  () => {
    write('snake/course.yaml', 'title: Snake\n');
    write('snake/lessons/01-go/lesson.md', '---\ntitle: Go\n---\n\nFind Nemo.\n');
    write('snake/lessons/01-go/mazes/a.txt', 'D.N\n');
    write('snake/lessons/01-go/starter.py', '# Your code\n');
    write('snake/lessons/01-go/solution.py', 'maze.move_right()\nmaze.move_right()\n');
    const pack = () => dory('gradescope', 'go', '--course', 'snake', '--out', 'snake.zip').status;
    expect([pack(), pack()]).toEqual([0, 0]);
    const files = unzipSync(fs.readFileSync(at('snake.zip')));
    expect(Object.keys(files).filter((path) => /\.wasm$|node_modules/.test(path))).toEqual([
      'dist/python/python.wasm',
    ]);
    for (const [path, bytes] of Object.entries(files)) write(`scope/source/${path}`, bytes);
    write('scope/run_autograder', files.run_autograder, { mode: 0o755 });
    function submit(name, code) {
      write(`scope/submission/${name}`, code);
      execFileSync(at('scope/run_autograder'));
      return JSON.parse(read('scope/results/results.json'));
    }
    expect(submit('a.ts', FITTED).output).toBe(
      'This lesson takes Python, but a.ts is in TypeScript.',
    );
    expect(submit('a.py', 'while not maze.is_done():\n  maze.move_right()').score).toBe(100);
  },
  60_000,
);
