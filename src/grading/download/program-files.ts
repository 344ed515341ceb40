import { languageWithId } from '../../course/lesson';
import { LANGUAGES } from '../../languages';
import type { Language } from '../../languages/language';
import { withUnixLineEnds } from '../../program/program';
import { information } from '../submission';
import { orUnusable, UnusableWork, type Allowance } from './allowance';
import { CodeFiles } from './code-files';
import type { Note } from './entries';
import {
  isCode,
  isText,
  languageOfCode,
  listPaths,
  nameOf,
  newestFirst,
  type Found,
  type OwnFile,
  type Wanted,
} from './file-names';
import { findPython, withoutKarel } from './python-files';
import { languageOfText } from './typed-text';
import { findTypeScript } from './typescript-files';

type Finder = (code: CodeFiles, wanted: Wanted, note: Note) => Promise<Found>;

const FINDERS: Record<Language['id'], Finder> = {
  typescript: (code, _, note) => findTypeScript(code, note),
  python: findPython,
};

export function offeredBy({ starters }: Wanted): Language[] {
  return [...starters.keys()].map((id) => languageWithId(id));
}

export function notOffered(what: string, language: Language, wanted: Wanted): UnusableWork {
  const names = offeredBy(wanted).map(({ name }) => name);
  return new UnusableWork(
    'wrong-file',
    `This lesson takes ${names.join(' or ')}, but ${what} is in ${language.name}.`,
  );
}

/** It holds nothing but what the lesson gave. */
export function isUntouched(texts: string[], { starters }: Pick<Wanted, 'starters'>): boolean {
  const plain = (text: string): string => withUnixLineEnds(text).trim();
  const given = [...starters.values()].flatMap((files) => Object.values(files).map(plain));
  return texts.every((text) => ['', ...given].includes(plain(text)));
}

/** Some platforms accept only a few types of file, so a program may come as plain text. */
async function languagesOf(
  files: OwnFile[],
  allowance: Allowance,
): Promise<Map<OwnFile, Language>> {
  const code = withoutKarel(files).filter(({ path }) => isCode(path));
  const found = new Map(code.map((file) => [file, languageOfCode(file.path)]));
  for (const file of code.length > 0 ? [] : files) {
    if (!isText(file.path) && nameOf(file.path).includes('.')) continue;
    const text = await orUnusable(allowance.code(file));
    const language = typeof text === 'string' && languageOfText(text);
    if (language) found.set(file, language);
  }
  return found;
}

/** Of programs in two languages, both are judged. If only one is late, the later upload counts. */
function choose(programs: Found[], note: Note): Found {
  const uploadOf = ({ graded }: Found): number => Math.max(...graded.map(({ upload }) => upload));
  const [first, second] = programs.toSorted((a, b) => uploadOf(b) - uploadOf(a)) as [Found, Found?];
  if (!second) return first;
  const isLate = ({ graded }: Found): boolean => graded.some(({ late }) => late);
  if (isLate(first) === isLate(second))
    return { ...first, alternative: second.source, review: first.review ?? second.review };
  note(information(`graded ${first.source.entry}, not the earlier ${second.source.entry}.`));
  return first;
}

/** Null if none of the files is a program. Throws UnusableWork. */
export async function findProgram(
  handedIn: OwnFile[],
  wanted: Wanted,
  allowance: Allowance,
  note: Note,
): Promise<Found | null> {
  const languages = await languagesOf(handedIn, allowance);
  const programs: Found[] = [];
  const unread: UnusableWork[] = [];
  const refused: UnusableWork[] = [];
  for (const language of LANGUAGES) {
    const files = handedIn.filter((file) => languages.get(file) === language).sort(newestFirst);
    if (files.length === 0) continue;
    if (!wanted.starters.has(language.id)) {
      refused.push(notOffered(listPaths(files), language, wanted));
      continue;
    }
    const code = new CodeFiles(language, files, allowance);
    const found = await orUnusable(FINDERS[language.id](code, wanted, note));
    if (found instanceof UnusableWork) unread.push(found);
    else programs.push(found);
  }

  const answers = programs.filter(
    ({ source }) => !isUntouched(Object.values(source.files), wanted),
  );
  if (answers.length === 0) {
    const fault = unread[0] ?? refused[0];
    if (fault) throw fault;
    return programs[0] ?? null;
  }
  for (const { message } of refused) note(information(`not all of it was graded. ${message}`));
  const found = choose(answers, note);
  if (unread[0]) return { ...found, review: { reason: unread[0].message, unless: 'it passes' } };
  if (found.review || isCode(found.graded[0]!.path)) return found;
  const reason = `${found.graded[0]!.path} does not compile, and may not be meant as a program.`;
  return { ...found, review: { reason, unless: 'it compiles' } };
}
