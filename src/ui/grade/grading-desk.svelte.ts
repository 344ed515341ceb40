import { WORKERS } from '../../browser/graders';
import { withTools } from '../../browser/tools';
import { CLASS_LIMITS } from '../../grading/download/entries';
import { readClassZip } from '../../grading/download/read-class';
import {
  judgeDownload,
  resultsOf,
  type GradingChoices,
  type JudgedDownload,
  type Results,
} from '../../grading/grade-download';
import { readGradebook } from '../../grading/gradebook/gradebook';
import { InputError } from '../../maze/input-error';
import { readCourseZip } from '../studio/course-files';
import { CourseChoice, type ChosenLesson } from './course-choice.svelte';

const MAX_SHEET_BYTES = 20_000_000;

async function bytesOf(file: File, most: number): Promise<Uint8Array> {
  if (file.size > most) throw new InputError(`It is over the limit of ${most / 1e6} MB.`);
  return new Uint8Array(await file.arrayBuffer());
}

/** What a teacher has laid out on the grading page, and what has come of it. Nothing is stored. */
export class GradingDesk {
  readonly choice = new CourseChoice();
  download = $state.raw<File | null>(null);
  gradebook = $state.raw<{ name: string; sheet: Uint8Array; columns: string[] } | null>(null);
  /** Empty leaves the choice to the grader. */
  column = $state('');
  /** A number field that is empty gives null. */
  outOf = $state<number | null>(null);
  allowLower = $state(false);
  latePenalty = $state<number | null>(0);
  due = $state('');
  fault = $state('');
  progress = $state.raw<{ done: number; total: number } | null>(null);
  #finished = $state.raw<{ from: unknown[]; judged: JudgedDownload } | null>(null);
  #controller = new AbortController();

  /** The last runs, under the choices as they are now, or why those do not fit. */
  readonly results = $derived.by((): Results | InputError | null => {
    try {
      return this.#finished && resultsOf(this.#finished.judged, this.#choices());
    } catch (error) {
      if (error instanceof InputError) return error;
      throw error;
    }
  });

  /** The course, the lesson or the download is not what was run. */
  get isOutOfDate(): boolean {
    return this.#finished?.from.some((each, index) => each !== this.#toRun[index]) ?? false;
  }

  get #toRun(): unknown[] {
    return [this.choice.course, this.choice.lessonId, this.download];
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
      const from = this.#toRun;
      const judged = await this.#judge(chosen, signal);
      if (!signal.aborted) this.#finished = { from, judged };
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
      const columns = readGradebook(sheet).columns.map(({ header }) => header);
      this.gradebook = { name: file.name, sheet, columns };
      [this.column, this.outOf, this.allowLower] = ['', null, false];
      return;
    }
    const course = await readCourseZip(file).catch(() => null);
    if (course) await this.choice.open(file.name, course);
    else this.download = file;
  }

  #choices(): GradingChoices {
    const { column, outOf, allowLower, due } = this;
    const latePenalty = this.latePenalty ?? 0;
    if (latePenalty < 0 || latePenalty > 100)
      throw new InputError('Being late can cost from 0 to 100 points.');
    if (outOf !== null && outOf <= 0) throw new InputError('The maximum must be above 0.');
    const sheet = this.gradebook?.sheet;
    return { sheet, column, outOf: outOf ?? undefined, allowLower, latePenalty, due };
  }

  async #judge(chosen: ChosenLesson, signal: AbortSignal): Promise<JudgedDownload> {
    const choices = this.#choices();
    const zip = await bytesOf(this.download!, CLASS_LIMITS.bytes);
    return judgeDownload(
      {
        ...WORKERS,
        ...chosen,
        signal,
        readClass: (wanted) => readClassZip(zip, wanted),
        withTools: (use) => withTools(use, signal),
        onProgress: (done, total) => (this.progress = { done, total }),
      },
      choices,
    );
  }
}

/** One for the visit, so that a look at another page loses nothing. */
export const desk = new GradingDesk();
