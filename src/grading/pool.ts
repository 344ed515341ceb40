import type { Lesson } from '../course/lesson';
import { languageOf } from '../languages';
import type { Language } from '../languages/language';
import { entriesRunFor } from './files-run';
import type { GraderMessage, GraderRequest, GraderTask } from './grader';

/** A Web Worker or a worker thread that runs `serveGrading`. */
export interface GraderWorker {
  send(request: GraderRequest): void;
  terminate(): void;
}

export type StartGrader = (receive: (message: GraderMessage) => void) => GraderWorker;

export interface JudgingOptions {
  startGrader: StartGrader;
  workers: number;
  signal?: AbortSignal;
  onProgress?(done: number, total: number): void;
}

/** Each worker has its own compilers and sandboxes, which can take some hundreds of megabytes. */
const MAX_WORKERS = 4;

/** How long a worker may be silent. A first try that is given up too soon is only made again. */
function patienceFor(request: GraderRequest): number {
  if (request.kind !== 'judge') return 300_000;
  return request.careful ? 30_000 : 5000;
}

/** One worker, replaced whenever it dies, falls silent or changes language. */
class RestartingWorker {
  #worker: GraderWorker | null = null;
  #languages = new Set<Language>();
  #lesson?: Lesson;
  #receive: (message: GraderMessage) => void = () => {};

  constructor(private readonly start: StartGrader) {}

  /** Null if the worker did not survive the task. Rejects if no worker can be started. */
  async work(task: GraderTask, lesson?: Lesson): Promise<unknown> {
    if (task.kind === 'load') return this.#load(task.entries);
    await this.#load(task.kind === 'judge' ? entriesRunFor(lesson!, task.source.entry) : []);
    if (lesson && lesson !== this.#lesson) await this.#ask({ kind: 'lesson', lesson });
    this.#lesson = lesson ?? this.#lesson;
    const result = await this.#ask(task).catch(() => null);
    // What the failed try still holds must not add to the memory of the next one.
    if (result === null) this.close();
    return result;
  }

  close(): void {
    this.#receive({ kind: 'failed', message: 'Grading was cancelled.' });
    this.#worker?.terminate();
    this.#worker = null;
  }

  async #load(entries: string[]): Promise<void> {
    const needed = entries.map(languageOf);
    const isNew = needed.some((language) => !this.#languages.has(language));
    // A sandbox never gives back memory, and two full ones would be too much for Gradescope.
    if (isNew && [...this.#languages].some((language) => !needed.includes(language))) this.close();
    if (!this.#worker) {
      const worker = this.start((message) => this.#worker === worker && this.#receive(message));
      [this.#worker, this.#lesson] = [worker, undefined];
      this.#languages.clear();
    } else if (!isNew) return;
    await this.#ask({ kind: 'load', entries });
    for (const language of needed) this.#languages.add(language);
  }

  #ask(request: GraderRequest): Promise<unknown> {
    return new Promise((resolve, reject) => {
      if (!this.#worker) return reject(new Error('Grading was cancelled.'));
      let silence: ReturnType<typeof setTimeout>;
      this.#receive = (message) => {
        clearTimeout(silence);
        if (message.kind === 'alive') {
          const silent = { kind: 'failed', message: 'The grader stopped answering.' } as const;
          silence = setTimeout(() => this.#receive(silent), patienceFor(request));
          return;
        }
        this.#receive = () => {};
        if (message.kind === 'done') return resolve(message.result);
        this.close();
        reject(new Error(message.message));
      };
      this.#receive({ kind: 'alive' });
      this.#worker.send(request);
    });
  }
}

/** Workers that serve any number of lessons. */
export class Pool {
  readonly #workers: RestartingWorker[];
  readonly #idle: RestartingWorker[];
  readonly #waiting: ((worker: RestartingWorker) => void)[] = [];
  #closed = false;

  constructor({ startGrader, workers, signal }: JudgingOptions) {
    this.#workers = Array.from(
      { length: Math.min(workers, MAX_WORKERS) },
      () => new RestartingWorker(startGrader),
    );
    this.#idle = [...this.#workers];
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => this.close());
  }

  /** Tasks start in the order that they are asked for. Null if the task killed its worker. */
  async work<Result>(task: GraderTask, lesson?: Lesson): Promise<Result | null> {
    const worker =
      this.#idle.pop() ?? (await new Promise<RestartingWorker>((take) => this.#waiting.push(take)));
    this.throwIfClosed();
    const result = await worker.work(task, lesson);
    this.throwIfClosed();
    const next = this.#waiting.shift();
    if (next) next(worker);
    else this.#idle.push(worker);
    return result as Result | null;
  }

  /** Has up to `count` of the idle workers load the language of this file. */
  async warm(entry: string, count: number): Promise<void> {
    const length = Math.min(count, this.#idle.length);
    await Promise.all(Array.from({ length }, () => this.work({ kind: 'load', entries: [entry] })));
  }

  throwIfClosed(): void {
    if (this.#closed) throw new Error('Grading was cancelled.');
  }

  close(): void {
    this.#closed = true;
    for (const worker of this.#workers) worker.close();
  }
}
