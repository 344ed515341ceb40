import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { unzipSync } from 'fflate';
import { packParcel } from '../../src/course/parcel.ts';
import { expect, read, test } from './fixtures.js';

const hashOf = (bytes) => createHash('sha256').update(bytes).digest('hex');

test('the studio gives the same files as dory build', async ({ page, bench }, info) => {
  const [folder, zip, site] = ['mine', 'mine.zip', 'site'].map((name) => info.outputPath(name));
  cpSync('examples/lessons/01-down-the-stairs', join(folder, 'lessons/01-stairs'), {
    recursive: true,
  });
  mkdirSync(join(folder, 'units'));
  writeFileSync(join(folder, 'units/01-decisions.md'), '---\nbuiltIn: true\n---\nFor my eyes');
  writeFileSync(join(folder, 'course.yaml'), 'id: mine\ntitle: Mine\nlanguages: [typescript]\n');

  await page.goto('/#/studio');
  await bench.press('Open a course');
  await page.locator('input[webkitdirectory]').setInputFiles(folder);
  await page.getByRole('button', { name: /^Decisions/ }).click();
  await page.getByLabel('Opens on').fill('2027-01-15');
  await page.getByText('Hide from learners').click();
  await page.getByLabel('The grader').check();
  writeFileSync(zip, (await bench.download('Download the course as a zip')).buffer);
  await bench.press('Site or SCORM package');
  const files = unzipSync((await bench.download('Download the zip')).buffer);

  execFileSync(process.execPath, ['dist/cli/dory.js', 'build', '--course', zip, '--out', site]);
  const built = readdirSync(site, { recursive: true }).filter((path) => /\.\w+$/.test(path));
  expect(Object.keys(files).sort()).toEqual(built.sort());
  const differs = ([path, bytes]) => hashOf(bytes) !== hashOf(readFileSync(join(site, path)));
  expect(
    Object.entries(files)
      .filter(differs)
      .map(([path]) => path),
  ).toEqual([]);
  expect(JSON.parse(read(join(site, 'course/index.json')))).toMatchObject({
    hide: ['grader'],
    units: [{ id: 'decisions', opens: '2027-01-15' }],
  });

  // A browser that is refused the scripts logs that, so this page is not among those watched.
  const doubleClicked = await page.context().browser().newPage();
  await doubleClicked.goto(pathToFileURL(join(site, 'index.html')).href);
  await expect(doubleClicked.getByText('does not run from a double-clicked')).toBeVisible();
  await doubleClicked.close();
});

test('a unit opens on its date, and a link hides pages only inside itself', async ({ page }) => {
  const { lessons } = JSON.parse(read('dist/site/built-in.json'));
  const unit = (id, opens) => ({ id: `of-${id}`, title: id, summary: '', core: [id], opens });
  const course = {
    id: 'dated',
    title: 'Dated',
    lessons: ['beat-the-turtle', 'dodge'].map((id) => lessons.find((each) => each.id === id)),
    units: [unit('beat-the-turtle'), unit('dodge', '2027-01-15 08:30')].map((each) => ({
      ...each,
      practice: [],
      challenge: [],
    })),
    mazes: [],
    hide: ['games', 'studio'],
  };
  const link = `/#/open/${packParcel({ kind: 'course', course })}`;
  const pages = page.getByRole('navigation', { name: 'Site' }).getByRole('link');
  await page.clock.setFixedTime(new Date(2027, 0, 15, 8, 29));

  await page.goto(link);
  await expect(page.getByText('Opens on Friday 15 January 2027 at 08:30')).toBeVisible();
  await expect(pages).toHaveText(['Course', 'Playground', 'Grade']);
  await expect(page.getByRole('link', { name: /Dodge|Play the/ })).toHaveCount(0);
  await page.getByRole('link', { name: /^Start/ }).click();
  await expect(page.getByText('Open the race (not part of this course)')).toBeVisible();
  await expect(page.getByRole('link', { name: /^Next/ })).toHaveCount(0);

  await page.goto(`${link}/lesson/dodge`);
  await expect(page.getByRole('heading', { name: 'This lesson is not open yet' })).toBeVisible();
  await page.clock.setFixedTime(new Date(2027, 0, 15, 8, 30));
  await expect(page.getByRole('heading', { name: 'Dodge' })).toBeVisible();
  await page.getByRole('link', { name: "Dory's Maze" }).click();
  await expect(pages).toContainText(['Race', 'Chase', 'Studio']);
});
