import { afterAll, beforeEach, expect, test, vi } from 'vitest';
import { Lms } from '../../src/browser/lms';

function storage() {
  const items = {};
  return Object.setPrototypeOf(items, {
    getItem: (key) => items[key] ?? null,
    setItem: (key, value) => (items[key] = value),
    removeItem: (key) => Reflect.deleteProperty(items, key),
  });
}

beforeEach(() => {
  vi.stubGlobal('window', { localStorage: storage(), sessionStorage: storage() });
});
afterAll(() => vi.unstubAllGlobals());

async function loadPage(student) {
  vi.resetModules();
  const page = await import('../../src/browser/learner');
  page.chooseLearner(student);
  return page;
}

test('the first learner has the plain names, and keeps one id for hand-ins', async () => {
  const first = await loadPage();
  expect(first.ownName('dorys-maze/built-in')).toBe('dorys-maze/built-in');
  expect((await loadPage()).currentLearner()).toEqual(first.currentLearner());
});

test('an open page keeps its learner when another one is picked', async () => {
  const ann = await loadPage();
  const bob = ann.newLearner('Bob');
  ann.saveLearner(bob);
  ann.giveTabTo(bob.id);
  expect((await loadPage()).currentLearner().name).toBe('Bob');
  expect(ann.ownName('dorys-maze/c')).toBe('dorys-maze/c');
});

test('a page whose learner was removed is outdated, even once there is a new first one', async () => {
  const asleep = await loadPage();
  asleep.learnerRecords.delete('first');
  const fresh = await loadPage();
  expect([asleep.isPageOutdated(), fresh.isPageOutdated()]).toEqual([true, false]);
});

test('everyone with a database is on the list again after localStorage is cleared', async () => {
  const page = await import('../../src/browser/learner');
  const ids = () => page.allLearners().map(({ id }) => id);
  page.restoreLearners(['dorys-maze/c']);
  expect(ids()).toEqual([]);
  const bobs = ['dorys-maze/c@/a/', 'dorys-maze-inbox'].map((name) => page.ownName(name, 'bob'));
  page.restoreLearners(['dorys-maze/c', ...bobs]);
  expect(ids()).toEqual(['first', 'bob']);
  page.learnerRecords.delete('bob');
  page.restoreLearners(bobs);
  expect(ids()).toEqual(['first']);
});

test('each student in an LMS is a learner, and their course keeps its stored name', async () => {
  const ann = (await loadPage({ id: '7', name: 'Ann Lee' })).currentLearner();
  window.sessionStorage.setItem('dorys-maze/1/picked-maze/a', '{}');
  const bob = await loadPage({ id: '8', name: 'Bob' });
  expect(window.sessionStorage.getItem('dorys-maze/1/picked-maze/a')).toBe(null);
  expect(bob.ownName('dorys-maze-towns')).not.toBe('dorys-maze-towns');
  expect(bob.ownName('dorys-maze/lms/c/8')).toBe('dorys-maze/lms/c/8');
  expect((await loadPage({ id: '7', name: '' })).currentLearner()).toEqual(ann);
});

test.each([
  ['Lee, Ann', 'Ann Lee'],
  ['Ann Lee', 'Ann Lee'],
  ['', ''],
])('the LMS name %j is %j', (written, name) => {
  const LMSGetValue = (key) => (key === 'cmi.core.student_name' ? written : '');
  window.API = { LMSInitialize: () => 'true', LMSSetValue: () => 'true', LMSGetValue };
  vi.stubGlobal('addEventListener', () => {});
  expect(Lms.connect().student.name).toBe(name);
});
