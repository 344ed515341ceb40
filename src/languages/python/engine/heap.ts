import { LIMITS } from '../../../program/limits';
import type { CPython, Pointer } from './exports';

const PAGE_BYTES = 65_536;

/** The variables below the stack, and the heap above it. No call is open, so the stack is empty. */
export interface HeapCopy {
  variables: Uint8Array;
  heap: Uint8Array;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder('utf-8', { ignoreBOM: true });

/** The interpreter's whole memory: capped, and able to go back to an earlier state. */
export class Heap {
  bytes!: Uint8Array;
  words!: Int32Array;
  hasGrown = false;

  constructor(private readonly c: CPython) {
    this.#view();
  }

  /** Goes to the limit at once, so that what fits does not depend on how earlier runs grew it. */
  growTo(size: number): boolean {
    if (size > LIMITS.memoryBytes) return false;
    this.c.memory.grow((LIMITS.memoryBytes - this.bytes.length) / PAGE_BYTES);
    this.#view();
    return (this.hasGrown = true);
  }

  /** A copy in C's memory, with a 0 after it. */
  put(contents: string | Uint8Array): Pointer {
    const bytes = typeof contents === 'string' ? encoder.encode(contents) : contents;
    const at = this.c.malloc(bytes.length + 1);
    this.bytes.set(bytes, at);
    this.bytes[at + bytes.length] = 0;
    return at;
  }

  /** An array or a struct whose every part takes four bytes. */
  putWords(words: number[]): Pointer {
    return this.put(new Uint8Array(Int32Array.from(words).buffer));
  }

  textAt(at: Pointer, end = this.bytes.indexOf(0, at)): string {
    return decoder.decode(this.bytes.subarray(at, end));
  }

  copy(): HeapCopy {
    const { c, bytes } = this;
    return {
      variables: bytes.slice(0, c.emscripten_stack_get_end()),
      heap: bytes.slice(c.emscripten_stack_get_base(), c.sbrk(0)),
    };
  }

  /** Also after a run that was ended in mid-call. */
  restore({ variables, heap }: HeapCopy): void {
    const base = this.c.emscripten_stack_get_base();
    this.bytes.set(variables);
    this.bytes.set(heap, base);
    this.c._emscripten_stack_restore(base);
  }

  wipe(): void {
    this.bytes.fill(0);
  }

  #view(): void {
    this.bytes = new Uint8Array(this.c.memory.buffer);
    this.words = new Int32Array(this.c.memory.buffer);
  }
}
