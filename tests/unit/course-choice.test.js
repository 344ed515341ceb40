import { expect, test, vi } from 'vitest';
import { CourseChoice, otherVersionOf } from '../../src/ui/grade/course-choice.svelte';

const files = vi.hoisted(() => ({
  'course.yaml': 'id: mine\ntitle: Mine\n',
  'units/01-loops.md': '---\nbuiltIn: true\n---\n',
}));
vi.mock('../../src/browser/course', () => ({
  loadBuiltIn: async () => ({
    units: [
      { id: 'loops', title: 'Loops', summary: 'Again.', core: ['a'], practice: [], challenge: [] },
    ],
    lessons: [{ id: 'a', title: 'A' }],
  }),
}));
vi.mock('../../src/ui/site-course', () => ({ siteCourse: { index: { edition: 'stock' } } }));
vi.mock('../../src/ui/studio/drafts.svelte', () => ({
  allDrafts: async () => [{ workspace: 'draft/1', files }],
}));

test('a course with a built-in unit is read once, and is no other version of itself', async () => {
  const choice = new CourseChoice();
  await choice.open('mine.zip', files);
  const { course } = choice;
  await choice.refresh();
  expect(choice.fault).toBe('');
  expect(choice.course).toBe(course);
  expect(await otherVersionOf(course)).toBe(null);
});
