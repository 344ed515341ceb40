import { Lms } from '../browser/lms';
import { ownerAtThisSite, ownerOfReceived, storeOf, type WorkStore } from '../browser/work-store';
import type { CourseIndex, Lesson } from '../course/lesson';
import { bestOfEach, type Progress } from '../course/progress';

const REPORT_AGAIN_MS = 60_000;

/** A course as one learner has it: the site's own, or one from a link or a file. */
export class OpenCourse {
  /** Names all that is stored for this learner in this course. */
  readonly owner: string;
  readonly store: WorkStore;
  /** Why the score is not reaching the LMS that this course was packed for. */
  lmsFault = $state<string | null>(null);
  progress = $state.raw<Progress[]>([]);
  readonly #lms: Lms | null;
  #reportAgain: ReturnType<typeof setTimeout> | undefined;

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
    this.progress = this.#lms?.progress ?? [];
    if (this.#lms) addEventListener('online', () => this.#report());
    // In an LMS, students who share a computer are told apart.
    const owner = this.#lms ? `lms/${index.id}/${this.#lms.studentId}` : ownerAtThisSite(index.id);
    this.owner = base === '#' ? owner : ownerOfReceived(index.id);
    this.store = storeOf(this.owner);
  }

  linkTo(lesson: string): string {
    return `${this.base}/lesson/${encodeURIComponent(lesson)}`;
  }

  progressOf(lesson: string): Progress | undefined {
    return this.progress.find((progress) => progress.lesson === lesson);
  }

  /** Takes in what other tabs have recorded. */
  async refresh(): Promise<void> {
    this.#merge(await this.store.progress());
  }

  async record(results: Progress[]): Promise<void> {
    this.#merge(results);
    await this.store.record(results);
  }

  #merge(results: Progress[]): void {
    this.progress = bestOfEach([...this.progress, ...results]);
    this.#report();
  }

  #report(): void {
    if (!this.#lms) return;
    clearTimeout(this.#reportAgain);
    const lessonIds = this.index.lessons.map(({ id }) => id);
    if (this.#lms.report(lessonIds, this.progress)) {
      this.lmsFault = null;
      return;
    }
    this.#reportAgain = setTimeout(() => this.#report(), REPORT_AGAIN_MS);
    this.lmsFault = navigator.onLine
      ? 'The learning platform has not taken your score yet. This page tries again every minute, and when you press Check. If this stays, open the course afresh on this computer.'
      : 'You are offline, so the learning platform does not have your score yet. Keep this page open: it is sent when you are back online.';
  }
}
