import { strFromU8, strToU8 } from 'fflate';
import { describe, expect, test } from 'vitest';
import { fetchApp, fetchAppFiles } from '../../src/publishing/fetch-app';
import { hashOfFile, siteFiles } from '../../src/publishing/site';

const PATHS = ['assets/app-1.js', 'assets/python/a.wasm', 'assets/typescript/b.wasm', 'a b#.txt'];
const files = await Promise.all(
  PATHS.map(async (path) => ({ path, size: path.length, hash: await hashOfFile(strToU8(path)) })),
);
const app = { files, page: '<html>', serviceWorker: 'keep();' };
const SCRIPT = 'https://school.example/dory/assets/app-1.js';
const { signal } = new AbortController();

/** Each file holds its own path. */
const hostWith =
  (answers = {}) =>
  async (url) => {
    const path = decodeURIComponent(url);
    return answers[path]?.() ?? new Response(path === 'app.json' ? JSON.stringify(app) : path);
  };

describe('the app is fetched', () => {
  test('whole and in order, with its progress', async () => {
    const shares = [];
    const listed = await fetchApp(hostWith(), SCRIPT, signal);
    const bytes = await fetchAppFiles(listed.files, hostWith(), signal, (it) => shares.push(it));
    expect(bytes.map((each) => strFromU8(each))).toEqual(PATHS);
    expect([shares.length, shares.at(-1)]).toEqual([4, 1]);
  });

  test.each([
    [() => new Response('', { status: 404 }), 'could not be downloaded. The server answered 404'],
    [() => Promise.reject(new TypeError('offline')), 'could not be downloaded. Check the network'],
    [() => new Response('assets/python/a.wasn'), 'is not from this version of the site'],
  ])('or the file that fails is named, %#', async (answer, message) => {
    const host = hostWith({ [PATHS[1]]: answer });
    await expect(fetchAppFiles(files, host, signal, () => {})).rejects.toThrow(
      `${PATHS[1]} ${message}`,
    );
  });

  test('only if it is the one that is running', async () => {
    const other = 'app.json is not from this version';
    await expect(fetchApp(hostWith(), SCRIPT.replace('-1', '-0'), signal)).rejects.toThrow(other);
    const page = hostWith({ 'app.json': () => new Response('<html>') });
    await expect(fetchApp(page, SCRIPT, signal)).rejects.toThrow(other);
  });

  test('until it is cancelled', async () => {
    const job = new AbortController();
    const fetching = fetchAppFiles(files, hostWith(), job.signal, () => job.abort());
    await expect(fetching).rejects.toMatchObject({ name: 'AbortError' });
  });
});

test.each([
  [{ language: 'python' }, ['python']],
  [{}, ['typescript']],
  [{ language: 'python', check: {} }, ['typescript', 'python']],
  [{ check: { language: 'python' } }, ['typescript', 'python']],
])('a site with the lesson %j carries %j', async (settings, languages) => {
  const lessons = [
    { id: 'a', abilities: [], mazes: [], task: { kind: 'program', lines: [] }, ...settings },
  ];
  const order = { kind: 'site', course: { id: 'c', title: 'C', lessons, mazes: [] } };
  const site = await siteFiles(order, app, (wanted) => wanted.map(({ path }) => strToU8(path)));
  const folders = [...site.keys()].flatMap((path) => /^assets\/(\w+)\//.exec(path)?.[1] ?? []);
  expect(folders.sort()).toEqual(languages.toSorted());
  expect(JSON.parse(strFromU8(site.get('course/index.json'))).carries).toEqual(languages);
});
