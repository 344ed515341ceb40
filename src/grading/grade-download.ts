import type { CourseSource } from '../course/course-source';
import type { Tools } from '../course/verdict';
import { InputError } from '../maze/input-error';
import type { ClassDownload } from './download/read-class';
import { deadlineOf, gradeClass, type GradedClass, type GradingOptions } from './grade-class';
import { fillFor, outputsOf, PUBLIC_SEED_NOTE, type Gradebook, type Outputs } from './outputs';

export interface GradingJob extends GradingOptions {
  course: CourseSource;
  lesson: string;
  gradebook?: Gradebook;
  readClass(answer: 'program' | 'maze', lessonId: string): ClassDownload;
  withTools<T>(use: (tools: Tools) => Promise<T>): Promise<T>;
}

/** The teacher's sheet cannot be filled. */
export class GradebookError extends InputError {}

/** The whole job, for page and command alike. What can be refused is refused before the wait. */
export async function gradeDownload(
  job: GradingJob,
): Promise<{ graded: GradedClass; outputs: Outputs }> {
  const { course, gradebook } = job;
  if (job.due) deadlineOf(job.due);
  const lesson = await job.withTools((tools) => course.compile(job.lesson, tools, 'grading'));
  try {
    if (gradebook) fillFor(lesson, gradebook, []);
  } catch (error) {
    throw error instanceof InputError ? new GradebookError(error.message) : error;
  }
  const { submissions, notes } = job.readClass(
    lesson.task.kind === 'program' ? 'program' : 'maze',
    lesson.id,
  );
  if (submissions.length === 0) {
    throw new InputError(['There are no submissions in the download.', ...notes].join('\n'));
  }

  const graded = await gradeClass(lesson, submissions, job);
  const allNotes = course.gradingSeed ? notes : [PUBLIC_SEED_NOTE, ...notes];
  return { graded, outputs: outputsOf(graded, allNotes, gradebook) };
}
