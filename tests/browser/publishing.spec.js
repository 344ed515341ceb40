import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { unzipSync, zipSync } from 'fflate';
import { canvasZip, madeUpClass } from '../made-up-class.js';
import { startHost } from '../static-host.js';
import { Bench, expect, read, test as base } from './fixtures.js';
import { FIND_NEMO, GradePage } from './grade-page.js';

const BIN = 'dist/cli/dory.js';
const ACROSS = read('lessons/020-straight-across/solution.ts');

const test = base.extend({
  /** A course of two lessons. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  course: async ({}, use, info) => {
    const folder = info.outputPath('my course');
    for (const lesson of ['020-straight-across', '024-dodge']) {
      cpSync(join('lessons', lesson), join(folder, 'lessons', lesson), { recursive: true });
    }
    writeFileSync(join(folder, 'course.yaml'), 'title: Fish & <chips>\n');
    await use(folder);
  },

  // eslint-disable-next-line no-empty-pattern -- as above
  host: async ({}, use, info) => {
    const host = await startHost(info.outputPath('host'));
    await use(host);
    host.close();
  },
});

test('a built site works under a sub-path, on a host with no special headers', async ({
  page,
  bench,
  course,
  host,
}) => {
  execFileSync(process.execPath, [
    BIN,
    'build',
    '--course',
    course,
    '--out',
    join(host.root, 'a b/c'),
  ]);
  await page.goto(`${host.address}/a b/c/`);
  await expect(page.getByRole('heading', { name: 'Fish & <chips>' })).toBeVisible();
  await page.getByRole('link', { name: /^Start/ }).click();
  await bench.write(ACROSS);
  await bench.press('Check');
  await expect(bench.status).toContainText('Passed!');

  // Its grader takes nothing for granted, and has the built-in lessons that a course may include.
  await page.goto(`${host.address}/a b/c/#/grade`);
  await expect(page.getByLabel('Course', { exact: true })).toHaveValue('');
  const included = zipSync({ 'lessons/01-find-nemo/built-in.txt': new Uint8Array() });
  const desk = new GradePage(bench);
  await desk.give({ 'mine.zip': included, 'class.zip': canvasZip(madeUpClass(2)) });
  await desk.grade('Graded 2 students');
  await expect(page.getByRole('columnheader', { name: FIND_NEMO })).toBeVisible();
  await page.goto(`${host.address}/a b/c/#/studio`);
  await bench.press('New lesson');
  await expect(page.getByLabel('Start from').getByRole('option')).toHaveText(
    Array(3).fill(/^A blank lesson/),
  );
});

test('a site whose course has no Python does not carry it, and says so', async ({
  page,
  bench,
  course,
  host,
}) => {
  writeFileSync(join(course, 'course.yaml'), 'title: Plain\nlanguages: [typescript]\n');
  execFileSync(process.execPath, [BIN, 'build', '--course', course, '--out', host.root]);
  expect(readdirSync(join(host.root, 'assets'))).not.toContain('python');
  await page.goto('/');
  await bench.press('Python');
  await bench.open('playground');
  const { hash } = new URL(await bench.share('Share my code'));
  await page.goto(`${host.address}/${hash}`);
  await expect(page.getByText('This is in Python, which this site does not have')).toBeVisible();
  await bench.open('lesson/dodge', `${host.address}/`);
  await expect(page.getByRole('group', { name: 'Language' })).toHaveCount(0);
  await page.goto(`${host.address}/#/studio`);
  await page.getByLabel('Languages').selectOption('Python');
  await bench.press('New lesson');
  await bench.press('Add lesson');
  await expect(bench.status).toContainText('Python, which this site does not have');
});

test('a SCORM package reports score and progress, for each student apart', async ({
  page,
  course,
  host,
}) => {
  const zip = join(host.root, 'package.zip');
  execFileSync(process.execPath, [BIN, 'build', '--course', course, '--scorm', '--out', zip]);
  const files = unzipSync(readFileSync(zip));
  for (const [path, bytes] of Object.entries(files)) {
    mkdirSync(dirname(join(host.root, 'sco', path)), { recursive: true });
    writeFileSync(join(host.root, 'sco', path), bytes);
  }
  cpSync('node_modules/scorm-again/dist/scorm12.js', join(host.root, 'scorm12.js'));
  writeFileSync(
    join(host.root, 'index.html'),
    '<script src="scorm12.js"></script><body style="margin:0"><iframe width="1340" height="740"></iframe>',
  );

  async function launch(cmi) {
    await page.goto(host.address);
    const listed = await page.evaluate(
      ([xml, cmi]) => {
        const manifest = new DOMParser().parseFromString(xml, 'text/xml');
        window.API = new window.Scorm12API({ logLevel: 5 });
        window.API.loadFromJSON({ cmi });
        document.querySelector('iframe').src =
          `sco/${manifest.querySelector('resource').getAttribute('href')}`;
        return [...manifest.querySelectorAll('file')].map((file) => file.getAttribute('href'));
      },
      [Buffer.from(files['imsmanifest.xml']).toString(), cmi],
    );
    expect(['imsmanifest.xml', ...listed]).toEqual(Object.keys(files));
    return page.frameLocator('iframe');
  }
  const reported = () => page.evaluate(() => JSON.parse(JSON.stringify(window.API.cmi)));
  async function pass(frame, solution) {
    await frame.getByRole('link', { name: /^(Start|Continue)/ }).click();
    const bench = new Bench(Object.assign(frame, { keyboard: page.keyboard }));
    await bench.write(solution);
    await bench.press('Check');
    await expect(bench.status).toContainText('Passed!');
  }

  await pass(await launch({ core: { student_id: 'a' } }), ACROSS);
  const { core, suspend_data } = await reported();
  expect(core).toMatchObject({ lesson_status: 'incomplete', score: { raw: '50' } });

  await expect(
    (await launch({ core: { student_id: 'b' } })).getByText('0 of 2 done'),
  ).toBeVisible();

  // With nothing stored under this id, the LMS's own record is all there is, as on another computer.
  await pass(
    await launch({ core: { student_id: 'c' }, suspend_data }),
    read('lessons/024-dodge/solution.ts'),
  );
  expect((await reported()).core).toMatchObject({ lesson_status: 'passed', score: { raw: '100' } });
  await page.evaluate(() => document.querySelector('iframe').remove());
  expect(await page.evaluate(() => window.API.isTerminated())).toBe(true);

  await page.goto(`${host.address}/sco/`);
  await expect(page.getByText('your score is not being reported')).toBeVisible();
});

test('dory serve --course reloads as files change, and shows a fault', async ({ page, course }) => {
  const server = spawn(process.execPath, [BIN, 'serve', '--port', '0', '--course', course]);
  try {
    const [address] = /http:\S+/.exec(String((await once(server.stdout, 'data'))[0]));
    await page.goto(`${address}#/lesson/dodge`);
    await expect(page.getByRole('heading', { name: 'Dodge' })).toBeVisible();
    const path = join(course, 'lessons/024-dodge/lesson.md');
    writeFileSync(path, read(path).replace('title:', 'titel:'));
    await expect(page.getByText('Did you mean "title"?')).toBeVisible();
    writeFileSync(path, read(path).replace('titel: Dodge', 'title: Swerve'));
    await expect(page.getByRole('heading', { name: 'Swerve' })).toBeVisible();
  } finally {
    server.kill();
  }
});

test.describe('with a service worker', () => {
  test.use({ serviceWorkers: 'allow' });
  const kept = (page) =>
    page.waitForFunction(() => navigator.serviceWorker.controller, null, { timeout: 60_000 });
  const cached = (page) =>
    page.evaluate(async () => {
      const requests = await Promise.all(
        (await caches.keys()).map(async (name) => (await caches.open(name)).keys()),
      );
      return requests.flat().map(({ url }) => new URL(url).pathname.slice(1));
    });
  const filesOf = (site, language) =>
    readdirSync(join(site, 'assets', language))
      .filter((name) => !/formatter|ruff/.test(name))
      .map((name) => `assets/${language}/${name}`);
  async function keptIn(page, site, language) {
    await kept(page);
    await expect.poll(() => cached(page)).toEqual(expect.arrayContaining(filesOf(site, language)));
  }
  const build = (course, out) =>
    execFileSync(process.execPath, [BIN, 'build', '--course', course, '--out', out]);

  test('after one visit the site works with no network, and can be installed', async ({
    page,
    context,
    bench,
  }) => {
    const host = await startHost('dist/site');
    await bench.open('lesson/dodge', `${host.address}/`);
    await keptIn(page, 'dist/site', 'typescript');
    expect((await cached(page)).join()).not.toMatch(/maplibre|formatter|assets\/python\//);
    await expect(page.getByText('Ready for use offline in TypeScript')).toBeAttached();
    // The studio proves its examples in both languages.
    await bench.press('Python');
    await keptIn(page, 'dist/site', 'python');
    await expect(page.getByText('Ready for use offline in Python')).toBeAttached();
    await bench.press('TypeScript');
    const { errors, data } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
    expect([errors, JSON.parse(data).display]).toEqual([[], 'standalone']);
    host.close();

    await page.goto(`${host.address}/#/studio`);
    await page.getByLabel('Switch course').selectOption('examples');
    await expect(bench.status).toContainText('The lesson is sound');
    await page.goto(`${host.address}/#/grade`);
    await page.reload();
    const desk = new GradePage(bench);
    await desk.tick(FIND_NEMO);
    await desk.give({ 'class.zip': canvasZip(madeUpClass(2)) });
    await desk.grade('Graded 2 students');
    for (const name of ['race', 'chase']) {
      await page.goto(`${host.address}/#/${name}`);
      await expect(page).toHaveTitle(new RegExp(name, 'i'));
    }
    await page.goto(`${host.address}/#/lesson/straight-across`);
    await bench.write(ACROSS);
    await bench.press('Check');
    await expect(bench.status).toContainText('Passed!');
  });

  test('only the language in use is kept, through an update too', async ({
    page,
    bench,
    course,
    host,
  }) => {
    build(course, host.root);
    await page.goto(host.address);
    await bench.press('Python');
    await keptIn(page, host.root, 'python');

    // As in a new version of the app, one of Python's files has another name.
    const library = filesOf(host.root, 'python').find((path) => path.endsWith('.zip'));
    const renamed = library.replace('library-', 'library-2');
    renameSync(join(host.root, library), join(host.root, renamed));
    const scripts = filesOf(host.root, 'python').filter((path) => path.endsWith('.js'));
    const worker = join(host.root, 'service-worker.js');
    writeFileSync(worker, read(worker).replace(library, renamed));
    await page.reload();
    await bench.press('Update now');
    await expect.poll(() => cached(page).catch(() => [library])).not.toContain(library);
    expect(await cached(page)).toEqual(expect.arrayContaining([renamed, ...scripts]));
    expect((await cached(page)).join()).not.toMatch(/assets\/typescript\//);

    host.close();
    await bench.open('playground', `${host.address}/`);
    // Monaco throws on the side when it cannot fetch its support for TypeScript.
    await page.getByLabel('Plain editor').check();
    await bench.press('TypeScript');
    await expect(page.getByRole('button', { name: 'controller.ts' })).toBeVisible();
    await bench.press('Run');
    await expect(bench.status).toContainText('TypeScript works offline only after');
  });

  test('a new version waits for open tabs, and two sites on one host stay apart', async ({
    page,
    context,
    bench,
    course,
    host,
  }) => {
    build(course, join(host.root, 'a'));
    cpSync(join(host.root, 'a'), join(host.root, 'b'), { recursive: true });
    await page.goto(`${host.address}/a/#/lesson/dodge`);
    await bench.write('// mine');
    await kept(page);
    const other = await context.newPage();
    await other.goto(`${host.address}/b/#/lesson/dodge`);
    await expect(new Bench(other).code).toContainText('dodge whenever');
    await kept(other);
    expect(
      (await page.evaluate(() => caches.keys())).filter((name) => /precache/.test(name)),
    ).toEqual([expect.stringContaining('/a/'), expect.stringContaining('/b/')]);

    const path = join(course, 'lessons/024-dodge/lesson.md');
    writeFileSync(path, read(path).replace('title: Dodge', 'title: Swerve'));
    build(course, join(host.root, 'a'));
    await other.goto(`${host.address}/a/#/lesson/dodge`);
    await other.getByRole('button', { name: 'Update now' }).click();
    await expect(other.getByText('Close the other tabs')).toBeVisible();
    await expect(page.getByRole('heading', { name: 'Dodge' })).toBeVisible();
    await page.close();
    // The service worker may go on listing a tab for a moment after it has closed.
    await expect(async () => {
      const update = other.getByRole('button', { name: 'Update now' });
      if (await update.isVisible()) await update.click({ timeout: 5000 });
      await expect(other.getByRole('heading', { name: 'Swerve' })).toBeVisible({ timeout: 3000 });
    }).toPass();
    await expect(new Bench(other).code).toContainText('mine');
  });
});
