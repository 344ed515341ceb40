import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type EmscriptenModuleLoaderOptions,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import type { AbilityResult } from '../../../program/ability';
import { explainThrown } from '../advice/thrown';
import { createConsole } from './guest/console';
import { LAZY_PARTS } from './guest/lazy';
import { startProgram } from './guest/runtime';
import { seedGlobals } from './guest/seeded-globals';
import { addStandardGlobals } from './guest/standard-globals';
import { Host } from './host';
import type { RunJob } from '../../../program/job';
import { EngineMemory, type Snapshot } from './memory';
import { newQuickFunction } from './quick-calls';
import { inUtc } from './time-zone';

/** With more, the host's own stack overflows before QuickJS notices. */
const STACK_BYTES = 128 * 1024;

function lazily([name, part]: [string, unknown]): string {
  return `${name}: ((run, made) => () => made ??= run(${JSON.stringify(`(${part})`)}))(eval)`;
}

/** Prepares what every run shares, and gives the function that starts one. */
const START = `(() => {
  const lazy = { ${Object.entries(LAZY_PARTS).map(lazily).join(', ')} };
  (${addStandardGlobals})(lazy);
  return (host, program, json) => {
    const config = JSON.parse(json);
    (${seedGlobals})(config.seed);
    return (${startProgram})(host, program, config, lazy, ${createConsole});
  };
})()`;

function fromGuest(context: QuickJSContext, handle: QuickJSHandle): unknown {
  const type = context.typeof(handle);
  if (type === 'number') return context.getNumber(handle);
  if (type === 'string') return context.getString(handle);
  if (type === 'boolean') return context.dump(handle);
  return type === 'undefined' ? undefined : {};
}

function toGuest(context: QuickJSContext, value: AbilityResult | null): QuickJSHandle {
  if (typeof value === 'number') return context.newNumber(value);
  if (typeof value === 'string') return context.newString(value);
  if (typeof value === 'boolean') return value ? context.true : context.false;
  // Parsing a list as a literal is far quicker than making a handle for each of its parts.
  if (value) return context.evalCode(JSON.stringify(value), 'answer', { type: 'global' }).unwrap();
  return value === null ? context.null : context.undefined;
}

/**
 * QuickJS with the guest's runtime compiled. Each run starts from a copy of its memory, which is
 * quicker than a new runtime and leaves as little behind. So no handle here needs disposing of.
 */
class Engine {
  readonly #context: QuickJSContext;
  readonly #answer: QuickJSHandle;
  readonly #start: QuickJSHandle;
  readonly #blank: Snapshot;
  #loaded: { code: string; program: QuickJSHandle; snapshot: Snapshot } | null = null;
  #host: Host | null = null;

  constructor(
    quickjs: QuickJSWASMModule,
    private readonly memory: EngineMemory,
  ) {
    const runtime = quickjs.newRuntime();
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.#host !== null && this.#watchedHost().poll());
    const context = (this.#context = runtime.newContext());
    this.#answer = newQuickFunction(context, (handles) => {
      // The request, site and step count always come first, and are always numbers.
      const values = handles.map((handle, index) =>
        index < 3 ? context.getNumber(handle) : fromGuest(context, handle),
      );
      return toGuest(context, this.#watchedHost().answer(values));
    });
    this.#start = context.evalCode(START, 'sandbox', { strict: true }).unwrap();
    this.#blank = memory.snapshot();
  }

  execute(host: Host, code: string): void {
    this.#host = host;
    const context = this.#context;
    const program = this.#load(code);
    if (!program) return;
    const config = context.newString(JSON.stringify(host.guestConfig));
    const finish = this.#valueOf(
      context.callFunction(this.#start, context.undefined, this.#answer, program, config),
    );
    while (finish && !host.poll() && context.runtime.hasPendingJob())
      context.runtime.executePendingJobs(100);
    if (finish && !host.recorder.halt)
      this.#valueOf(context.callFunction(finish, context.undefined));
  }

  /** Check runs one program on many mazes, so the program is compiled only once. */
  #load(code: string): QuickJSHandle | null {
    if (this.#loaded?.code === code) {
      this.memory.restore(this.#loaded.snapshot);
      return this.#loaded.program;
    }
    this.memory.wipe();
    this.memory.restore(this.#blank);
    const program = this.#valueOf(this.#context.evalCode(code, 'program', { type: 'global' }));
    this.#loaded = program && { code, program, snapshot: this.memory.snapshot() };
    return program;
  }

  #watchedHost(): Host {
    if (this.memory.exhausted) this.#host!.recorder.exceed('memory');
    return this.#host!;
  }

  /** An error that gets this far ended the run, or kept it from starting. */
  #valueOf(result: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle | null {
    if (!result.error) return result.value;
    const { recorder } = this.#watchedHost();
    if (recorder.halt) return null;
    const { name = '', message = '' } = (this.#context.dump(result.error) ?? {}) as Partial<Error>;
    recorder.end(explainThrown(name, message));
    return null;
  }
}

async function boot(wasm: WebAssembly.Module, memory: EngineMemory): Promise<Engine> {
  const emscriptenModule: EmscriptenModuleLoaderOptions & { printErr(): void } = {
    wasmMemory: memory,
    // An abort is thrown as well as printed, and the run deals with it.
    printErr() {},
    instantiateWasm: async (imports, onSuccess) => {
      const instance = await WebAssembly.instantiate(wasm, inUtc(imports, memory));
      onSuccess(instance);
      return instance.exports;
    },
  };
  const options = { wasmMemory: memory, emscriptenModule };
  return new Engine(await newQuickJSWASMModuleFromVariant(newVariant(variant, options)), memory);
}

/**
 * Runs programs in QuickJS, each in a fresh world that holds nothing but the language. QuickJS
 * starts at once, so that it can do so while the first program is being compiled.
 */
export async function startSandbox(wasm: WebAssembly.Module): Promise<RunJob> {
  let memory = new EngineMemory();
  let idle: Engine | null = await boot(wasm, memory);
  let lastCode = '';
  return async (job, report) => {
    // A memory never shrinks, and one that is dropped is freed only some time later. So a program
    // that has grown it keeps it for all its runs, and the next program gets a small one.
    if (memory.hasGrown && job.code !== lastCode) {
      memory = new EngineMemory();
      idle = null;
    }
    lastCode = job.code;
    memory.exhausted = false;
    const engine = idle ?? (await boot(wasm, memory));
    idle = null;
    const host = new Host(job, report);
    try {
      engine.execute(host, job.code);
      idle = engine;
    } catch (error) {
      memory.wipe();
      // QuickJS may abort when it has no memory left, and a built-in that walks a very deep value
      // overflows the host's stack.
      if (memory.exhausted) host.recorder.exceed('memory');
      else if (error instanceof RangeError) host.recorder.exceed('nestedCalls');
      else if (!host.recorder.halt) throw error;
    }
    return host.finish();
  };
}
