import { languageOf } from '.';
import type { Language, Reader } from './language';
import { reader as typescript } from './typescript/reader';

const READERS: Record<Language['id'], Reader> = { typescript };

/** This module brings in the parsers, so the first screen must not import it. */
export function readerFor(path: string): Reader {
  return READERS[languageOf(path).id];
}
