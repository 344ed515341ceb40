import { WORKERS } from '../../browser/graders';
import { withTools } from '../../browser/tools';
import type { CourseSource } from '../../course/course-source';
import type { CourseJob } from '../../grading/judge-class';

export function jobFor(course: CourseSource, signal: AbortSignal): CourseJob {
  return { ...WORKERS, course, signal, withTools: (use) => withTools(use, signal) };
}

/** Runs one long job at a time, which shows its progress and can be cancelled. */
export class Grader {
  /** Null while no job runs. `total` is 0 until the work has been read. */
  progress = $state.raw<{ done: number; total: number } | null>(null);
  #controller = new AbortController();

  /** Resolves to null if it is cancelled, whatever `work` then does. */
  async run<T>(
    work: (jobOf: (course: CourseSource) => CourseJob) => Promise<T>,
  ): Promise<T | null> {
    this.cancel();
    const { signal } = (this.#controller = new AbortController());
    const onProgress = (done: number, total: number): void => {
      if (!signal.aborted) this.progress = { done, total };
    };
    onProgress(0, 0);
    try {
      const result = await work((course) => ({ ...jobFor(course, signal), onProgress }));
      return signal.aborted ? null : result;
    } catch (error) {
      if (signal.aborted) return null;
      throw error;
    } finally {
      if (!signal.aborted) this.progress = null;
    }
  }

  cancel(): void {
    this.#controller.abort();
    this.progress = null;
  }
}
