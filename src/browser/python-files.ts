import libraryURL from '../../dist/python/python-library.zip?url';
import wasmURL from '../../dist/python/python.wasm?url';
import type { PythonFiles } from '../languages/language';
import { fetchFile, fetchWasm } from './fetch-wasm';

/** Put in by the build. */
declare const PYTHON_BYTES: number;

export async function loadPythonFiles(): Promise<PythonFiles> {
  const [wasm, library] = await Promise.all([
    fetchWasm(wasmURL, PYTHON_BYTES),
    fetchFile(libraryURL).then((response) => response.arrayBuffer()),
  ]);
  return { wasm, library: new Uint8Array(library) };
}
