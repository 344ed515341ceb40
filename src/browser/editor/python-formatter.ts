// The build makes this package fetch its WebAssembly, which in Node it reads from a file.
import { PositionEncoding, Workspace } from '@astral-sh/ruff-wasm-nodejs';

const ruff = new Workspace({ 'line-length': 100 }, PositionEncoding.Utf16);

/** In the layout of the lessons' own code. */
export function format(code: string): string {
  return ruff.format(code);
}
