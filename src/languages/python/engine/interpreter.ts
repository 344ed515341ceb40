import type { PythonFiles } from '../../language';
import listed from '../modules.json' with { type: 'json' };
import type { CPython, Pointer } from './exports';
import { addFunction, makeFreeingTakeStack, type CFunction } from './function-table';
import { Heap } from './heap';
import { Library } from './library';
import { sealedImports } from './seal';
import { Values } from './values';

/** Whoever is using the interpreter. Throwing from any method ends the call into Python at once. */
export interface Listener {
  /** The program has come to this site. */
  reach(site: number): void;
  /** A call starts, goes on after a `yield`, or stops. `code` is the `id` of its code object. */
  enter(code: number): void;
  resume(code: number): void;
  leave(code: number): void;
  /** Any other request, by its number. */
  ask(request: number, args: unknown[]): unknown;
  pulse(): void;
  now(): number;
  randomByte(): number;
  outOfMemory(): void;
}

const nothing = (): void => {};

export const NOBODY: Listener = {
  reach: nothing,
  enter: nothing,
  resume: nothing,
  leave: nothing,
  ask: nothing,
  pulse: nothing,
  now: () => 0,
  randomByte: () => 0,
  outOfMemory: nothing,
};

/** Our own Python code raised an exception. */
class GuestError extends Error {}

const SETTINGS = {
  site_import: 0,
  use_hash_seed: 1,
  hash_seed: 0,
  utf8_mode: 1,
  install_signal_handlers: 0,
  module_search_paths_set: 1,
  pathconfig_warnings: 0,
};

/** CPython needs these before it can import from anywhere else. */
const FROZEN = ['encodings', 'encodings.aliases', 'encodings.utf_8'];
/** C's flag for a function that takes its arguments as an array. */
const METH_FASTCALL = 0x80;
const RESULT_DEPTH = 110;

type Builtin = (args: Pointer, count: number) => Pointer;

/** CPython, with nothing around it but the imports in seal.ts. */
export class Interpreter {
  listener = NOBODY;
  heap!: Heap;
  #c!: CPython;
  #values!: Values;
  #lenient = 0;
  readonly #library: Library;
  /** Each is imported once, before any copy is made. A program's own file may take its name. */
  readonly #modules: Record<string, Pointer> = {};
  /** The functions of the module `_dory`. They are the last in the function table. */
  readonly #builtins: Record<string, Builtin> = {
    reach: (args) => (
      this.listener.reach(this.#c.PyLong_AsLong(this.#word(args))),
      this.#values.none
    ),
    enter: (args) => (this.listener.enter(this.#word(args)), this.#values.none),
    resume: (args) => (this.listener.resume(this.#word(args)), this.#values.none),
    leave: (args) => (this.listener.leave(this.#word(args)), this.#values.none),
    ask: (args, count) => {
      const [request, ...rest] = this.#read(args, count);
      return this.#values.toPython(this.listener.ask(request as number, rest));
    },
    library: (args) => this.#values.toPython(this.#library.find(String(this.#read(args, 1)))),
  };

  private constructor(private readonly files: PythonFiles) {
    this.#library = new Library(files.library);
  }

  static async start(files: PythonFiles): Promise<Interpreter> {
    const python = new Interpreter(files);
    await python.renew();
    python.#boot();
    return python;
  }

  /** A memory never shrinks, so this takes a new one. Restore a copy into it. */
  async renew(): Promise<void> {
    const functions = new Map<Pointer, CFunction>();
    const imports = sealedImports(this.files.wasm, {
      heap: () => this.heap,
      callC: (target, a, b, c) => {
        let found = functions.get(target);
        if (!found) functions.set(target, (found = this.#c.__indirect_function_table.get(target)));
        return found!(a, b, c);
      },
      pulse: () => this.listener.pulse(),
      now: () => this.listener.now(),
      randomByte: () => this.listener.randomByte(),
      outOfMemory: () => this.listener.outOfMemory(),
    });
    const { exports } = await WebAssembly.instantiate(this.files.wasm, imports);
    const c = (this.#c = exports as unknown as CPython);
    for (const builtin of Object.values(this.#builtins))
      addFunction(c, (_, args, count) => builtin(args, count));
    this.heap = new Heap(c);
    c.emscripten_stack_init();
    c.__wasm_call_ctors();
    makeFreeingTakeStack(c);
    this.#lenient ||= this.heap.put('replace');
    this.#values = new Values(c, this.heap, this.#lenient);
  }

  /** Calls a function of one of our Python modules. What it leaves behind goes with `restore`. */
  call<Result>(module: string, name: string, ...args: unknown[]): Result {
    const [c, { heap }, values] = [this.#c, this, this.#values];
    const owner = (this.#modules[module] ??= c.PyImport_ImportModule(heap.put(module)));
    const target = owner && c.PyObject_GetAttrString(owner, heap.put(name));
    const result = target && c.PyObject_CallObject(target, c.PyList_AsTuple(values.toPython(args)));
    if (result) return values.fromPython(result, RESULT_DEPTH) as Result;
    const error = c.PyErr_GetRaisedException();
    throw new GuestError(`${module}.${name}: ${values.fromPython(c.PyObject_Repr(error), 0)}`);
  }

  /** Past this much of C's stack, Python raises RecursionError. */
  limitStack(bytes: number): void {
    const c = this.#c;
    const end = c.emscripten_stack_get_base() - bytes;
    c.PyUnstable_ThreadState_SetStackProtection(c.PyThreadState_Get(), end, bytes);
  }

  #boot(): void {
    const [c, { heap }] = [this.#c, this];
    const set = (variable: { value: Pointer }, value: number): number =>
      (heap.words[variable.value / 4] = value);
    set(c.PyImport_Inittab, heap.putWords(this.#nativeModules()));
    const frozen = FROZEN.flatMap((name) => {
      const [code, isPackage] = this.#library.find(name)!;
      return [heap.put(name), heap.put(code), code.length, Number(isPackage)];
    });
    set(c.PyImport_FrozenModules, heap.putWords([...frozen, 0, 0, 0, 0]));
    set(c.Py_EMSCRIPTEN_SIGNAL_HANDLING, 1);

    const config = c.PyInitConfig_Create();
    for (const [name, value] of Object.entries(SETTINGS))
      c.PyInitConfig_SetInt(config, heap.put(name), BigInt(value));
    if (c.Py_InitializeFromInitConfig(config)) throw new GuestError('Python did not start.');

    const module = c.PyImport_AddModule(heap.put('_dory'));
    const names = Object.keys(this.#builtins);
    const first = c.__indirect_function_table.length - names.length;
    for (const [index, name] of names.entries()) {
      const definition = heap.putWords([heap.put(name), first + index, METH_FASTCALL, 0]);
      c.PyModule_AddObjectRef(module, heap.put(name), c.PyCFunction_NewEx(definition, 0, 0));
    }
    if (c.PyRun_SimpleString(heap.put(this.#library.find('dory.importer')![0])))
      throw new GuestError('Python could not find its library.');
  }

  /** CPython's table of the modules written in C, without those that are not listed. */
  #nativeModules(): number[] {
    const kept = [];
    for (let at = this.#word(this.#c.PyImport_Inittab.value); this.#word(at); at += 8) {
      const name = this.#word(at);
      if (listed.native.includes(this.heap.textAt(name))) kept.push(name, this.#word(at + 4));
    }
    return [...kept, 0, 0];
  }

  #word(at: Pointer): number {
    return this.heap.words[at >> 2]!;
  }

  #read(args: Pointer, count: number): unknown[] {
    const values = [];
    for (let index = 0; index < count; index++)
      values.push(this.#values.fromPython(this.#word(args + 4 * index), 0));
    return values;
  }
}
