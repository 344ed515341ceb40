import libraryURL from '../../dist/python/python-library.zip?url';
import wasmURL from '../../dist/python/python.wasm?url';
import type { PythonFiles } from '../languages/language';

async function fetchBytes(url: string): Promise<ArrayBuffer> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  return response.arrayBuffer();
}

export async function loadPythonFiles(): Promise<PythonFiles> {
  const [wasm, library] = await Promise.all([
    fetchBytes(wasmURL).then((bytes) => WebAssembly.compile(bytes)),
    fetchBytes(libraryURL),
  ]);
  return { wasm, library: new Uint8Array(library) };
}
