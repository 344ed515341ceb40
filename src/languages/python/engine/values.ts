// Plain data, to and from Python's objects. None of a program's code runs on the way.
import type { CPython, Pointer } from './exports';
import type { Heap } from './heap';

/** Bits of a type's flags, which its subclasses have too. */
const IS = { int: 1 << 24, list: 1 << 25, tuple: 1 << 26, str: 1 << 28, dict: 1 << 29 };

/** Stands for an object that is not plain data. */
const OTHER = Object.freeze({});

export class Values {
  readonly none: Pointer;
  readonly #true: Pointer;
  readonly #false: Pointer;
  readonly #float: Pointer;

  /** `lenient` is the C text "replace", by which half of a surrogate pair is no error. */
  constructor(
    private readonly c: CPython,
    private readonly heap: Heap,
    private readonly lenient: Pointer,
  ) {
    this.none = c._Py_NoneStruct.value;
    this.#true = c._Py_TrueStruct.value;
    this.#false = c._Py_FalseStruct.value;
    this.#float = c.PyFloat_Type.value;
  }

  /** A new reference. A whole number becomes an int, and an array a list. */
  toPython(value: unknown): Pointer {
    const { c } = this;
    if (value === null || value === undefined) return this.none;
    if (typeof value === 'boolean') return value ? this.#true : this.#false;
    if (typeof value === 'number')
      return Number.isInteger(value) ? c.PyLong_FromDouble(value) : c.PyFloat_FromDouble(value);
    if (typeof value === 'string')
      return this.#copied(new TextEncoder().encode(value), c.PyUnicode_FromStringAndSize);
    if (value instanceof Uint8Array) return this.#copied(value, c.PyBytes_FromStringAndSize);
    if (Array.isArray(value)) {
      const list = c.PyList_New(value.length);
      value.forEach((item, index) => c.PyList_SetItem(list, index, this.toPython(item)));
      return list;
    }
    const dict = c.PyDict_New();
    for (const entry of Object.entries(value)) {
      const pair = entry.map((part) => this.toPython(part));
      c.PyDict_SetItem(dict, ...pair);
      for (const part of pair) c.Py_DecRef(part);
    }
    return dict;
  }

  /** Lists, tuples and dicts are followed `depth` levels down. */
  fromPython(object: Pointer, depth: number): unknown {
    const { c } = this;
    if (object === this.none) return null;
    if (object === this.#true || object === this.#false) return object === this.#true;
    const type = c.Py_TYPE(object);
    const flags = c.PyType_GetFlags(type);
    if (type === this.#float) return c.PyFloat_AsDouble(object);
    if (flags & IS.int) return this.#wholeNumber(object);
    if (flags & IS.str) return this.#text(object);
    if (depth === 0) return OTHER;
    const items = (length: number, at: CPython['PyList_GetItem']): unknown[] =>
      Array.from({ length }, (_, index) => this.fromPython(at(object, index), depth - 1));
    if (flags & IS.list) return items(c.PyList_Size(object), c.PyList_GetItem);
    if (flags & IS.tuple) return items(c.PyTuple_Size(object), c.PyTuple_GetItem);
    if (!(flags & IS.dict)) return OTHER;
    const pairs = c.PyDict_Items(object);
    return Object.fromEntries(this.fromPython(pairs, depth + 1) as [string, unknown][]);
  }

  #wholeNumber(object: Pointer): number {
    const number = this.c.PyLong_AsDouble(object);
    // An int too large for a double gives -1, and sets an error.
    if (number !== -1) return number;
    return this.c.PyErr_GetRaisedException() ? Infinity : -1;
  }

  #text(object: Pointer): string {
    const { c } = this;
    const bytes = c.PyUnicode_AsEncodedString(object, 0, this.lenient);
    const start = c.PyBytes_AsString(bytes);
    const text = this.heap.textAt(start, start + c.PyBytes_Size(bytes));
    c.Py_DecRef(bytes);
    return text;
  }

  #copied(bytes: Uint8Array, make: CPython['PyBytes_FromStringAndSize']): Pointer {
    const at = this.heap.put(bytes);
    const object = make(at, bytes.length);
    this.c.free(at);
    return object;
  }
}
