// All that CPython's WebAssembly can call. None of Pyodide's or Emscripten's JavaScript is loaded,
// so there is no file system, socket or JavaScript object behind any of it.
import type { Pointer } from './exports';
import type { Heap } from './heap';

/** What the imports that do anything ask of whoever runs the interpreter. */
export interface Surroundings {
  heap(): Heap;
  /** CPython calls its built-in functions through this. */
  callC(target: Pointer, a: number, b: number, c: number): number;
  /** Comes every so often from loops, and from long sums and searches inside C. */
  pulse(): void;
  /** Milliseconds since 1970, on a made-up clock. */
  now(): number;
  randomByte(): number;
  outOfMemory(): void;
}

/** The WebAssembly called an import that leads nowhere. */
export class SealedImport extends Error {}

/** WASI's numbers for errors. */
const [BAD_DESCRIPTOR, NO_SUCH_FILE] = [8, 44];
const DAY_MS = 86_400_000;

type Import = (...args: never[]) => unknown;

/** Converts between seconds and C's `struct tm`. The time zone is UTC. */
function calendar(heap: () => Heap): Record<string, Import> {
  const split = (seconds: bigint, at: Pointer): number => {
    const date = new Date(Number(seconds) * 1000);
    const year = date.getUTCFullYear();
    const time = [date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()];
    const day = [date.getUTCDate(), date.getUTCMonth(), year - 1900, date.getUTCDay()];
    const dayOfYear = Math.floor((date.getTime() - new Date(0).setUTCFullYear(year)) / DAY_MS);
    heap().words.set([...time, ...day, dayOfYear, 0, 0], at / 4);
    return 0;
  };
  const join = (at: Pointer): bigint => {
    const [second, minute, hour, day, month, year] = heap().words.subarray(at / 4);
    const seconds = BigInt(Date.UTC(year! + 1900, month!, day, hour, minute, second) / 1000 || 0);
    split(seconds, at);
    return seconds;
  };
  return {
    _localtime_js: split,
    _gmtime_js: split,
    _mktime_js: join,
    _timegm_js: join,
    _tzset_js(_offset: Pointer, _summer: Pointer, ...names: Pointer[]) {
      for (const at of names) heap().bytes.set(new TextEncoder().encode('UTC\0'), at);
    },
  };
}

function working(around: Surroundings): Record<string, Import> {
  const { heap, now } = around;
  const nanoseconds = (at: Pointer, milliseconds: number): number => {
    new DataView(heap().bytes.buffer).setBigInt64(at, BigInt(milliseconds) * 1_000_000n, true);
    return 0;
  };
  return {
    ...calendar(heap),
    _PyEM_TrampolineCall_JS: around.callC,
    _Py_CheckEmscriptenSignals_Helper: () => (around.pulse(), 0),
    emscripten_resize_heap(size: number) {
      const fits = heap().growTo(size >>> 0);
      if (!fits) around.outOfMemory();
      return fits;
    },
    emscripten_date_now: now,
    emscripten_get_now: now,
    clock_time_get: (_id: number, _precision: bigint, at: Pointer) => nanoseconds(at, now()),
    clock_res_get: (_id: number, at: Pointer) => nanoseconds(at, 1),
    random_get(at: Pointer, length: number) {
      const part = heap().bytes.subarray(at, at + length);
      for (const index of part.keys()) part[index] = around.randomByte();
      return 0;
    },
    environ_sizes_get(count: Pointer, size: Pointer) {
      heap().words[count / 4] = heap().words[size / 4] = 0;
      return 0;
    },
    environ_get: () => 0,
    __syscall_getcwd: (at: Pointer) => (heap().bytes.set([0x2f, 0], at), 2),
    _emscripten_get_progname: (at: Pointer) => void (heap().bytes[at] = 0),
    _Py_emscripten_runtime: () => 0,
    // Pyodide's table of JavaScript objects is made at the start, and stays empty.
    __hiwire_deduplicate_new: () => null,
  };
}

function deadEnd(name: string): Import {
  if (name.startsWith('__syscall_')) return () => -NO_SUCH_FILE;
  if (name.startsWith('fd_')) return () => BAD_DESCRIPTOR;
  return () => {
    throw new SealedImport(name);
  };
}

/** The function table holds only the module's own functions, these, and the module `_dory`'s. */
export function sealedImports(wasm: WebAssembly.Module, around: Surroundings): WebAssembly.Imports {
  const given = working(around);
  const imports: WebAssembly.Imports = {};
  for (const { module, name, kind } of WebAssembly.Module.imports(wasm)) {
    // The globals are addresses of graphics functions, and 0 is none.
    (imports[module] ??= {})[name] =
      kind === 'global'
        ? new WebAssembly.Global({ value: 'i32', mutable: true }, 0)
        : (given[name] ?? deadEnd(name));
  }
  return imports;
}
