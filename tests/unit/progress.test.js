import { expect, test } from 'vitest';
import { bestOfEach, fromSuspendData, toSuspendData } from '../../src/course/progress';

test('a pass stays when the lesson comes to ask for more, and the same program fails', () => {
  const earned = fromSuspendData('1,straight-across=100!,functions=100!');
  const failed = { lesson: 'straight-across', passed: false, bestScore: 0 };
  for (const results of [
    [...earned, failed],
    [failed, ...earned],
  ]) {
    expect(toSuspendData(bestOfEach(results))).toBe('1,straight-across=100!,functions=100!');
  }
});
