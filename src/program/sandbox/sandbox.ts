import variant from '@jitl/quickjs-wasmfile-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  Scope,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import type { AbilityResult } from '../abilities';
import { LIMITS } from '../limits';
import type { Recording } from '../trace';
import { startProgram } from './guest/runtime';
import { seedGlobals } from './guest/seeded-globals';
import { showValue } from './guest/show-value';
import { createTrampoline } from './guest/trampoline';
import { Host } from './host';
import type { Job, Outcome } from './job';

const PAGE_BYTES = 65_536;
const INITIAL_BYTES = 16 * 1024 * 1024;
/** With more, the host's own stack overflows before QuickJS notices. */
const STACK_BYTES = 128 * 1024;

/** WebAssembly memory with a cap, which remembers whether it last had to say no. */
class CappedMemory extends WebAssembly.Memory {
  exhausted = false;

  constructor() {
    super({ initial: INITIAL_BYTES / PAGE_BYTES, maximum: LIMITS.memoryBytes / PAGE_BYTES });
  }

  override grow(pages: number): number {
    this.exhausted = true;
    const before = super.grow(pages);
    this.exhausted = false;
    return before;
  }
}

function lazily(part: (...args: never[]) => unknown): string {
  return `((run, made) => () => made ??= run(${JSON.stringify(`(${part})`)}))(eval)`;
}

const START = `((host, program, json) => {
  const config = JSON.parse(json);
  (${seedGlobals})(config.seed);
  const lazy = { showValue: ${lazily(showValue)}, createTrampoline: ${lazily(createTrampoline)} };
  return (${startProgram})(host, program, config, lazy);
})`;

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
  return value === null ? context.null : context.undefined;
}

function execute(quickjs: QuickJSWASMModule, memory: CappedMemory, host: Host, code: string): void {
  Scope.withScope((scope) => {
    const runtime = scope.manage(quickjs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => {
      if (memory.exhausted) host.recorder.exceed('memory');
      return host.poll();
    });
    const context = scope.manage(runtime.newContext());
    const answer = context.newFunction('host', (...handles) => {
      if (memory.exhausted) host.recorder.exceed('memory');
      // The request, site and step count always come first, and are always numbers.
      const values = handles
        .slice(0, 6)
        .map((handle, index) =>
          index < 3 ? context.getNumber(handle) : fromGuest(context, handle),
        );
      return toGuest(context, host.answer(values));
    });
    scope.manage(answer);

    /** An error that gets this far ended the run, or kept it from starting. */
    const attempt = (result: ReturnType<QuickJSContext['evalCode']>): QuickJSHandle | null => {
      scope.manage(result);
      if (!result.error) return result.value;
      if (memory.exhausted) host.recorder.exceed('memory');
      if (host.recorder.halt) return null;
      const { name, message } = (context.dump(result.error) ?? {}) as Partial<Error>;
      host.recorder.end({ kind: 'thrown', thrown: { name: name ?? '', message: message ?? '' } });
      return null;
    };

    const start = attempt(context.evalCode(START, 'sandbox', { strict: true }));
    const program = attempt(context.evalCode(code, 'program', { type: 'global' }));
    if (!start || !program) return;
    const config = scope.manage(context.newString(JSON.stringify(host.guestConfig)));
    const finish = attempt(context.callFunction(start, context.undefined, answer, program, config));
    while (finish && !host.poll() && runtime.hasPendingJob())
      runtime.executePendingJobs(100).dispose();
    if (finish && !host.recorder.halt) attempt(context.callFunction(finish, context.undefined));
  });
}

/** Runs programs in QuickJS, each in a fresh runtime that holds nothing but the language. */
export class Sandbox {
  readonly #wasm: WebAssembly.Module;
  #engine: { quickjs: QuickJSWASMModule; memory: CappedMemory } | null = null;

  constructor(wasm: WebAssembly.Module) {
    this.#wasm = wasm;
  }

  async run(job: Job, report: (part: Recording) => void): Promise<Outcome> {
    const { quickjs, memory } = this.#engine ?? (await this.#boot());
    this.#engine = null;
    const host = new Host(job, report);
    try {
      execute(quickjs, memory, host, job.code);
      // WebAssembly memory never shrinks, so an engine that has grown is not kept.
      const intact = !memory.exhausted && memory.buffer.byteLength === INITIAL_BYTES;
      if (intact) this.#engine = { quickjs, memory };
    } catch (error) {
      // QuickJS aborts if it cannot tidy up after running out of memory, and a built-in that walks
      // a very deep value overflows the host's stack.
      if (memory.exhausted) host.recorder.exceed('memory');
      else if (error instanceof RangeError) host.recorder.exceed('nestedCalls');
      else if (!host.recorder.halt) throw error;
    }
    return host.finish();
  }

  async #boot(): Promise<{ quickjs: QuickJSWASMModule; memory: CappedMemory }> {
    const memory = new CappedMemory();
    // An abort is thrown as well as printed, and `run` deals with it.
    const emscriptenModule = { wasmMemory: memory, printErr(): void {} };
    const options = { wasmModule: this.#wasm, wasmMemory: memory, emscriptenModule };
    return { quickjs: await newQuickJSWASMModuleFromVariant(newVariant(variant, options)), memory };
  }
}
