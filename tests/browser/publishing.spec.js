import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { dirname, join } from 'node:path';
import { unzipSync } from 'fflate';
import { Bench, expect, read, test as base } from './fixtures.js';

const BIN = 'dist/cli/dory.js';
const ACROSS = read('lessons/04-straight-across/solution.ts');

const test = base.extend({
  /** A course of two lessons. */
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  course: async ({}, use, info) => {
    const folder = info.outputPath('my course');
    for (const lesson of ['04-straight-across', '06-dodge']) {
      cpSync(join('lessons', lesson), join(folder, 'lessons', lesson), { recursive: true });
    }
    writeFileSync(join(folder, 'course.yaml'), 'title: Fish & <chips>\n');
    await use(folder);
  },

  /** The plainest of hosts: it sets no header but the type of the files that need one. */
  // eslint-disable-next-line no-empty-pattern -- as above
  host: async ({}, use, info) => {
    const root = info.outputPath('host');
    const types = {
      html: 'text/html',
      js: 'text/javascript',
      css: 'text/css',
      svg: 'image/svg+xml',
    };
    const server = createServer((request, response) => {
      const path = decodeURIComponent(request.url).replace(/\/$/, '/index.html');
      try {
        const body = readFileSync(join(root, path));
        response
          .writeHead(200, {
            'content-type': types[path.split('.').at(-1)] ?? 'application/octet-stream',
          })
          .end(body);
      } catch {
        response.writeHead(404).end();
      }
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    await use({ root, address: `http://127.0.0.1:${server.address().port}` });
    server.close();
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
    read('lessons/06-dodge/solution.ts'),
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
    const path = join(course, 'lessons/06-dodge/lesson.md');
    writeFileSync(path, read(path).replace('title:', 'titel:'));
    await expect(page.getByText('Did you mean "title"?')).toBeVisible();
    writeFileSync(path, read(path).replace('titel: Dodge', 'title: Swerve'));
    await expect(page.getByRole('heading', { name: 'Swerve' })).toBeVisible();
  } finally {
    server.kill();
  }
});
