import { classStore, listingOf, type Listing, type Stored } from '../../browser/class-store';
import { allLearners } from '../../browser/learner';
import { WebStorage } from '../../browser/web-storage';
import { randomHex } from '../../course/course-file';
import { type CourseSource } from '../../course/course-source';
import type { Learner } from '../../course/work-history';
import { entriesGiven } from '../../grading/download/read-class';
import type { CourseJob } from '../../grading/judge-class';
import { addDownload, emptyTable, type ClassTable, type SavedTable } from '../../grading/table';
import { InputError } from '../../maze/input-error';
import { plural } from '../../program/problem';
import { sourceOf } from '../studio/course-files';
import { CourseChoice } from './course-choice.svelte';
import type { Given } from './dropped-files';
import { Grader } from './grader.svelte';
import { KeptClass } from './kept-class.svelte';
import { withLesson, withLessons } from './lesson-list';
import { OpenClass } from './open-class.svelte';
import { withNamesFrom } from './sheet-names';
import { sortGiven, sortGradebook, type Sorted } from './sort-given';

type Of<Kind> = Extract<Sorted, { kind: Kind }>;
/** `forLesson` is for programs that do not say their lesson. */
type Work = Of<'work'> & { forLesson?: string };

/** A reload shows the same class, and a new tab shows nobody's grades until one is chosen. */
const LAST_OPEN = new WebStorage<string>('sessionStorage', 'dorys-maze/1/open-class/');

async function withWork(start: ClassTable, all: Work[], job: CourseJob): Promise<ClassTable> {
  let table = start;
  for (const { name, files, forLesson } of all) {
    try {
      if (forLesson) table = withLesson(table, job.course, forLesson);
      table = await addDownload(table, await entriesGiven(files), job, { name, forLesson });
    } catch (error) {
      throw error instanceof InputError ? new InputError(`${name}: ${error.message}`) : error;
    }
  }
  return table;
}

/** One person's classes, and the files that they have given the Grade page. */
export class GradingDesk {
  readonly choice = new CourseChoice();
  readonly grader = new Grader();
  /** Of the next class. */
  title = $state('');
  /** Null until they have been read. */
  listings = $state.raw<Listing[] | null>(null);
  open = $state.raw<OpenClass | null>(null);
  work = $state.raw<Work[]>([]);
  gradebook = $state.raw<Of<'gradebook'> | null>(null);
  /** A file of a class that is kept here too. */
  clash = $state.raw<{ file: Of<'class'>; kept: Listing } | null>(null);
  fault = $state('');
  /** Classes that were made under an earlier name of this person, or by someone who was removed. */
  #others = $state.raw<Listing[]>([]);

  constructor(readonly owner: Learner) {}

  get hasOthers(): boolean {
    return this.#others.length > 0;
  }

  /** Takes up what is stored, whichever tab stored it. */
  async refresh(): Promise<void> {
    const all = await classStore.list().catch(() => []);
    // A student may give their name to what was the teacher's nameless place, so the id is not enough.
    const isOwn = ({ owner }: Listing): boolean =>
      owner.id === this.owner.id && owner.name === this.owner.name;
    const last = all.filter(isOwn).find(({ id }) => id === LAST_OPEN.get(this.owner.id));
    if (last && !this.listings) await this.show(last);
    const people = allLearners().filter(({ id }) => id !== this.owner.id);
    this.listings = all.filter(isOwn);
    this.#others = all.filter((it) => !isOwn(it) && !people.some(({ id }) => id === it.owner.id));
    await this.open?.refresh();
    if (!this.open?.kept.isRemoved) return;
    this.#leave();
    this.fault = 'The class was removed in another tab.';
  }

  async show({ id }: Listing): Promise<void> {
    const stored = await classStore.load(id).catch(() => null);
    if (stored) await this.#open(stored).refresh();
    else this.fault = 'That class cannot be read. It may have been removed in another tab.';
  }

  /** A class that was made under another name opens for whoever knows what it is called. */
  async claim(title: string): Promise<void> {
    const plain = (text: string): string => text.trim().toLowerCase();
    const found = this.#others.filter((listing) => plain(listing.title) === plain(title));
    this.fault = found.length > 0 ? '' : `No class here is called "${title}".`;
    for (const { id } of found) await classStore.handOver(id, this.owner);
    await this.refresh();
  }

  /** False if it stays open, since its changes would be lost. */
  async close(): Promise<boolean> {
    await this.open?.kept.sync();
    const question =
      'This browser has not stored the class. Close it, and lose what is not in a file?';
    if (this.open?.kept.isAtRisk && !confirm(question)) return false;
    this.#leave();
    await this.refresh();
    return true;
  }

  async remove(): Promise<void> {
    const open = this.open!;
    try {
      await open.kept.sync();
      await classStore.remove(open.kept.id);
    } catch {
      if (!open.kept.isRefused) return void (open.fault = 'The browser did not remove the class.');
    }
    this.#leave();
    await this.refresh();
  }

  async take(given: Given[] | Promise<Given[]>): Promise<void> {
    const sorted = await Promise.resolve(given).then(sortGiven, () => []);
    if (sorted.length > 0) await this.#place(sorted);
    else this.#tell('There are no files in that, or they cannot be read.');
  }

  async takeGradebook(file: File): Promise<void> {
    await this.#place([await sortGradebook(file)]);
  }

  /** Grades the work as a new class. */
  async start(): Promise<void> {
    this.fault = '';
    try {
      const made = await this.grader.run(async (jobOf) => {
        const course = await this.choice.now();
        const title = this.title.trim() || this.suggestedTitle;
        const empty = withLessons(
          { ...emptyTable(course, []), title },
          course,
          this.choice.weights,
        );
        return { course, table: this.#named(await withWork(empty, this.work, jobOf(course))) };
      });
      if (!made) return;
      const { table, course } = made;
      const open = await this.#keep({ table, course: course.files }, course);
      open.news = `Graded ${plural(table.students.length, 'student')}.`;
      [this.work, this.title] = [[], ''];
    } catch (error) {
      this.fault = (error as Error).message;
    }
  }

  get suggestedTitle(): string {
    const { ticked, course } = this.choice;
    const unit = ticked[0]?.unit;
    if (ticked.length === 1) return ticked[0]!.title;
    return (ticked.every((it) => it.unit === unit) && unit) || (course?.title ?? '');
  }

  /** Merges the work into the class that is open. */
  async add(): Promise<void> {
    const { work } = this;
    this.work = [];
    await this.open!.grade(async (table, job) => this.#named(await withWork(table, work, job)));
  }

  async settleClash(answer: 'replace' | 'both' | 'kept'): Promise<void> {
    const { file, kept } = this.clash!;
    this.clash = null;
    if (answer === 'both') {
      const { table, course } = file.saved;
      const copy = { ...table, id: randomHex(8), title: `${table.title} (from the file)` };
      return void (await this.#keep({ table: copy, course }));
    }
    await this.show(kept);
    if (answer === 'kept' || !this.open) return;
    await this.open.kept.change(() => file.saved);
    await this.open.refresh();
  }

  #named(table: ClassTable): ClassTable {
    return this.gradebook ? withNamesFrom(table, this.gradebook.sheet) : table;
  }

  #tell(fault: string): void {
    (this.open ?? this).fault = fault;
  }

  #leave(): void {
    if (this.open) [this.open, this.work, this.gradebook] = [null, [], null];
    LAST_OPEN.delete(this.owner.id);
  }

  #open(stored: Stored, course?: CourseSource): OpenClass {
    LAST_OPEN.set(this.owner.id, stored.listing.id);
    this.fault = '';
    return (this.open = new OpenClass(new KeptClass(classStore, stored), this.grader, course));
  }

  async #keep(contents: SavedTable, course?: CourseSource): Promise<OpenClass> {
    const listing = listingOf(contents.table, { id: randomHex(8), owner: this.owner, revision: 0 });
    const open = this.#open({ listing, contents }, course);
    await open.refresh();
    return open;
  }

  async #openFile(file: Of<'class'>): Promise<void> {
    if (!(await this.close())) return;
    const kept = this.listings!.find(({ tableId }) => tableId === file.saved.table.id);
    if (kept) this.clash = { file, kept };
    else await this.#keep(file.saved);
  }

  async #place(all: Sorted[]): Promise<void> {
    const faults: string[] = [];
    const isClass = ({ kind }: Sorted): number => Number(kind === 'class');
    // The rest is for the class that comes with it.
    for (const each of all.toSorted((a, b) => isClass(b) - isClass(a))) {
      try {
        await this.#placeOne(each);
      } catch (error) {
        faults.push(`${each.name}: ${(error as Error).message}`);
      }
    }
    const has = (wanted: string): boolean => all.some(({ kind }) => kind === wanted);
    if (has('work') || has('gradebook')) this.open?.show({ kind: has('work') ? 'add' : 'send' });
    this.#tell(faults.join('\n'));
  }

  async #placeOne(each: Sorted): Promise<void> {
    switch (each.kind) {
      case 'fault':
        throw new InputError(each.message);
      case 'class':
        return this.#openFile(each);
      case 'course':
        if (!this.open) return this.choice.open(each.name, each.files);
        this.open.offer(each.name, await sourceOf(each.files));
        return this.open.show(null);
      case 'gradebook':
        this.gradebook = each;
        return void this.open?.edit((table) => withNamesFrom(table, each.sheet));
      case 'work':
        this.work = [...this.work, each];
    }
  }
}

const desks: Record<string, GradingDesk> = {};

/** The same one for the visit, so that a look at another page loses nothing. */
export function deskOf({ id, name }: Learner): GradingDesk {
  return (desks[`${id}/${name}`] ??= new GradingDesk({ id, name }));
}

addEventListener('beforeunload', (event) => {
  if (Object.values(desks).some(({ open }) => open?.kept.isAtRisk)) event.preventDefault();
});
