import { beforeEach, expect, test, vi } from 'vitest';
import { followLanguage } from '../../src/ui/learners/follow-language';

const state = vi.hoisted(() => ({ workspaces: [], picks: new Map() }));
vi.mock('../../src/browser/work-store', () => ({
  storeOf: () => ({
    newestOfEach: async () => state.workspaces.map((workspace) => ({ workspace })),
  }),
}));
vi.mock('../../src/ui/open-course.svelte', () => ({ languagesKept: () => state.picks }));
beforeEach(() => state.picks.clear());

const siteWith = (...languages) => ({ owner: 'c', languages, pickLanguage: vi.fn() });

test.each([
  [['playground', 'python/lesson/a', 'lesson/b'], [['python']]],
  [['lesson/b', 'python/lesson/a'], [['typescript']]],
  [['python/playground'], []],
])('a learner with no pick gets the language of their newest answer: %j', async (all, picked) => {
  state.workspaces = all;
  const site = siteWith('typescript', 'python');
  await followLanguage(site, 'first');
  expect(site.pickLanguage.mock.calls).toEqual(picked);
});

test("another learner's page opens in it, unless they have picked or it is not offered", async () => {
  state.workspaces = ['python/lesson/a'];
  await followLanguage(siteWith('typescript'), 'bob');
  expect(state.picks.size).toBe(0);
  const site = siteWith('typescript', 'python');
  await followLanguage(site, 'bob');
  state.workspaces = ['lesson/a'];
  await followLanguage(site, 'bob');
  expect([state.picks.get('c'), site.pickLanguage.mock.calls]).toEqual(['python', []]);
});
