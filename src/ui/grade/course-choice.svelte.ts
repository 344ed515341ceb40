import { loadBuiltIn } from '../../browser/course';
import type { CourseSource } from '../../course/course-source';
import { lessonIdOf, type Files } from '../../course/lesson-source';
import { unitOf, type Unit } from '../../course/units';
import { InputError } from '../../maze/input-error';
import { sameFiles } from '../saving/saved-files.svelte';
import { siteCourse } from '../site-course';
import { courseTitle, lessonTitle, sourceOf } from '../studio/course-files';
import { allDrafts } from '../studio/drafts.svelte';
import { builtInCourse } from '../studio/starting-points';

const BUILT_IN = 'built-in';
const OPENED = 'opened';
const USUAL_LESSON = 'find-nemo';

export interface ChosenLesson {
  course: CourseSource;
  /** The lesson's id. */
  lesson: string;
}

interface Offer {
  key: string;
  label: string;
  files: () => Files | Promise<Files>;
}

const BUILT_IN_OFFER: Offer = {
  key: BUILT_IN,
  label: 'The built-in course',
  async files() {
    const { id, units = [] } = await loadBuiltIn();
    return builtInCourse(`id: ${JSON.stringify(id)}\n`, units);
  },
};

/** Which lesson of which course to grade. It keeps a draft's key, and never trusts a copy of it. */
export class CourseChoice {
  offers = $state.raw<Offer[]>([]);
  /** Empty until a course is chosen. */
  key = $state('');
  /** Empty until a lesson is chosen. */
  lessonId = $state('');
  /** As it was last read. It is another object only if its files have changed. */
  course = $state.raw<CourseSource | null>(null);
  /** Why there is no course or no lesson to grade. */
  fault = $state('');
  /** The course is from a file, and the studio has a different version of it. */
  differsFromDraft = $state(false);
  #opened: Offer[] = [];
  #reading = Promise.resolve();

  get lessons(): { id: string; title: string; unit?: Unit }[] {
    const { course } = this;
    return (course?.lessonFolders ?? []).map((folder) => ({
      id: lessonIdOf(folder),
      title: lessonTitle(course!.files, folder, course!.builtIn),
      unit: unitOf(lessonIdOf(folder), course!.units),
    }));
  }

  get isReady(): boolean {
    return this.lessons.some(({ id }) => id === this.lessonId);
  }

  choose(key: string): Promise<void> {
    this.key = key;
    return this.#inTurn(async () => {
      await this.#read();
      const ids = this.lessons.map(({ id }) => id);
      if (!this.isReady) this.lessonId = ids.includes(USUAL_LESSON) ? USUAL_LESSON : (ids[0] ?? '');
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
  async now(): Promise<ChosenLesson> {
    await this.refresh();
    if (this.course && this.isReady) return { course: this.course, lesson: this.lessonId };
    throw new InputError(this.fault || 'Choose the lesson to grade.');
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
      const isSame = this.course && sameFiles(this.course.files, files);
      const course = isSame ? this.course! : await sourceOf(files);
      if (course.lessonFolders.length === 0)
        throw new InputError('This course has no lessons yet.');
      this.differsFromDraft =
        this.key === OPENED &&
        (await hasOtherVersion(
          course,
          drafts.map(({ files }) => files),
        ));
      [this.course, this.fault] = [course, ''];
    } catch (error) {
      [this.course, this.fault, this.differsFromDraft] = [null, (error as Error).message, false];
    }
  }
}

async function hasOtherVersion(course: CourseSource, drafts: Files[]): Promise<boolean> {
  const others = drafts.filter((files) => !sameFiles(files, course.files));
  const sources = await Promise.all(others.map((files) => sourceOf(files).catch(() => null)));
  return sources.some((source) => source?.id === course.id);
}
