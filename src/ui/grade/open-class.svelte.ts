import { download } from '../../browser/download';
import type { CourseSource } from '../../course/course-source';
import type { CourseJob } from '../../grading/judge-class';
import { packTable, regrade, tableFileName } from '../../grading/table';
import type { ClassTable, SavedTable } from '../../grading/table';
import { InputError } from '../../maze/input-error';
import { plural } from '../../program/problem';
import { sameFiles } from '../saving/saved-files.svelte';
import { sourceOf } from '../studio/course-files';
import { otherVersionOf } from './course-choice.svelte';
import type { Grader } from './grader.svelte';
import { scoresChanged } from './grid-rows';
import type { KeptClass } from './kept-class.svelte';
import { lessonsOf } from './lesson-list';

/** What is open over the table. `students` are those that Next goes through, by key. */
export type View =
  | { kind: 'cell'; lesson: string; student: string; students: string[] }
  | { kind: 'student'; student: string }
  | { kind: 'lesson'; lesson: string }
  | { kind: 'add' | 'lessons' | 'settings' | 'send' | 'remove' };

type Edit = (table: ClassTable) => ClassTable;

/** A class on the Grade page, and all that the teacher can do to it. */
export class OpenClass {
  view = $state.raw<View | null>(null);
  /** Why the last thing that the teacher tried was not done. */
  fault = $state('');
  /** What was last done. */
  news = $state('');
  /** Null while it is being read, or if it cannot be. */
  course = $state.raw<CourseSource | null>(null);
  /** Another version of the course, which is used only if the teacher says so. */
  offered = $state.raw<{ from: string; course: CourseSource } | null>(null);
  readonly lessons = $derived(this.course ? lessonsOf(this.course) : []);
  #undo = $state.raw<{ before: SavedTable; after: SavedTable } | null>(null);
  #declined: CourseSource | null = null;

  constructor(
    readonly kept: KeptClass,
    private readonly grader: Grader,
    course?: CourseSource,
  ) {
    this.course = course ?? null;
  }

  get table(): ClassTable {
    return this.kept.table;
  }

  get canUndo(): boolean {
    return this.#undo?.after === this.kept.contents;
  }

  show(view: View | null): void {
    [this.view, this.fault] = [view, ''];
  }

  openCell(lesson: string, among: { key: string }[], student = among[0]!.key): void {
    this.show({ kind: 'cell', lesson, student, students: among.map(({ key }) => key) });
  }

  /** False if it makes no sense, and `fault` then says why. With `news`, it can be undone. */
  edit(edit: Edit, news?: string): boolean {
    const before = this.kept.contents;
    try {
      void this.kept
        .change((now) => ({ ...now, table: edit(now.table) }))
        .then((isMade) => {
          if (!isMade) this.fault = 'Your last change was not made: another tab removed its place.';
        });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.fault = error.message;
      return false;
    }
    this.fault = '';
    if (news) [this.news, this.#undo] = [news, { before, after: this.kept.contents }];
    return true;
  }

  async undo(): Promise<void> {
    const { before, after } = this.#undo!;
    this.news = (await this.kept.replace(after, before)) ? 'Undone.' : '';
    await this.refresh();
  }

  /** Takes up what other tabs have done, to the class or to its course. */
  async refresh(): Promise<void> {
    await this.kept.sync();
    try {
      const draft = await otherVersionOf(await this.source());
      const isDeclined = draft && this.#declined && sameFiles(draft.files, this.#declined.files);
      if (this.offered?.from) return;
      this.offered = draft && !isDeclined ? { from: '', course: draft } : null;
    } catch (error) {
      this.fault = (error as Error).message;
    }
  }

  /** The course that the class is graded by. */
  async source(): Promise<CourseSource> {
    const files = this.kept.contents.course;
    const isRead = this.course && sameFiles(this.course.files, files);
    return (this.course = isRead ? this.course! : await sourceOf(files));
  }

  /** `from` is the name of its file. Throws InputError for another course. */
  offer(from: string, course: CourseSource): void {
    if (course.id !== this.table.courseId)
      throw new InputError("This is not this class's course. Start a new class to grade it.");
    if (sameFiles(course.files, this.kept.contents.course))
      this.news = 'The class already has this version of the course.';
    else this.offered = { from, course };
  }

  decline(): void {
    [this.#declined, this.offered] = [this.offered!.course, null];
  }

  async accept(): Promise<void> {
    if (!this.offered!.from) await this.refresh();
    if (!this.offered || !(await this.grade(regrade, this.offered.course))) return;
    this.offered = null;
    await this.refresh();
  }

  /** Makes an edit after which there may be work to run. */
  regradeAfter(edit: (table: ClassTable, course: CourseSource) => ClassTable): Promise<boolean> {
    return this.grade((table, job) => regrade(edit(table, job.course), job));
  }

  /** Nothing changes unless it all succeeds. It starts again if another tab has changed the class. */
  async grade(
    work: (table: ClassTable, job: CourseJob) => Promise<ClassTable>,
    newCourse?: CourseSource,
  ): Promise<boolean> {
    this.show(null);
    [this.news, this.#undo] = ['', null];
    try {
      for (;;) {
        const done = await this.grader.run(async (jobOf) => {
          await this.kept.sync();
          const before = this.kept.contents;
          const table = await work(before.table, jobOf(newCourse ?? (await this.source())));
          return { before, after: { table, course: newCourse?.files ?? before.course } };
        });
        if (!done) return false;
        if (!(await this.kept.replace(done.before, done.after))) continue;
        this.course = newCourse ?? this.course;
        [this.news, this.#undo] = [newsOf(done.before.table, done.after.table), done];
        return true;
      }
    } catch (error) {
      this.fault = (error as Error).message;
      return false;
    }
  }

  saveToFile(): void {
    const { table, course } = this.kept.contents;
    download(tableFileName(table), packTable(table, { files: course }));
  }
}

function newsOf(before: ClassTable, after: ClassTable): string {
  const added = after.students.length - before.students.length;
  const changed = `${plural(scoresChanged(before, after), 'score')} changed`;
  return `Graded. ${added > 0 ? `${plural(added, 'new student')}, and ` : ''}${changed}.`;
}
