import { WORKERS } from '../../browser/graders';
import { withTools } from '../../browser/tools';
import { CLASS_LIMITS } from '../../grading/download/entries';
import { readClassZip } from '../../grading/download/read-class';
import type { GradedClass } from '../../grading/grade-class';
import { gradeDownload } from '../../grading/grade-download';
import { gradeColumns } from '../../grading/gradebook/fill';
import type { Outputs } from '../../grading/outputs';
import { InputError } from '../../maze/input-error';
import { readCourseZip } from '../studio/course-files';
import { CourseChoice, type ChosenLesson } from './course-choice.svelte';

const MAX_SHEET_BYTES = 20_000_000;

async function bytesOf(file: File, most: number): Promise<Uint8Array> {
  if (file.size > most) throw new InputError(`It is over the limit of ${most / 1e6} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

interface Result {
  graded: GradedClass;
  outputs: Outputs;
}

/** What a teacher has laid out on the grading page, and what has come of it. Nothing is stored. */
export class GradingDesk {
  readonly choice = new CourseChoice();
  download = $state.raw<File | null>(null);
  gradebook = $state.raw<{ name: string; sheet: Uint8Array; columns: string[] } | null>(null);
  /** Empty leaves the choice to the grader. */
  column = $state('');
  latePenalty = $state(0);
  due = $state('');
  fault = $state('');
  progress = $state.raw<{ done: number; total: number } | null>(null);
  #finished = $state.raw<{ from: unknown[]; result: Result } | null>(null);
  #controller = new AbortController();

  /** Null as soon as anything that it came from is changed. */
  get result(): Result | null {
    const now = this.#laidOut;
    return this.#finished?.from.every((each, index) => each === now[index])
      ? this.#finished.result
      : null;
  }

  get #laidOut(): unknown[] {
    const { choice, download, gradebook, column, latePenalty, due } = this;
    return [choice.course, choice.lessonId, download, gradebook, column, latePenalty, due];
  }

  /** Tells a gradebook, a course and a class's download apart by what they hold. */
  async take(files: File[]): Promise<void> {
    this.fault = '';
    for (const file of files) {
      try {
        await this.#take(file);
      } catch (error) {
        this.fault = `${file.name}: ${(error as Error).message}`;
      }
    }
  }

  async grade(): Promise<void> {
    const { signal } = (this.#controller = new AbortController());
    [this.fault, this.#finished, this.progress] = ['', null, { done: 0, total: 0 }];
    try {
      const chosen = await this.choice.now();
      const from = this.#laidOut;
      const result = await this.#grade(chosen, signal);
      if (!signal.aborted) this.#finished = { from, result };
    } catch (error) {
      if (!signal.aborted) this.fault = (error as Error).message;
    }
    if (!signal.aborted) this.progress = null;
  }

  cancel(): void {
    this.#controller.abort();
    this.progress = null;
  }

  async #take(file: File): Promise<void> {
    if (!/\.zip$/i.test(file.name)) {
      if (!/\.(csv|tsv|txt|xlsx?)$/i.test(file.name))
        throw new InputError('Give the download as one zip, and the gradebook as a CSV file.');
      const sheet = await bytesOf(file, MAX_SHEET_BYTES);
      this.gradebook = { name: file.name, sheet, columns: gradeColumns(sheet) };
      this.column = '';
      return;
    }
    const course = await readCourseZip(file).catch(() => null);
    if (course) await this.choice.open(file.name, course);
    else this.download = file;
  }

  async #grade(chosen: ChosenLesson, signal: AbortSignal): Promise<Result> {
    const { gradebook, column, latePenalty, due } = this;
    const zip = await bytesOf(this.download!, CLASS_LIMITS.bytes);
    return gradeDownload({
      ...WORKERS,
      ...{ latePenalty, due, signal },
      ...chosen,
      gradebook: gradebook ? { sheet: gradebook.sheet, column: column || undefined } : undefined,
      readClass: (answer, id) => readClassZip(zip, answer, id),
      withTools: (use) => withTools(use, signal),
      onProgress: (done, total) => (this.progress = { done, total }),
    });
  }
}

/** One for the visit, so that a look at another page loses nothing. */
export const desk = new GradingDesk();
