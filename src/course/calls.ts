import type { Language } from '../languages/language';
import { InputError } from '../maze/input-error';
import type { Json } from '../program/job';
import type { GoalSettings } from './goals';
import { languageWithId, smallestCallFirst, type WrittenCall } from './lesson';

export interface TestCall {
  call: WrittenCall;
  isShown: boolean;
  secret: boolean;
}

const CALL = /^([\p{ID_Start}_$][\p{ID_Continue}$]*)\s*\(([^]*)\)$/u;
/** A text in quotes, a key without them, a last comma, or a fraction without its 0. */
const NOT_YET_JSON =
  /(["'])((?:\\.|(?!\1)[^\\])*)\1|([\p{L}\w$]+)(?=\s*:)|,(?=\s*[\]}])|(?<!\d)\./gu;
const IN_DOUBLE_QUOTES: Record<string, string> = {
  '"': '\\"',
  "\\'": "'",
  '\n': '\\n',
  '\t': '\\t',
};

const CONSTANTS: Record<Language['id'], string[]> = {
  typescript: ['true', 'false', 'null'],
  python: ['True', 'False', 'None'],
};
/** A text in quotes, or a word with the bracket or the colon that follows it. */
const WORD = /(["'])(?:\\.|(?!\1)[^\\])*\1|([\p{L}\w$]+)(?=\s*([(:])?)/gu;

/** A text in quotes, or the space just inside a brace, which Python does not write. */
const INSIDE_BRACES = /((["'])(?:\\.|(?!\2)[^\\])*\2)|(?<=\{)\s+|\s+(?=\})/g;

function constantIn(word: string, language: Language['id']): string {
  const at = Math.max(...Object.values(CONSTANTS).map((words) => words.indexOf(word)));
  return CONSTANTS[language][at] ?? word;
}

/** A call as this language writes it. */
export function callTextIn(text: string, { id, spell }: Pick<Language, 'id' | 'spell'>): string {
  const spaced = id === 'python' ? text.replace(INSIDE_BRACES, '$1') : text;
  return spaced.replace(WORD, (all, _quote, word?: string, next?: string) => {
    if (!word) return all;
    if (next === '(') return spell(word);
    if (next === ':') return id === 'python' ? `'${word}'` : word;
    return constantIn(word, id);
  });
}

/** Arguments are the same in every language: JSON, with the liberties that people take. */
function readArguments(written: string): Json[] {
  const json = callTextIn(`[${written}]`, languageWithId('typescript')).replace(
    NOT_YET_JSON,
    (all, quote?: string, inner?: string, key?: string) => {
      if (quote) return `"${inner!.replace(/\\.|["\n\t]/g, (it) => IN_DOUBLE_QUOTES[it] ?? it)}"`;
      return key ? `"${key}"` : all === '.' ? '0.' : '';
    },
  );
  return JSON.parse(json) as Json[];
}

/** Reads a call such as `reverse('fin')`, and runs none of it. Throws InputError. */
export function readCall(text: string): WrittenCall {
  try {
    const [call, name, written] = CALL.exec(text.replace(/;\s*$/, '').trim()) ?? [];
    if (!call) throw new SyntaxError();
    return { name: name!, args: readArguments(written!), text: call };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new InputError(
      `the call ${text} cannot be read. Write it in quotes, as in "repeat('fin', 2)". Its arguments can be numbers, text in quotes, true, false, null, and arrays or objects of those.`,
    );
  }
}

/** Their names, even while a call is half typed. */
export function functionsCalledBy({ calls }: GoalSettings): string[] {
  return Object.values(calls ?? {})
    .flat()
    .map((text) => text.split('(')[0]!.trim());
}

/** A goal's calls, each one once: smallest first, and the private ones last. */
export function callsOf({ calls }: GoalSettings): TestCall[] {
  const unique = new Map<string, TestCall>();
  for (const list of ['shown', 'hidden', 'private'] as const) {
    for (const call of (calls?.[list] ?? []).map(readCall)) {
      const key = JSON.stringify([call.name, call.args]);
      if (!unique.has(key))
        unique.set(key, { call, isShown: list === 'shown', secret: list === 'private' });
    }
  }
  return [...unique.values()].sort(
    (a, b) => Number(a.secret) - Number(b.secret) || smallestCallFirst(a.call, b.call),
  );
}
