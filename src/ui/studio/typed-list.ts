import { parse } from 'yaml';

/** Items with commas between them. One that is empty, or has a comma or edge spaces, is quoted. */
export function writeList(items: string[]): string {
  return items
    .map((item) => (/^\w([\w .!*/-]*[\w!])?$/.test(item) ? item : JSON.stringify(item)))
    .join(', ');
}

/** Null while the text is half typed, as with an open quote. */
export function readList(text: string): string[] | null {
  try {
    const items = parse(`[${text}]`, { schema: 'failsafe', logLevel: 'error' }) as unknown[];
    return items.every((item) => typeof item === 'string') ? items : null;
  } catch {
    return null;
  }
}
