import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync, zipSync } from 'fflate';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { hashOf } from '../../src/cli/output/on-disk';
import * as unrecorded from '../../src/cli/output/unrecorded';
import { gradingFilesIn } from '../../src/cli/output/unrecorded-grades';
import { folderWriter } from '../../src/cli/output/writer';

const BIN = resolve('dist/cli/dory.js');
const FAULT = pathToFileURL('tests/cli/disk-fault.js').href;
/** Written by version 0.1, with its inputs. The site and the zips are without their large files. */
const RELEASED = unzipSync(fs.readFileSync('tests/fixtures/v1/command-output.zip'));
const GRADE = 'grade straight-across class --course my';
const BUILD = 'build --course my --out';

let cwd;
const at = (path) => join(cwd, path);
const read = (path) => fs.readFileSync(at(path), 'utf8');
const has = (path) => fs.existsSync(at(path));
function write(path, contents) {
  fs.mkdirSync(dirname(at(path)), { recursive: true });
  fs.writeFileSync(at(path), contents);
}
const edit = (path, from, to) => write(path, read(path).replace(from, to));
const snapshot = (folder = '.') =>
  Object.fromEntries(
    fs
      .readdirSync(at(folder), { recursive: true })
      .filter((path) => !path.includes('.dory-writing'))
      .map((path) => {
        const file = join(at(folder), path);
        return [path, fs.lstatSync(file).isFile() && hashOf(fs.readFileSync(file))];
      }),
  );
const dory = (line, fault = '') =>
  spawnSync(process.execPath, ['--import', FAULT, BIN, ...line.split(' ')], {
    cwd,
    encoding: 'utf8',
    env: { ...process.env, DISK_FAULT: fault },
  });
function succeeds(line) {
  const { status, stderr } = dory(line);
  expect(status, stderr).toBe(0);
  return stderr;
}
function isRefused(line, reason, fault) {
  const before = snapshot();
  expect(dory(line, fault)).toMatchObject({ status: 2, stderr: expect.stringContaining(reason) });
  expect(snapshot()).toEqual(before);
}

beforeEach(() => {
  cwd = fs.mkdtempSync(join(tmpdir(), 'dory output '));
  for (const [path, bytes] of Object.entries(RELEASED)) write(path, bytes);
  fs.cpSync('lessons/020-straight-across', at('my/lessons/01-straight-across'), {
    recursive: true,
  });
  write('my/course.yaml', 'title: Mine\ngradingSeed: secret\n');
});
afterEach(() => fs.rmSync(cwd, { recursive: true }));

describe('dory grade', () => {
  test("replaces its own earlier output, and leaves the teacher's", () => {
    write('out/gradebook.csv', 'mine');
    write('out/feedback/ann.txt', 'Well done');
    succeeds(`${GRADE} --out out`);
    fs.rmSync(at('class/Bo Diaz.ts'));
    succeeds(`${GRADE} --out out`);
    expect([read('out/gradebook.csv'), read('out/feedback/ann.txt')]).toEqual([
      'mine',
      'Well done',
    ]);
    expect([has('out/feedback/ann-lee.txt'), has('out/feedback/bo-diaz.txt')]).toEqual([
      true,
      false,
    ]);
    isRefused(`${GRADE} --out out --gradebook sheet.csv`, 'gradebook.csv is in use');
    fs.appendFileSync(at('out/feedback/ann-lee.txt'), 'See me.');
    isRefused(`${GRADE} --out out`, 'ann-lee.txt has been changed');
  });

  test('writes neither through a link nor over an input', () => {
    fs.symlinkSync(at('class'), at('alias'), 'junction');
    isRefused(`${GRADE} --out alias`, 'would change class');
    isRefused(`${GRADE} --out results --gradebook results/gradebook.csv`, 'would overwrite');
    fs.mkdirSync(at('out'));
    fs.symlinkSync(at('race/feedback'), at('out/feedback'), 'junction');
    isRefused(`${GRADE} --out out`, 'feedback is a link');
    fs.symlinkSync(at('sheet.csv'), at('out/grades.csv'));
    isRefused(`${GRADE} --out out`, 'grades.csv is a link');
  });
});

describe('dory build', () => {
  test('keeps a logo, drops a lesson that is gone, and publishes no course', () => {
    write('site/assets/logo.png', 'logo');
    succeeds(`${BUILD} site`);
    const published = () => fs.readdirSync(at('site/course/lessons'), { recursive: true }).sort();
    expect(published()).toEqual(['python', 'python/straight-across.json', 'straight-across.json']);
    fs.renameSync(at('my/lessons/01-straight-across'), at('my/lessons/01-renamed'));
    succeeds(`${BUILD} site --scorm`);
    succeeds(`${BUILD} site`);
    expect(published()).toEqual(['python', 'python/renamed.json', 'renamed.json']);
    expect([read('site/assets/logo.png'), has('site/mine-scorm.zip')]).toEqual(['logo', true]);

    fs.renameSync(at('my'), at('site/teacher'));
    isRefused('build --course site/teacher --out site', 'would be published');
  });

  test("does not take a folder for a site because of a file's name", () => {
    write('notes/course/index.json', '{}');
    isRefused(`${BUILD} notes`, 'is in use');
  });
});

test.each([
  ['gradescope straight-across --course my --out my/course.yaml', 'would overwrite'],
  ['gradescope straight-across --course my --out sheet.csv', 'is in use'],
  ['gradescope straight-across --course my --out results', 'is a folder'],
  [`${BUILD} my/lessons/site`, 'would change'],
  [`${BUILD} autograder.zip --scorm`, 'is in use'],
  ['maze maze.txt --dory 1,0 --out copy.txt', 'is in use'],
  ['streets home.osm --out results.json', 'is in use'],
  ['init scorm.zip', 'is in use'],
])('dory %s changes nothing', (line, reason) => isRefused(line, reason));

test.each([
  'grade absent absent --out maze.txt/out',
  'build --course absent --out maze.txt/out',
  'gradescope absent --out maze.txt/out.zip',
  'streets absent.osm --out maze.txt/out.json',
])('dory %s finds that it cannot write before it reads', (line) =>
  isRefused(line, 'a folder is needed'),
);

test('dory init writes a zip, and never a second one over its seed', () => {
  succeeds('init week.zip --course my');
  const files = unzipSync(fs.readFileSync(at('week.zip')));
  expect(String(Buffer.from(files['course.yaml']))).toMatch(/title: "?week"?\n[^]*gradingSeed/);
  expect(Object.keys(files)).toContain('lessons/01-straight-across/solution.ts');
  isRefused('init week.zip --course my', 'is in use');
});

describe('output of version 0.1', () => {
  const below = (folder) =>
    Object.keys(RELEASED)
      .filter((path) => path.startsWith(`${folder}/`))
      .map((path) => path.slice(folder.length + 1))
      .sort();

  test.each([
    `${GRADE} --out results --gradebook sheet.csv`,
    `${BUILD} scorm.zip --scorm`,
    'gradescope straight-across --course my',
    'maze maze.txt --dory 1,0 --out maze.svg',
    'maze maze.txt --dory 1,0 --out maze.png',
    'maze maze.txt --out copy.txt',
    'streets home.osm --out home.json',
  ])('is replaced by dory %s', (line) => {
    succeeds(line);
  });

  test('is recognised whole', () => {
    for (const folder of ['results', 'race'])
      expect(gradingFilesIn(at(folder)).sort()).toEqual(below(folder));
    expect(
      unrecorded
        .siteFilesIn(at('site'))
        .filter((path) => has(`site/${path}`))
        .sort(),
    ).toEqual(below('site'));
    expect(unrecorded.isAutograderResult(fs.readFileSync(at('results.json')))).toBe(true);
  });

  test.each([
    ['gradebook.csv', /[^]*/, String(Buffer.from(RELEASED['sheet.csv']))],
    ['gradebook.csv', 'u101,Reef,20', 'u101,Reef,19'],
    ['grades.csv', ',0,failed', ',50,failed'],
    ['feedback/ann-lee.txt', /$/, 'Well done!\n'],
    ['feedback/bo-diaz.txt', /$/, '\nSee me.\n'],
  ])("is the teacher's once %s is edited", (path, from, to) => {
    edit(`results/${path}`, from, to);
    expect(gradingFilesIn(at('results'))).not.toContain(path);
  });

  test("is the teacher's once it is saved again, or a page, picture or zip is edited", () => {
    fs.utimesSync(at('results/gradebook.csv'), new Date(), new Date(Date.now() + 3_600_000));
    expect(gradingFilesIn(at('results'))).not.toContain('gradebook.csv');
    edit('site/index.html', '</head>', '<link rel="icon" href="logo.png"></head>');
    isRefused(`${BUILD} site`, 'index.html is in use');
    edit('maze.svg', '</svg>', '<text>Name:</text></svg>');
    isRefused('maze maze.txt --out maze.svg', 'is in use');
    const files = { ...unzipSync(RELEASED['autograder.zip']), 'setup.sh': Buffer.from('mine') };
    expect(unrecorded.isAutograder(Buffer.from(zipSync(files)))).toBe(false);
  });
});

describe.runIf(process.platform !== 'win32')('output is put in place whole or not at all', () => {
  const AGAIN = `${GRADE} --out results`;

  test.each(['writeFileSync 4 ENOSPC', 'renameSync 5 EBUSY'])('after %s', (fault) => {
    isRefused(AGAIN, 'Nothing was changed', fault);
    succeeds(AGAIN);
  });

  test('Ctrl+C waits for the last file', () => {
    expect(dory(AGAIN, 'renameSync 4 SIGINT').stdout).toContain('Graded');
    expect([has('results/gradebook.csv'), has('results/.dory-writing')]).toEqual([false, false]);
  });

  test('a kill while writing leaves the old output, and one while renaming is taken back', () => {
    const before = snapshot();
    fs.rmSync(at('class/Bo Diaz.ts'));
    delete before['class/Bo Diaz.ts'];
    expect(dory(AGAIN, 'writeFileSync 4 SIGKILL').signal).toBe('SIGKILL');
    expect(snapshot()).toEqual(before);
    expect(dory(AGAIN, 'renameSync 4 SIGKILL').signal).toBe('SIGKILL');
    expect(dory('grade absent class --out results').status).toBe(2);
    expect(snapshot()).toEqual(before);
    succeeds(AGAIN);
  });

  test.each(['init new --course my', `${BUILD} new`])('dory %s works after a kill', (line) => {
    expect(dory(line, 'renameSync 6 SIGKILL').signal).toBe('SIGKILL');
    succeeds(line);
  });
});

describe('the record', () => {
  const writeOut = (files) =>
    folderWriter(at('out'), { command: 'test', inputs: [], expected: [] })(
      new Map(Object.entries(files).map(([path, text]) => [path, Buffer.from(text)])),
    );

  test('keeps an edited file that is not written again, and says so', () => {
    writeOut({ a: '1', 'deep/b': '2' });
    write('out/a', 'edited');
    expect(writeOut({ c: '3' })).toEqual([expect.stringContaining('you have changed it')]);
    expect(fs.readdirSync(at('out')).sort()).toEqual(['.dory-files', 'a', 'c']);
  });

  test('keeps a private file private', () => {
    writeOut({ a: '1' });
    fs.chmodSync(at('out/a'), 0o600);
    const { mode } = fs.statSync(at('out/a'));
    writeOut({ a: '2' });
    expect(fs.statSync(at('out/a')).mode).toBe(mode);
  });

  test.each([
    { format: 2, files: {} },
    {
      format: 1,
      files: { '../maze.txt': { command: 'test', sha256: hashOf(RELEASED['maze.txt']) } },
    },
  ])('is not acted on if it is %j', (record) => {
    write('out/.dory-files', JSON.stringify(record));
    expect(() => writeOut({})).toThrow('damaged or comes from a newer version');
  });

  test('lists the files of commands that ran at the same time', async () => {
    const names = ['a.txt', 'b.txt', 'c.txt', 'd.txt'];
    const run = (name) =>
      spawn(process.execPath, [BIN, 'maze', 'maze.txt', '--out', name], { cwd });
    await Promise.all(names.map((name) => once(run(name), 'exit')));
    expect(Object.keys(JSON.parse(read('.dory-files')).files)).toEqual(names);
  });
});
