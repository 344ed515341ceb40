import { Lms } from '../browser/lms';
import { ownerAtThisSite, WorkStore } from '../browser/work-store';
import type { CourseIndex, Lesson } from '../course/lesson';
import { bestOf, type Progress } from '../course/progress';

/** A course as one learner has it: the site's own, or one from a link or a file. */
export class OpenCourse {
  /** Names all that is stored for this learner in this course. */
  readonly owner: string;
  readonly store: WorkStore;
  /** Why the score is not reaching the LMS that this course was packed for. */
  lmsFault = $state<string | null>(null);
  #progress = $state.raw<Progress[]>([]);
  readonly #lms: Lms | null;

  /** `base` is the hash that its pages' addresses start with: `#` for the site's own course. */
  constructor(
    readonly index: CourseIndex,
    readonly base: string,
    readonly loadLesson: (id: string) => Promise<Lesson>,
  ) {
    this.#lms = index.edition === 'scorm' ? Lms.connect() : null;
    if (index.edition === 'scorm' && !this.#lms) {
      this.lmsFault =
        'No learning platform was found, so your score is not being reported. Open the course from there.';
    }
    this.#progress = this.#lms?.progress ?? [];
    // Students share computers, and a link must not reach the work of the site's own course.
    const owner = this.#lms ? `lms/${index.id}/${this.#lms.studentId}` : ownerAtThisSite(index.id);
    this.owner = base === '#' ? owner : `shared/${owner}`;
    this.store = new WorkStore(this.owner);
  }

  get progress(): Progress[] {
    return this.#progress;
  }

  linkTo(lesson: string): string {
    return `${this.base}/lesson/${encodeURIComponent(lesson)}`;
  }

  progressOf(lesson: string): Progress | undefined {
    return this.#progress.find((progress) => progress.lesson === lesson);
  }

  /** Where storage is blocked there is nothing to add, and the editor says why. */
  async refresh(): Promise<void> {
    this.#merge(await this.store.progress().catch(() => []));
  }

  async record(results: Progress[]): Promise<void> {
    this.#merge(results);
    for (const result of results) await this.store.recordResult(result);
  }

  #merge(results: Progress[]): void {
    const before = JSON.stringify(this.#progress);
    for (const result of results) {
      const known = this.progressOf(result.lesson);
      const best = bestOf(result, known);
      this.#progress = known
        ? this.#progress.map((each) => (each === known ? best : each))
        : [...this.#progress, best];
    }
    const changed = JSON.stringify(this.#progress) !== before;
    if (!this.#lms || !(changed || this.lmsFault)) return;
    const taken = this.#lms.report(
      this.index.lessons.map(({ id }) => id),
      this.#progress,
    );
    this.lmsFault = taken
      ? null
      : 'The learning platform did not take your score. Press Check again, or open the course afresh.';
  }
}
