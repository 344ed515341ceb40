import { expect, test } from 'vitest';
import { blankPrograms, hasBlankSolution } from '../../src/course/course-edits';

test.each([undefined, 'karel', 'reeborg'])(
  'a solution is blank until it is edited: %s',
  (robot) => {
    const lesson = blankPrograms({ languages: ['typescript', 'python'], robot });
    expect(hasBlankSolution(lesson, 'python')).toBe(true);
    lesson['solution.py'] += 'move()\n';
    expect(hasBlankSolution(lesson, 'python')).toBe(false);
    expect(hasBlankSolution(lesson, 'typescript')).toBe(true);
  },
);
