import { strToU8, zipSync } from 'fflate';
import { isCodeFile } from '../languages';
import type { Files } from './lesson-source';

export const MAX_ARCHIVE_BYTES = 50_000_000;

const TEXT_FILE = /\.(md|txt|yaml|json)$/i;
const LITTER =
  /(^|\/)(__MACOSX|\.DS_Store|\._[^/]*|Thumbs\.db|desktop\.ini|\.git|\.dory-(files|writing)|node_modules|__pycache__|\.?venv|site-packages|\.ipynb_checkpoints|\.\w+_cache)(\/|$)/i;

export function isLitter(path: string): boolean {
  return LITTER.test(path);
}

export function isTextFile(path: string): boolean {
  return isCodeFile(path) || TEXT_FILE.test(path);
}

/** In `Files`, a file that is not text has a character for each byte. */
export function toFileBytes(path: string, text: string): Uint8Array {
  return strToU8(text, !isTextFile(path));
}

export function zipFiles(files: Files): Uint8Array {
  return zipSync(
    Object.fromEntries(
      Object.entries(files).map(([path, text]) => [path, toFileBytes(path, text)]),
    ),
  );
}

export function leadsOut(path: string): boolean {
  return /^\/|^\w:|(^|\/)\.\.(\/|$)/.test(path);
}

/** People zip a folder as often as its contents. `marker` matches a path from the wanted root. */
export function unwrapFolder(files: Files, marker: RegExp): Files | null {
  const paths = Object.keys(files);
  if (paths.some((path) => marker.test(path))) return files;
  const top = paths[0]?.split('/')[0];
  if (!paths.length || !paths.every((path) => path.startsWith(`${top}/`))) return null;
  const inner = paths.map((path) => [path.slice(top!.length + 1), files[path]!]);
  return unwrapFolder(Object.fromEntries(inner), marker);
}
