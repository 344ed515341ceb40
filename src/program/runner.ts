import { diagnoseLimit } from './diagnose-limit';
import { explainError } from './explain-error';
import { explainLimit } from './explain-limit';
import type { Program } from './program';
import type { Halt, Job, Outcome, SandboxMessage, SandboxRequest, Setting } from './job';
import { joinRecordings, type Ending, type Recording, type Trace } from './trace';

/** A Web Worker or a worker thread that runs `serveJobs`. */
export interface SandboxWorker {
  send(request: SandboxRequest): void;
  terminate(): void;
}

export type StartWorker = (receive: (message: SandboxMessage) => void) => SandboxWorker;
export type Run = (program: Program, setting: Setting) => Promise<Trace>;

/** A live run reports ten times a second, so this much silence is one call that will not return. */
const MAX_SILENCE_MS = 5000;

function endingOf(halt: Halt, program: Program, setting: Setting, recording: Recording): Ending {
  const { sites, warnings, words } = program;
  const { file, line, column } = sites[recording.site] ?? sites[0]!;
  const place = { file, line, column };
  switch (halt.kind) {
    case 'thrown':
    case 'refused':
      return { kind: 'error', problem: explainError(halt, place, warnings) };
    case 'limit': {
      const diagnosis = diagnoseLimit({ limit: halt.limit, maze: setting.maze, recording, sites });
      const problem = explainLimit(diagnosis, setting.budget, words);
      return { ...halt, problem, stuckOn: diagnosis.stuck?.squares };
    }
    default:
      return halt;
  }
}

/** Runs one program at a time in a worker, and replaces the worker whenever it has to be ended. */
export class Runner {
  readonly #startWorker: StartWorker;
  #worker: SandboxWorker | null = null;
  #receive: ((message: SandboxMessage) => void) | null = null;

  constructor(startWorker: StartWorker) {
    this.#startWorker = startWorker;
  }

  get isRunning(): boolean {
    return this.#receive !== null;
  }

  readonly run: Run = async (program, setting) => {
    const { outcome, recording } = await this.execute(program, setting);
    return { ...recording, ending: endingOf(outcome.halt, program, setting, recording) };
  };

  /** Stops the run under way, if there is one, and starts this one. */
  execute(
    program: Program,
    setting: Setting & Pick<Job, 'inspect'>,
  ): Promise<{ outcome: Outcome; recording: Recording }> {
    this.stop();
    return new Promise((resolve, reject) => {
      const parts: Recording[] = [];
      let silence: ReturnType<typeof setTimeout> | undefined;
      this.#receive = (message) => {
        clearTimeout(silence);
        if (message.kind === 'progress') {
          parts.push(message.part);
          silence = setTimeout(
            () => this.#abandon({ kind: 'limit', limit: 'clock' }),
            MAX_SILENCE_MS,
          );
          return;
        }
        this.#receive = null;
        if (message.kind === 'done') {
          resolve({ outcome: message.outcome, recording: joinRecordings(parts) });
        } else {
          reject(new Error(message.message));
        }
      };
      const { code, sites, probes } = program;
      const counts = { siteCount: sites.length, probeCount: probes.length };
      this.#started().send({ ...setting, entry: sites[0]!.file, code, ...counts });
    });
  }

  /** Gets ready for a program with this entry file, ahead of its first run. */
  warm(entry: string): void {
    this.#started().send({ entry });
  }

  #started(): SandboxWorker {
    if (this.#worker) return this.#worker;
    const worker = this.#startWorker((message) => {
      // What a replaced worker still had on its way belongs to no run.
      if (this.#worker !== worker) return;
      if (message.kind === 'failed') this.#endWorker();
      this.#receive?.(message);
    });
    return (this.#worker = worker);
  }

  /** The run under way ends at once, with what it has reported so far. */
  stop(): void {
    if (this.#receive) this.#abandon({ kind: 'stopped' });
  }

  close(): void {
    this.stop();
    this.#endWorker();
  }

  #abandon(halt: Halt): void {
    this.#endWorker();
    this.#receive?.({ kind: 'done', outcome: { halt } });
  }

  #endWorker(): void {
    this.#worker?.terminate();
    this.#worker = null;
  }
}
