/** An address in the WebAssembly's memory. */
export type Pointer = number;

type Functions =
  | '__wasm_call_ctors'
  | '_emscripten_stack_restore'
  | 'emscripten_stack_get_base'
  | 'emscripten_stack_get_end'
  | 'emscripten_stack_init'
  | 'free'
  | 'malloc'
  | 'sbrk'
  | 'Py_DecRef'
  | 'Py_InitializeFromInitConfig'
  | 'Py_TYPE'
  | 'PyBytes_AsString'
  | 'PyBytes_FromStringAndSize'
  | 'PyBytes_Size'
  | 'PyCFunction_NewEx'
  | 'PyDict_Items'
  | 'PyDict_New'
  | 'PyDict_SetItem'
  | 'PyErr_GetRaisedException'
  | 'PyFloat_AsDouble'
  | 'PyFloat_FromDouble'
  | 'PyImport_AddModule'
  | 'PyImport_ImportModule'
  | 'PyInitConfig_Create'
  | 'PyInitConfig_SetInt'
  | 'PyList_GetItem'
  | 'PyList_New'
  | 'PyList_SetItem'
  | 'PyList_Size'
  | 'PyList_AsTuple'
  | 'PyLong_AsDouble'
  | 'PyLong_AsLong'
  | 'PyLong_FromDouble'
  | 'PyModule_AddObjectRef'
  | 'PyObject_CallObject'
  | 'PyObject_GetAttrString'
  | 'PyObject_Repr'
  | 'PyRun_SimpleString'
  | 'PyThreadState_Get'
  | 'PyTuple_GetItem'
  | 'PyTuple_Size'
  | 'PyType_GetFlags'
  | 'PyType_GetSlot'
  | 'PyUnicode_AsEncodedString'
  | 'PyUnicode_FromStringAndSize'
  | 'PyUnstable_ThreadState_SetStackProtection';

export const CONTAINERS = [
  'PyCell_Type',
  'PyDict_Type',
  'PyFrame_Type',
  'PyFunction_Type',
  'PyGen_Type',
  'PyList_Type',
  'PySet_Type',
  'PyTraceBack_Type',
  'PyTuple_Type',
] as const;

/** Each holds the address of the C variable with that name. */
type Variables =
  | (typeof CONTAINERS)[number]
  | '_Py_FalseStruct'
  | '_Py_NoneStruct'
  | '_Py_TrueStruct'
  | 'Py_EMSCRIPTEN_SIGNAL_HANDLING'
  | 'PyFloat_Type'
  | 'PyImport_FrozenModules'
  | 'PyImport_Inittab';

/** The part of CPython's C interface, and of its C library's, that is used. */
export type CPython = Record<Functions, (...args: (number | bigint)[]) => number> &
  Record<Variables, { value: Pointer }> & {
    __stack_pointer: WebAssembly.Global;
    memory: WebAssembly.Memory;
    __indirect_function_table: WebAssembly.Table;
  };
