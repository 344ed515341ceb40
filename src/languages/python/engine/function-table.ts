// A function table takes only what a WebAssembly module exports, so each change needs a small one.
import { CONTAINERS, type CPython } from './exports';

export type CFunction = (a: number, b: number, c: number) => number;

function moduleOf(...sections: number[][]): WebAssembly.Module {
  const bytes = sections.flatMap(([id, ...contents]) => [id!, contents.length, ...contents]);
  return new WebAssembly.Module(Uint8Array.of(0x00, 0x61, 0x73, 0x6d, 1, 0, 0, 0, ...bytes));
}

const [TYPES, IMPORTS, FUNCTIONS, EXPORTS, CODE] = [1, 2, 3, 7, 10];
const [I32, M, F, S] = [0x7f, 0x6d, 0x66, 0x73];

/** `(func (export "f") (import "m" "f") (param i32 i32 i32) (result i32))` */
const PASS_ON = moduleOf(
  [TYPES, 1, 0x60, 3, I32, I32, I32, 1, I32],
  [IMPORTS, 1, 1, M, 1, F, 0, 0],
  [EXPORTS, 1, 1, F, 0, 0],
);

/** `global.get 0, i32.const 48, OPERATION, global.set 0` */
const moveStack = (operation: number): number[] => [0x23, 0, 0x41, 48, operation, 0x24, 0];
const [ADD, SUBTRACT] = [0x6a, 0x6b];
/** `local.get 0, call 0` stands between the two. */
const BODY = [0, ...moveStack(SUBTRACT), 0x20, 0, 0x10, 0, ...moveStack(ADD), 0x0b];

/** Calls the import "f" with the stack pointer, the import "s", 48 bytes further down. */
const TAKE_STACK = moduleOf(
  [TYPES, 1, 0x60, 1, I32, 0],
  [IMPORTS, 2, 1, M, 1, F, 0, 0, 1, M, 1, S, 3, I32, 1],
  [FUNCTIONS, 1, 0],
  [EXPORTS, 1, 1, F, 0, 1],
  [CODE, 1, BODY.length, ...BODY],
);

const TP_DEALLOC = 52;

export function addFunction({ __indirect_function_table: table }: CPython, f: CFunction): void {
  table.grow(1, new WebAssembly.Instance(PASS_ON, { m: { f } }).exports.f);
}

/**
 * CPython frees a long chain of objects in parts, once it sees that C's stack is getting full. In
 * WebAssembly, freeing a container takes none of that stack and only the host's, which would overflow.
 */
export function makeFreeingTakeStack(c: CPython): void {
  const table = c.__indirect_function_table;
  for (const type of CONTAINERS) {
    const at = c.PyType_GetSlot(c[type].value, TP_DEALLOC);
    const m = { f: table.get(at), s: c.__stack_pointer };
    table.set(at, new WebAssembly.Instance(TAKE_STACK, { m }).exports.f);
  }
}
