import type { Lesson } from '../course/lesson';
import { languageOf } from '../languages';
import type { Language } from '../languages/language';
import type { GraderMessage, GraderRequest, GraderTask } from './grader';

/** A Web Worker or a worker thread that runs `serveGrading`. */
export interface GraderWorker {
  send(request: GraderRequest): void;
  terminate(): void;
}

export type StartGrader = (receive: (message: GraderMessage) => void) => GraderWorker;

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
  #language: Language | null = null;
  #receive: (message: GraderMessage) => void = () => {};

  constructor(
    private readonly start: StartGrader,
    private readonly lesson: Lesson,
  ) {}

  /** Null if the worker did not survive the task. Rejects if no worker can be started. */
  async work(task: GraderTask): Promise<unknown> {
    const entry = task.kind === 'judge' ? task.source.entry : null;
    // A sandbox never gives back memory, and two full ones would be too much for Gradescope.
    if (entry && this.#language && this.#language !== languageOf(entry)) this.close();
    if (!this.#worker) {
      const worker = this.start((message) => this.#worker === worker && this.#receive(message));
      this.#worker = worker;
      this.#language = null;
      await this.#ask({ kind: 'lesson', lesson: this.lesson });
    }
    if (entry && !this.#language) {
      await this.#ask({ kind: 'load', entry });
      this.#language = languageOf(entry);
    }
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

  #ask(request: GraderRequest): Promise<unknown> {
    return new Promise((resolve, reject) => {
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
      this.#worker!.send(request);
    });
  }
}

export class Pool {
  readonly #workers: RestartingWorker[];
  readonly #idle: RestartingWorker[];
  readonly #waiting: ((worker: RestartingWorker) => void)[] = [];
  #closed = false;

  constructor(start: StartGrader, lesson: Lesson, size: number, signal?: AbortSignal) {
    this.#workers = Array.from(
      { length: Math.min(size, MAX_WORKERS) },
      () => new RestartingWorker(start, lesson),
    );
    this.#idle = [...this.#workers];
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => this.close());
  }

  /** Tasks start in the order that they are asked for. Null if the task killed its worker. */
  async work<Result>(task: GraderTask): Promise<Result | null> {
    const worker =
      this.#idle.pop() ?? (await new Promise<RestartingWorker>((take) => this.#waiting.push(take)));
    const result = this.#closed ? null : await worker.work(task);
    if (this.#closed) throw new Error('Grading was cancelled.');
    const next = this.#waiting.shift();
    if (next) next(worker);
    else this.#idle.push(worker);
    return result as Result | null;
  }

  close(): void {
    this.#closed = true;
    for (const worker of this.#workers) worker.close();
  }
}
