import { chooseLearner, ownName } from '../browser/learner';
import { Lms } from '../browser/lms';
import { WebStorage } from '../browser/web-storage';
import { ownerAtThisSite, ownerOfReceived, storeOf, type WorkStore } from '../browser/work-store';
import { requiredLessons } from '../course/journey';
import { languageWithId, summaryIn } from '../course/lesson';
import type { CourseIndex, LanguageId, Lesson, LessonSummary } from '../course/lesson';
import { bestOfEach, type Progress } from '../course/progress';
import type { Language } from '../languages/language';

const REPORT_AGAIN_MS = 60_000;

/** By owner. */
export const languagesKept = (learner?: string): WebStorage<LanguageId> =>
  new WebStorage('localStorage', ownName('dorys-maze/1/language/', learner));

/** By owner. A tab's own pick comes first, so that two tabs can stay in different languages. */
const languagePicks = (): WebStorage<LanguageId>[] => [
  new WebStorage('sessionStorage', 'dorys-maze/1/language/'),
  languagesKept(),
];

/** By owner. */
const lastChecks = (): WebStorage<string> =>
  new WebStorage('localStorage', ownName('dorys-maze/1/last-checked/'));

/** A course as one learner has it: the site's own, or one from a link or a file. */
export class OpenCourse {
  /** Names this course among all that is stored for the learner. */
  readonly owner: string;
  readonly store: WorkStore;
  /** Why the score is not reaching the LMS that this course was packed for. */
  lmsFault = $state<string | null>(null);
  progress = $state.raw<Progress[]>([]);
  /** Those that the course offers. The first is its default. */
  readonly languages: LanguageId[];
  #picked = $state<LanguageId>();
  readonly #lms: Lms | null;
  #reportAgain: ReturnType<typeof setTimeout> | undefined;

  /** `base` is the hash that its pages' addresses start with: `#` for the site's own course. */
  constructor(
    readonly index: CourseIndex,
    readonly base: string,
    /** Gives the plain lesson in a language that it offers. */
    readonly loadLesson: (id: string, language: LanguageId) => Promise<Lesson>,
    /** For a course from a link, what the learner has picked in the site's own. */
    pickedElsewhere?: LanguageId,
  ) {
    this.#lms = index.edition === 'scorm' ? Lms.connect() : null;
    if (index.edition === 'scorm' && !this.#lms) {
      this.lmsFault =
        'No learning platform was found, so your score is not being reported. Open the course from there.';
    }
    this.progress = this.#lms?.progress ?? [];
    if (this.#lms) addEventListener('online', () => this.#report());
    if (base === '#') chooseLearner(this.#lms?.student);
    const owner = this.#lms ? `lms/${index.id}/${this.#lms.student.id}` : ownerAtThisSite(index.id);
    this.owner = base === '#' ? owner : ownerOfReceived(index.id);
    this.store = storeOf(this.owner);
    this.languages = index.languages;
    this.#picked = [...languagePicks().map((picks) => picks.get(this.owner)), pickedElsewhere].find(
      (id) => id && this.languages.includes(id),
    );
  }

  /** The LMS says who is working, so nobody is asked. */
  get isInLms(): boolean {
    return this.#lms !== null;
  }

  /** Unset while the learner has a choice and has not made it. */
  get pickedLanguage(): LanguageId | undefined {
    return this.languages.length > 1 ? this.#picked : this.languages[0];
  }

  get language(): Language {
    return languageWithId(this.#picked ?? this.languages[0]);
  }

  pickLanguage(id: LanguageId): void {
    this.#picked = id;
    for (const picks of languagePicks()) picks.set(this.owner, id);
  }

  /** Ties this tab to the language that it shows, whatever another tab picks later. */
  keepLanguageInTab(): void {
    languagePicks()[0]!.set(this.owner, this.language.id);
  }

  /** With their titles as a learner of this language reads them. */
  lessonsIn({ id }: Language): LessonSummary[] {
    return this.index.lessons.map((lesson) => summaryIn(lesson, id));
  }

  languagesOf({ languages }: LessonSummary): LanguageId[] {
    return languages ?? this.languages;
  }

  linkTo(lesson: string): string {
    return `${this.base}/lesson/${encodeURIComponent(lesson)}`;
  }

  progressOf(lesson: string): Progress | undefined {
    return this.progress.find((progress) => progress.lesson === lesson);
  }

  passesIn(lessons: string[]): number {
    return lessons.filter((id) => this.progressOf(id)?.passed).length;
  }

  /** The lesson in which Check was last pressed in this browser. */
  get lastChecked(): string | undefined {
    return lastChecks().get(this.owner);
  }

  /** Takes in what other tabs have recorded. */
  async refresh(): Promise<void> {
    this.#merge(await this.store.progress());
  }

  async record(results: Progress[]): Promise<void> {
    // Many results at once are work from another computer, and say nothing of their order.
    if (results.length === 1) lastChecks().set(this.owner, results[0]!.lesson);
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
    const required = requiredLessons(lessonIds, this.index.units);
    if (this.#lms.report(lessonIds, this.progress, required)) {
      this.lmsFault = null;
      return;
    }
    this.#reportAgain = setTimeout(() => this.#report(), REPORT_AGAIN_MS);
    this.lmsFault = navigator.onLine
      ? 'The learning platform has not taken your score yet. This page tries again every minute, and when you press Check. If this stays, open the course again on this computer.'
      : 'You are offline, so the learning platform does not have your score yet. Keep this page open: it is sent when you are back online.';
  }
}
