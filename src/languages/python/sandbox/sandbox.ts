import { loadPythonFiles } from '#python-files';
import { ABILITIES, ABILITY_NAMES } from '../../../program/abilities';
import { missingFunction, returnedOf } from '../../../program/call';
import type { Job, Json, Outcome, RunJob, Snapshot } from '../../../program/job';
import { LIMITS } from '../../../program/limits';
import type { Cause } from '../../../program/problem';
import type { Recording } from '../../../program/trace';
import type { CompiledProgram } from '../compiled';
import type { HeapCopy } from '../engine/heap';
import { Interpreter, NOBODY } from '../engine/interpreter';
import { SealedImport } from '../engine/seal';
import listed from '../modules.json' with { type: 'json' };
import { snakeCase } from '../names';
import type { Code } from './calls';
import { Host, RunOver, SERVICES } from './host';

/**
 * It holds about 80 calls through C. With more, a browser's own stack overflows before CPython
 * notices. With less, CPython never finds room to free the rest of a long chain of objects.
 */
const C_STACK_BYTES = 52 * 1024;
/** Showing the variables takes a small part of this. */
const MAX_PULSES_AFTER_END = 1_000_000;

type FileLine = [file: string, line: number];

/** How `run`, in dory/runtime.py, says that the program ended. `trail` is outermost first. */
type End =
  | { kind: 'finished' | 'missing' }
  | { kind: 'returned'; value?: Json; shown: string; isTooLarge: boolean }
  | { kind: 'thrown'; trail: FileLine[]; message: string; cause: Cause | null }
  | { kind: 'memory' | 'recursion' | 'nestedCalls'; trail: FileLine[] };

interface Loaded {
  text: string;
  program: CompiledProgram;
  /** By the `id` of each code object. */
  codes: Map<number, Code>;
  copy: HeapCopy;
}

/** One job, from its fresh world to its outcome. */
class Run {
  readonly #host: Host;
  #snapshot: Snapshot | undefined;

  constructor(
    private readonly python: Interpreter,
    private readonly loaded: Loaded,
    private readonly job: Job,
    report: (part: Recording) => void,
  ) {
    const { program, codes } = loaded;
    const describe = (): void => this.#describe(this.#host.calls.depth);
    this.#host = new Host(job, program.rules, codes, report, describe);
  }

  execute(): Outcome {
    const { python, job } = this;
    const host = this.#host;
    const { recorder } = host;
    const { call } = job;
    python.heap.restore(this.loaded.copy);
    python.listener = host;
    try {
      const names = call && (call.name === null ? [] : [snakeCase(call.name), call.name]);
      this.#settle(python.call<End>('dory.runtime', 'run', job.seed, names, call?.args));
    } catch (error) {
      this.#breakOff(error);
      host.endLine();
    } finally {
      python.listener = NOBODY;
    }
    if (recorder.halt?.kind === 'limit') {
      recorder.endlessLoop = host.calls.endlessLoop();
      recorder.openCalls = host.calls.all.slice(0, host.calls.depth).map(({ site }) => site);
    }
    recorder.probes = [...host.passed].sort((a, b) => a - b);
    host.flush();
    return { halt: recorder.halt!, snapshot: this.#snapshot };
  }

  #settle(end: End): void {
    const { recorder, calls } = this.#host;
    let depth = 0;
    if ('trail' in end) {
      const { files } = this.loaded.program;
      const sites = end.trail.map(([file, line]) => files[file]?.lines[line] ?? 0);
      // A function that is called for its result has no top of the file below it.
      if (recorder.calledAt !== undefined && sites.length < calls.all.length)
        sites.unshift(calls.all[0]!.site);
      depth = Math.max(0, Math.min(sites.length, calls.all.length) - 1);
      for (const [at, site] of sites.slice(0, depth + 1).entries()) calls.all[at]!.site = site;
      const repeated = end.kind !== 'thrown' && end.kind !== 'memory' && calls.repeatedSite(depth);
      recorder.site = repeated || (sites.at(-1) ?? recorder.site);
    }
    this.#host.endLine();
    switch (end.kind) {
      case 'returned':
        recorder.returned = returnedOf(end.value, end.shown, end.isTooLarge);
        break;
      case 'missing': {
        const { name, args } = this.job.call!;
        recorder.end(
          missingFunction({ name: snakeCase(name ?? this.job.entry.split('.')[0]!), args }),
        );
        break;
      }
      case 'thrown':
        recorder.end({ kind: 'thrown', message: end.message, cause: end.cause ?? undefined });
        break;
      case 'memory':
      case 'recursion':
      case 'nestedCalls':
        recorder.exceed(end.kind);
    }
    recorder.end({ kind: 'finished' });
    this.#describe(depth);
  }

  /** Whatever state the interpreter is left in, the next run starts from a copy. */
  #breakOff(error: unknown): void {
    const { recorder } = this.#host;
    if (error instanceof RunOver) return;
    // The host's own stack is full: V8 throws the first, and Firefox the second.
    if (error instanceof RangeError || (error as Error).name === 'InternalError')
      return recorder.exceed('nestedCalls');
    const message =
      error instanceof SealedImport
        ? 'It tried to reach outside the maze. A program here has no files, network or other programs.'
        : 'Python itself stopped working. This can happen if a program changes Python’s own modules.';
    recorder.end({ kind: 'refused', message });
  }

  #describe(top: number): void {
    const { inspect } = this.job;
    if (!inspect) return;
    const { calls, stoppedBefore } = this.#host;
    const { rules, scopes } = this.loaded.program;
    const depth = Math.min(inspect.depth ?? top, top);
    const { site } = calls.all[depth]!;
    const { names, own } = scopes[rules[site]!.scope]!;
    let pulses = 0;
    const pulse = (): void => {
      if (++pulses > MAX_PULSES_AFTER_END) throw new RunOver();
    };
    this.python.listener = { ...NOBODY, pulse };
    const values = this.python.call<(string | null)[]>(
      'dory.runtime',
      'variables',
      top - depth,
      names,
      own,
    );
    const stack = calls.all
      .slice(0, top + 1)
      .map(({ call, site, step, previous }) => ({ call, site, step, previous }));
    this.#snapshot = { stoppedBefore, calls: stack, shown: { depth, site, values } };
  }
}

function abilitiesForGuest(): object[] {
  return ABILITY_NAMES.map((name) => ({ ...ABILITIES[name], name: snakeCase(name), run: null }));
}

/** Runs programs in CPython, each in a fresh world that holds nothing but the language. */
export async function startSandbox(): Promise<RunJob> {
  const python = await Interpreter.start(await loadPythonFiles());
  const modules = [...listed.standard, ...listed.robots];
  python.call('dory.runtime', 'prepare', SERVICES, abilitiesForGuest(), modules, LIMITS);
  const blank = python.heap.copy();
  let loaded: Loaded | null = null;

  /** Check runs one program on many mazes, so it and the modules that it imports are loaded once. */
  async function load(text: string): Promise<Loaded> {
    if (python.heap.hasGrown) await python.renew();
    python.heap.wipe();
    python.heap.restore(blank);
    const program = JSON.parse(text) as CompiledProgram;
    const { entry, files, imports } = program;
    const code = Object.fromEntries(Object.entries(files).map(([name, file]) => [name, file.code]));
    const found = python.call<[id: number, ...FileLine][]>(
      'dory.runtime',
      'load',
      entry,
      code,
      imports,
    );
    const codes = found.map(([id, file, line]): [number, Code] => [
      id,
      { recursion: files[file]!.recursion[line] ?? null, underWay: 0 },
    ]);
    python.limitStack(C_STACK_BYTES);
    return { text, program, codes: new Map(codes), copy: python.heap.copy() };
  }

  return async (job, report) => {
    if (loaded?.text !== job.code) {
      loaded = null;
      loaded = await load(job.code);
    }
    return new Run(python, loaded, job, report).execute();
  };
}
