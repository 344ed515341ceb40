// What the editor offers at a place in a file. The text is usually half typed, so it is not parsed.
import { DIRECTIONS } from '../../../maze/maze';
import type { AbilityName } from '../../../program/abilities';
import listed from '../modules.json' with { type: 'json' };
import { BUILT_INS, entryOfAbility, KEYWORDS, MAZE, type Entry } from './entries';
import { KAREL, REEBORG } from './robots';

export interface Cursor {
  text: string;
  /** In characters from the start of the text. */
  offset: number;
  abilities: readonly AbilityName[];
}

/** A string that is not closed runs to the end of its line, or with three quotes, of the file. */
const COMMENT_OR_STRING = /#.*|("""|''')[^]*?(?:\1|$)|(["'])(?:\\.|(?!\2).)*\2?/g;
const NAME = /[\p{L}_][\p{L}\d_]*/gu;
/** Group 1 is what stands before a dot, if there is one, and group 2 the name after it. */
const LAST_NAME = /(?:([\p{L}\d_]*)\s*\.)?([\p{L}\d_]*)$/u;
/** A name and its owner are shorter than this, and a long search for them would be slow. */
const MAX_NAME_LENGTH = 120;

/** The same length, with "#" for each character of a comment or a string. */
function codeOf(text: string): string {
  return text.replace(COMMENT_OR_STRING, (found) => '#'.repeat(found.length));
}

function lastNameIn(code: string): { owner: string | undefined; name: string } {
  const [, owner, name] = LAST_NAME.exec(code.slice(-MAX_NAME_LENGTH))!;
  return { owner, name: name! };
}

/** What can follow `owner` and a dot, or stand alone if there is no owner. */
function entriesOf(owner: string | undefined, { text, abilities }: Cursor): Entry[] {
  if (owner === 'maze') return abilities.map(entryOfAbility);
  if (owner !== undefined) return [];
  const code = codeOf(text);
  const known = [
    ...(/^[ \t]*from +(karel\.)?stanfordkarel +import\b/m.test(code) ? KAREL : []),
    ...(/^[ \t]*from +reeborg +import\b/m.test(code) ? REEBORG : []),
    MAZE,
    ...BUILT_INS,
  ];
  const own = [...code.matchAll(/\bdef +([\p{L}\d_]+)(\([^()]*\))/gu)].map(
    ({ 1: name, 2: brackets, 0: all, index }) => ({
      name: name!,
      signature: text.slice(index + all.length - brackets!.length, index + all.length),
    }),
  );
  return [...own, ...known];
}

/** The innermost call that is open at the cursor, and the index of the argument being typed. */
export function callAt(cursor: Cursor): { entry: Entry; argument: number } | null {
  const before = codeOf(cursor.text).slice(0, cursor.offset);
  const open: { index: number; commas: number }[] = [];
  for (const { 0: mark, index } of before.matchAll(/[()[\]{},]/g)) {
    if ('([{'.includes(mark)) open.push({ index, commas: 0 });
    else if (mark !== ',') open.pop();
    else if (open.length > 0) open.at(-1)!.commas++;
  }
  const call = open.findLast(({ index }) => before[index] === '(');
  const entry = call && entryAt({ ...cursor, offset: call.index });
  return entry?.signature ? { entry, argument: call!.commas } : null;
}

/** For the name that the cursor is in, or at the end of. */
export function entryAt(cursor: Cursor): Entry | undefined {
  const code = codeOf(cursor.text);
  const [rest] = /^[\p{L}\d_]*/u.exec(code.slice(cursor.offset))!;
  const { owner, name } = lastNameIn(code.slice(0, cursor.offset) + rest);
  return entriesOf(owner, cursor).find((entry) => entry.name === name);
}

export function completionsAt(cursor: Cursor): Entry[] {
  const { text, offset } = cursor;
  const plain = (names: readonly string[]): Entry[] => names.map((name) => ({ name }));
  const code = codeOf(text);
  const before = code.slice(0, offset);
  if (before.endsWith('#')) {
    const startsArgument = /\(\s*["']\w*$/.test(text.slice(0, offset));
    const isDirection = callAt(cursor)?.entry.signature?.startsWith('(direction:');
    return startsArgument && isDirection ? plain(DIRECTIONS) : [];
  }
  const { owner, name: typed } = lastNameIn(before);
  const lead = before.slice(before.lastIndexOf('\n') + 1, offset - typed.length);
  // A number or a new name is being typed, which Enter must not swap for another.
  if (/^\d/.test(typed) || /\b(def|class|as|for) +$/.test(lead)) return [];
  if (/^\s*(import|from) +$/.test(lead)) return plain([...listed.standard, ...listed.robots]);
  if (/^\s*(import|from)\b/.test(lead)) return [];
  const entries = entriesOf(owner, cursor);
  if (owner !== undefined) return entries;
  const written = [...code.matchAll(NAME)]
    .filter(({ index }) => index !== offset - typed.length && code[index - 1] !== '.')
    .map(([name]) => name);
  const all = [...entries, ...plain(KEYWORDS), ...plain(written)];
  return [...new Map(all.reverse().map((entry) => [entry.name, entry])).values()];
}
