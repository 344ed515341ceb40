import { languageOf } from '../../languages';
import type { Language } from '../../languages/language';

/** Throws if the code cannot be parsed. */
type Formatter = (code: string) => string | Promise<string>;

const FORMATTERS: Record<Language['id'], () => Promise<{ format: Formatter }>> = {
  typescript: () => import('./typescript-formatter'),
  python: () => import('./python-formatter'),
};

export type Formatting =
  { kind: 'formatted'; code: string } | { kind: 'unreadable' | 'not-loaded' };

/** Fetches the language's formatter when it is first needed. Never rejects. */
export async function formatFile(file: string, code: string): Promise<Formatting> {
  const formatter = await FORMATTERS[languageOf(file).id]().catch(() => null);
  if (!formatter) return { kind: 'not-loaded' };
  try {
    return { kind: 'formatted', code: await formatter.format(code) };
  } catch {
    return { kind: 'unreadable' };
  }
}
