import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Lesson } from '../course/lesson';
import { readOneSubmission } from '../grading/download/read-class';
import { wantedFor } from '../grading/download/wanted';
import { gradeClass, type Graded } from '../grading/grade-class';
import { gradescopeResults, type AutograderLessons } from '../grading/gradescope-results';
import { answersIn, judgeAnswers } from '../grading/judge-answers';
import { Pool } from '../grading/pool';
import { entriesIn } from './class-folder';
import { THREADS } from './graders';
import { isAutograderResult } from './output/unrecorded';
import { fileWriter } from './output/writer';

// Gradescope runs this for one submission, with the folder that holds source/ and submission/.
const root = process.argv[2]!;
const write = fileWriter(join(root, 'results', 'results.json'), {
  command: 'autograder',
  inputs: [join(root, 'source'), join(root, 'submission')],
  recognise: isAutograderResult,
});
const lessons = JSON.parse(
  readFileSync(join(root, 'source', 'lessons.json'), 'utf8'),
) as AutograderLessons;
const submission = await readOneSubmission(
  entriesIn(join(root, 'submission')),
  wantedFor(lessons.open, lessons.course),
);

async function grade(lesson: Lesson): Promise<Graded> {
  const pool = new Pool({ ...THREADS, workers: 1 });
  const handed = [{ lesson: lesson.id, answers: answersIn(submission) }];
  const [judged] = await judgeAnswers(handed, pool, async () => lesson).finally(() => pool.close());
  const [sources, judgements] = [[judged!.source], [judged!.judgement]];
  return gradeClass({ lesson, sources, judgements, similarity: null }, [submission], 0)
    .students[0]!;
}

const results = gradescopeResults(
  lessons,
  await grade(lessons.open),
  lessons.secret && (await grade(lessons.secret)),
);
write(JSON.stringify(results));
