import { loadBuiltIn } from '../../browser/course';
import type { CourseSource } from '../../course/course-source';
import type { Files } from '../../course/lesson-source';
import { InputError } from '../../maze/input-error';
import { sameFiles } from '../saving/saved-files.svelte';
import { siteCourse } from '../site-course';
import { courseTitle, sourceOf } from '../studio/course-files';
import { allDrafts } from '../studio/drafts.svelte';
import { builtInCourse } from '../studio/starting-points';
import { lessonsOf, NO_LESSONS, withTicks, type Weights } from './lesson-list';

const BUILT_IN = 'built-in';
const OPENED = 'opened';

interface Offer {
  key: string;
  label: string;
  files: () => Files | Promise<Files>;
}

const BUILT_IN_OFFER: Offer = {
  key: BUILT_IN,
  label: 'The built-in course',
  async files() {
    const { id, title, units = [] } = await loadBuiltIn();
    return builtInCourse(`id: ${JSON.stringify(id)}\ntitle: ${JSON.stringify(title)}\n`, units);
  },
};

/** Which lessons of which course to grade. It keeps a draft's key, and never trusts a copy of it. */
export class CourseChoice {
  offers = $state.raw<Offer[]>([]);
  /** Empty until a course is chosen. */
  key = $state('');
  weights = $state.raw<Weights>(NO_LESSONS);
  /** As it was last read. It is another object only if its files have changed. */
  course = $state.raw<CourseSource | null>(null);
  /** Why there is no course or no lesson to grade. */
  fault = $state('');
  /** The course is from a file, and the studio has a different version of it. */
  differsFromDraft = $state(false);
  #opened: Offer[] = [];
  /** Not the course's own files, in which its built-in units are written out. */
  #filesRead: Files = {};
  #reading = Promise.resolve();

  readonly lessons = $derived(this.course ? lessonsOf(this.course) : []);

  get ticked(): CourseChoice['lessons'] {
    return this.lessons.filter(({ id }) => this.weights.has(id));
  }

  choose(key: string): Promise<void> {
    this.key = key;
    return this.#inTurn(async () => {
      await this.#read();
      if (this.lessons.length === 1) this.weights = withTicks(NO_LESSONS, this.lessons, true);
    });
  }

  /** Chooses a course that was read from the zip or folder of this name. */
  open(name: string, files: Files): Promise<void> {
    this.#opened = [{ key: OPENED, label: `${courseTitle(files)} (${name})`, files: () => files }];
    return this.choose(OPENED);
  }

  /** On a teacher's own site, a built-in lesson is too easily taken for their changed copy of it. */
  async refresh(): Promise<void> {
    const isStock = (await siteCourse).index.edition === 'stock';
    await (!this.key && isStock ? this.choose(BUILT_IN) : this.#inTurn(() => this.#read()));
  }

  /** What to grade, read again at this moment. Throws InputError if it is gone or broken. */
  async now(): Promise<CourseSource> {
    await this.refresh();
    if (this.course && this.ticked.length > 0) return this.course;
    throw new InputError(this.fault || 'Tick the lessons to grade.');
  }

  /** A slow reading must not finish after a later one, and put an older course in its place. */
  #inTurn(read: () => Promise<void>): Promise<void> {
    return (this.#reading = this.#reading.then(read));
  }

  async #read(): Promise<void> {
    const drafts = await allDrafts();
    const inStudio = drafts.map(({ workspace, files }) => ({
      key: workspace,
      label: `${courseTitle(files)} (in the studio)`,
      files: () => files,
    }));
    this.offers = [BUILT_IN_OFFER, ...inStudio, ...this.#opened];
    if (!this.key) return;
    try {
      const offer = this.offers.find(({ key }) => key === this.key);
      if (!offer) throw new InputError('That course was deleted in the studio. Choose another.');
      const files = await offer.files();
      const isSame = this.course && sameFiles(this.#filesRead, files);
      const course = isSame ? this.course! : await sourceOf(files);
      if (course.lessonFolders.length === 0)
        throw new InputError('This course has no lessons yet.');
      this.differsFromDraft = this.key === OPENED && (await otherVersionOf(course)) !== null;
      [this.course, this.#filesRead, this.fault] = [course, files, ''];
    } catch (error) {
      [this.course, this.fault, this.differsFromDraft] = [null, (error as Error).message, false];
    }
  }
}

/** The studio's newest draft of this course, if that is different. */
export async function otherVersionOf(course: CourseSource): Promise<CourseSource | null> {
  for (const { files } of await allDrafts()) {
    const draft = await sourceOf(files).catch(() => null);
    if (draft?.id === course.id) return sameFiles(draft.files, course.files) ? null : draft;
  }
  return null;
}
