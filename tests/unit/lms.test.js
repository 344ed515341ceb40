import fc from 'fast-check';
import { afterAll, expect, test, vi } from 'vitest';
import { Lms } from '../../src/browser/lms';
import { moodlePlayer } from '../moodle-player';

afterAll(() => vi.unstubAllGlobals());

const LESSONS = ['a', 'b'];
const passed = (lesson) => ({ lesson, passed: true, bestScore: 100 });
const FINISHED = {
  'cmi.core.score.min': '0',
  'cmi.core.score.max': '100',
  'cmi.core.score.raw': '100',
  'cmi.core.lesson_status': 'passed',
  'cmi.core.exit': 'suspend',
  'cmi.suspend_data': '1,a=100!,b=100!',
};

/** `answers` says what becomes of each commit in turn. Any after those is taken. */
function visit(server, answers = []) {
  const API = moodlePlayer(server, (values) => {
    const answer = answers.shift() ?? 'taken';
    if (answer === 'offline') throw new Error('NetworkError');
    if (answer === 'taken') Object.assign(server, values);
    return answer === 'taken';
  });
  let close;
  vi.stubGlobal('window', { API });
  vi.stubGlobal('navigator', { onLine: true });
  vi.stubGlobal('addEventListener', (_, listener) => (close = listener));
  return { lms: Lms.connect(), close };
}

test('whichever commits fail, a report that succeeds leaves the true values at the server', () => {
  const answers = fc.array(fc.constantFrom('taken', 'refused', 'offline'), { maxLength: 12 });
  const property = fc.property(answers, (list) => {
    const server = {};
    const { lms } = visit(server, [...list]);
    while (!lms.report(LESSONS, [passed('a')]));
    expect(server).toMatchObject({
      'cmi.core.score.raw': '50',
      'cmi.core.lesson_status': 'incomplete',
    });
    while (!lms.report(LESSONS, LESSONS.map(passed)))
      expect(Number(server['cmi.core.score.raw'])).toBeGreaterThanOrEqual(50);
    expect(server).toEqual(FINISHED);
  });
  fc.assert(property, { seed: 1 });
});

test('a score that was not taken goes when the page is closed', () => {
  const server = {};
  const { lms, close } = visit(server, ['offline', 'offline']);
  expect(lms.report(LESSONS, LESSONS.map(passed))).toBe(false);
  close();
  expect(server).toEqual(FINISHED);
});

test('a report that broke off is finished by the next visit, on any computer', () => {
  const server = {};
  const first = visit(server, ['refused', 'taken', 'refused']).lms;
  expect(first.report(LESSONS, LESSONS.map(passed))).toBe(false);
  const { lms } = visit(server);
  expect(lms.report(LESSONS, lms.progress)).toBe(true);
  expect(server).toEqual(FINISHED);
});

test('a visit with nothing new sends no score', () => {
  const server = {};
  expect(visit(server).lms.report(LESSONS, [])).toBe(true);
  expect(server).toEqual({});
});

test('offline, an LMS that says yes is not believed', () => {
  const { lms } = visit({});
  navigator.onLine = false;
  expect(lms.report(LESSONS, [passed('a')])).toBe(false);
});

test('an optional lesson is remembered, and counts for neither score nor completion', () => {
  const server = {};
  const { lms } = visit(server);
  const all = [...LESSONS, 'practice', 'challenge'];
  lms.report(all, ['a', 'practice'].map(passed), LESSONS);
  expect(server).toMatchObject({
    'cmi.core.score.raw': '50',
    'cmi.core.lesson_status': 'incomplete',
  });
  lms.report(all, ['a', 'practice', 'b'].map(passed), LESSONS);
  expect(server).toEqual({ ...FINISHED, 'cmi.suspend_data': '1,a=100!,practice=100!,b=100!' });
});
