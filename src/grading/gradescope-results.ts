import type { Lesson } from '../course/lesson';
import { plainText } from '../program/plain-text';
import { failureForStudent } from './feedback';
import type { Graded } from './grade-class';
import { linesOf, type Judgement } from './judgement';

export interface GradescopeTest {
  name: string;
  score?: number;
  max_score?: number;
  status: 'passed' | 'failed';
  output: string;
  visibility: 'visible' | 'after_published';
}

export interface GradescopeResults {
  /** Unset where there is no verdict. */
  score?: number;
  output: string;
  output_format: 'text';
  stdout_visibility: 'hidden';
  tests: GradescopeTest[];
}

/** One lesson, compiled twice. `secret` is null where it would add nothing to `open`. */
export interface AutograderLessons {
  /** The course's id. */
  course: string;
  open: Lesson;
  secret: Lesson | null;
}

function describe(
  line: Judgement['lines'][number] | undefined,
): Pick<GradescopeTest, 'status' | 'output'> {
  if (line?.status === 'passed') return { status: 'passed', output: '' };
  const unjudged = line
    ? `Not judged until the other parts pass.${line.points > 0 ? '' : ' It costs nothing.'}`
    : 'The program was not run.';
  return { status: 'failed', output: line?.failure ? failureForStudent(line.failure) : unjudged };
}

function scoredTests(
  lesson: Lesson,
  { score, judgement }: Graded,
  visibility: GradescopeTest['visibility'],
): GradescopeTest[] {
  const tests: GradescopeTest[] = linesOf(lesson).map(({ name, points }, index) => {
    const line = judgement?.lines[index];
    const earned = score > 0 && line?.status === 'passed' ? points : 0;
    return { name, score: earned, max_score: points, ...describe(line), visibility };
  });
  const rest = 100 - tests.reduce((sum, test) => sum + test.max_score!, 0);
  // Points that were scaled to 100 can be a little short of it.
  if (rest < 0.1) return tests;
  const status = score > 0 ? 'passed' : 'failed';
  const name = 'The program runs, and a part of it works';
  return [
    { name, score: score > 0 ? rest : 0, max_score: rest, status, output: '', visibility },
    ...tests,
  ];
}

/** What a student sees at once comes from a run that never met a secret maze. */
export function gradescopeResults(
  lessons: AutograderLessons,
  open: Graded,
  secret: Graded | null,
): GradescopeResults {
  const failure = open.status === 'compile-error' && open.judgement?.failure;
  const problem = failure ? failureForStudent(failure) : plainText(open.note);
  const withWarning = (text: string): string =>
    [text, open.judgement?.warning].filter(Boolean).join('\n\n');
  const about = { output_format: 'text', stdout_visibility: 'hidden' } as const;
  const unjudged = [open, secret].find((graded) => graded?.status === 'needs-review');
  if (unjudged) {
    const output = `${unjudged.note} Hand it in again, or ask your teacher to look at it.`;
    const test = { name: 'No score', status: 'failed', output, visibility: 'visible' } as const;
    return { ...about, output, tests: [test] };
  }
  if (!lessons.secret || !secret) {
    return {
      ...about,
      score: open.score,
      output: withWarning(problem),
      tests: scoredTests(lessons.open, open, 'visible'),
    };
  }
  const practice = linesOf(lessons.open).map(({ name }, index): GradescopeTest => ({
    name: `Practice: ${name}`,
    ...describe(open.judgement?.lines[index]),
    visibility: 'visible',
  }));
  return {
    ...about,
    score: secret.score,
    output: withWarning(
      problem || 'Your score also rests on private tests, and shows when grades are published.',
    ),
    tests: [...practice, ...scoredTests(lessons.secret, secret, 'after_published')],
  };
}
