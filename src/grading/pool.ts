import type { Lesson } from '../course/lesson';
import type { GraderMessage, GraderRequest, GraderTask } from './grader';

/** A Web Worker or a worker thread that runs `serveGrading`. */
export interface GraderWorker {
  send(request: GraderRequest): void;
  terminate(): void;
}

export type StartGrader = (receive: (message: GraderMessage) => void) => GraderWorker;

/** Each worker has its own esbuild and QuickJS, which take some hundreds of megabytes. */
const MAX_WORKERS = 4;

/** How long a worker may be silent. A first try that is given up too soon is only made again. */
function patienceFor(request: GraderRequest): number {
  if (request.kind !== 'judge') return 300_000;
  return request.careful ? 30_000 : 5000;
}

/** One worker, replaced whenever it dies or falls silent. */
class Seat {
  #worker: GraderWorker | null = null;
  #receive: (message: GraderMessage) => void = () => {};

  constructor(
    private readonly start: StartGrader,
    private readonly lesson: Lesson,
  ) {}

  /** Null if the worker did not survive the task. Rejects if no worker can be started. */
  async work(task: GraderTask): Promise<unknown> {
    if (!this.#worker) {
      const worker = this.start((message) => this.#worker === worker && this.#receive(message));
      this.#worker = worker;
      await this.#ask({ kind: 'lesson', lesson: this.lesson });
    }
    return this.#ask(task).catch(() => null);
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
  readonly #seats: Seat[];
  #closed = false;

  constructor(start: StartGrader, lesson: Lesson, size: number, signal?: AbortSignal) {
    this.#seats = Array.from(
      { length: Math.min(size, MAX_WORKERS) },
      () => new Seat(start, lesson),
    );
    signal?.throwIfAborted();
    signal?.addEventListener('abort', () => this.close());
  }

  /** Works through the tasks, and tells each result: null where the task killed its worker. */
  async work<Result>(
    tasks: GraderTask[],
    tell: (result: Result | null, index: number) => void,
  ): Promise<void> {
    const queue = tasks.entries();
    await Promise.all(
      this.#seats.map(async (seat) => {
        for (const [index, task] of queue) {
          const result = (await seat.work(task)) as Result | null;
          if (this.#closed) throw new Error('Grading was cancelled.');
          tell(result, index);
        }
      }),
    );
  }

  close(): void {
    this.#closed = true;
    for (const seat of this.#seats) seat.close();
  }
}
