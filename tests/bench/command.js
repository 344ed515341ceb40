// Memory is read from /proc, so this part needs Linux.
import { spawn } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';
import { canvasZip, madeUpClass, PYTHON_SOLUTION, SOLUTION } from '../made-up-class.js';
import { median, report } from './measure.js';

const DORY = resolve('dist/cli/dory.js');
/** `node -e 0` took 54 ms, and grading 1,000 took 29 s, when half of that was made the aim. */
const GRADING_AIM_IN_STARTS = 29 / 2 / 0.054;

const scratch = fs.mkdtempSync(join(tmpdir(), 'dory-bench-'));

function write(path, contents) {
  fs.mkdirSync(dirname(join(scratch, path)), { recursive: true });
  fs.writeFileSync(join(scratch, path), contents);
  return path;
}

/** The peaks so far of a process and of its living descendants, added up. */
function megabytesOf(pid) {
  const read = (path) => fs.readFileSync(`/proc/${pid}/${path}`, 'utf8');
  try {
    const children = fs
      .readdirSync(`/proc/${pid}/task`)
      .flatMap((thread) => read(`task/${thread}/children`).match(/\d+/g) ?? []);
    const own = /VmHWM:\s*(\d+)/.exec(read('status'))[1] / 1024;
    return children.reduce((sum, child) => sum + megabytesOf(child), own);
  } catch {
    // It ended while it was being read.
    return 0;
  }
}

function node(args, watchEveryMs = 100) {
  const start = performance.now();
  const child = spawn(process.execPath, args, {
    cwd: scratch,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  let [stdout, megabytes] = ['', 0];
  child.stdout.on('data', (text) => (stdout += text));
  const watch = setInterval(
    () => (megabytes = Math.max(megabytes, megabytesOf(child.pid))),
    watchEveryMs,
  );
  return new Promise((done) =>
    child.on('close', () => {
      clearInterval(watch);
      done({ stdout, megabytes, seconds: (performance.now() - start) / 1000 });
    }),
  );
}

/** Gives the time of `node -e 0`. */
async function threeMoves() {
  const program =
    'export default (maze: Maze) => { for (let i = 0; i < 3; i++) maze.moveRight(); };';
  const args = [DORY, 'run', write('three.ts', program), '--maze', write('maze.txt', 'D..N')];
  const [bare, runs] = [[], []];
  for (let round = 0; round < 9; round++) {
    bare.push((await node(['-e', '0'])).seconds);
    runs.push((await node(args)).seconds);
  }
  const start = median(bare);
  report('dory run, three moves', median(runs), 's', start * 10, ['node -e 0', start]);

  const { stdout, megabytes } = await node(args, 2);
  if (!stdout.includes('Dory found Nemo!')) throw new Error('The program did not run.');
  const idle = await node(['-e', 'setTimeout(() => {}, 300)']);
  report('dory run, peak memory', megabytes, 'MB', 160, ['an idle Node', idle.megabytes]);
  return start;
}

async function grade(students) {
  const download = write('class.zip', canvasZip(students));
  const { stdout, seconds, megabytes } = await node([
    DORY,
    'grade',
    'find-nemo',
    download,
    '--json',
  ]);
  const scores = new Map(JSON.parse(stdout).map(({ id, score }) => [id, score]));
  if (students.some(({ id, score }) => scores.get(id) !== score))
    throw new Error('A score is wrong.');
  return { seconds, megabytes };
}

async function twoHundred() {
  const { seconds: typescript } = await grade(madeUpClass(200));
  const { seconds, megabytes } = await grade(madeUpClass(200, ['python']));
  const what = `Grading 200 in Python, in ${Math.round(megabytes)} MB`;
  report(what, seconds, 's', typescript * 2, ['TypeScript', typescript]);
}

async function thousand(start) {
  const { seconds, megabytes } = await grade(madeUpClass(1000));
  const what = `Grading 1,000, in ${Math.round(megabytes)} MB`;
  report(what, seconds, 's', start * GRADING_AIM_IN_STARTS, ['node -e 0', start]);
}

const RUNAWAYS = {
  'an endless loop': 'while (true) {}',
  'endless printing': "while (true) console.log('x'.repeat(1000));",
  'a hoard of arrays': 'for (const all = []; ; ) all.push(new Array(1e6).fill(1));',
  'a hoard of bytes': 'for (const all = []; ; ) all.push(new Uint8Array(1e7).fill(1));',
  'a hoard of text': "for (const all = []; ; ) all.push('x'.repeat(1e5) + all.length);",
};

const PYTHON_RUNAWAYS = {
  'an endless loop': 'while True: pass',
  'endless printing': "while True: print('x' * 1000)",
  'a hoard of lists': 'kept = []\nwhile True: kept.append([1] * 10 ** 6)',
  'a hoard of text': "kept = []\nwhile True: kept.append('x' * 10 ** 5 + str(len(kept)))",
};

async function gradescope() {
  await node([DORY, 'gradescope', 'find-nemo']);
  const files = unzipSync(fs.readFileSync(join(scratch, 'autograder.zip')));
  for (const [path, bytes] of Object.entries(files)) write(`source/${path}`, bytes);
  async function submit(code, score, file = 'controller.ts') {
    write(`submission/${file}`, code);
    const { megabytes } = await node(['source/dist/cli/autograder.js', scratch], 10);
    if (JSON.parse(fs.readFileSync(join(scratch, 'results/results.json'))).score !== score)
      throw new Error('A score is wrong.');
    for (const folder of ['results', 'submission'])
      fs.rmSync(join(scratch, folder), { recursive: true });
    return megabytes;
  }
  const baseline = ['the solution', await submit(SOLUTION, 100)];
  for (const [name, runaway] of Object.entries(RUNAWAYS)) {
    const megabytes = await submit(`export default () => { ${runaway} };`, 0);
    report(`Gradescope, ${name} on every line`, megabytes, 'MB', 600, baseline);
  }
  const inPython = ['the solution', await submit(PYTHON_SOLUTION, 100, 'controller.py')];
  for (const [name, runaway] of Object.entries(PYTHON_RUNAWAYS)) {
    const megabytes = await submit(runaway, 0, 'controller.py');
    report(`Gradescope in Python, ${name} on every line`, megabytes, 'MB', 600, inPython);
  }
}

try {
  await thousand(await threeMoves());
  await twoHundred();
  await gradescope();
} finally {
  fs.rmSync(scratch, { recursive: true });
}
