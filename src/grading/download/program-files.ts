import { resolveImport } from '../../program/compile/imports';
import { LIMITS } from '../../program/limits';
import { MAIN_FILE } from '../../program/program';
import { attempt, UnusableWork, type Allowance } from './allowance';
import { groupBy, type Note } from './entries';
import {
  earlierStemsOf,
  familyOf,
  folderOf,
  isCode,
  isText,
  listPaths,
  nameOf,
  newestFirst,
  stemOf,
  type Found,
  type OwnFile,
} from './file-names';
import { outlineOf, type Outline } from './outline';

/** These have a default export too, in a whole project's folder. */
const TOOLING = /\.(config|test|spec)\.\w+$/i;

/** These bound the search in a folder of thousands of files. */
const MAX_CANDIDATES = 200;
const MAX_NAMESAKES = 20;

const isController = ({ path }: OwnFile): boolean => familyOf(nameOf(path)) === familyOf(MAIN_FILE);

function tooLarge(path: string): UnusableWork {
  return new UnusableWork(
    'too-large',
    `A program's files can be at most 200 kB together, and with ${path} these are larger.`,
  );
}

interface Imported {
  file: OwnFile;
  /** Where the compiler will look for it. */
  path: string;
  isGuess: boolean;
}

/** One student's code files, each read and parsed at most once. */
class CodeFiles {
  private readonly texts = new Map<OwnFile, string | UnusableWork>();
  private readonly outlines = new Map<OwnFile, Outline>();
  private readonly byStem = new Map<string, OwnFile[]>();

  /** `files` has the newest first. */
  constructor(
    readonly files: OwnFile[],
    private readonly allowance: Allowance,
  ) {
    for (const file of files) {
      for (const stem of earlierStemsOf(nameOf(file.path))) {
        const alike = this.byStem.get(stem) ?? [];
        this.byStem.set(stem, alike);
        if (alike.length < MAX_NAMESAKES) alike.push(file);
      }
    }
  }

  text(file: OwnFile): string | UnusableWork {
    const text =
      this.texts.get(file) ??
      (file.size > LIMITS.programBytes
        ? tooLarge(file.path)
        : attempt(() => this.allowance.text(file)));
    this.texts.set(file, text);
    return text;
  }

  outline(file: OwnFile): Outline {
    const text = this.text(file);
    const outline = this.outlines.get(file) ?? outlineOf(typeof text === 'string' ? text : '');
    this.outlines.set(file, outline);
    return outline;
  }

  /** The file that an import means. A platform may have renamed it, or dropped its folder. */
  imported(importer: string, request: string): Imported | null {
    const wanted = resolveImport(importer, request, () => '');
    if (!wanted) return null;
    const alike = this.byStem.get(stemOf(nameOf(wanted))) ?? [];
    const inPlace = alike.filter(
      ({ path }) => folderOf(path).toLowerCase() === folderOf(wanted).normalize().toLowerCase(),
    );
    const isExact = ({ path }: OwnFile): boolean =>
      resolveImport(importer, request, (name) => (name === path ? '' : undefined)) !== null;
    const [file] = (inPlace.length > 0 ? inPlace : alike).toSorted(
      (a, b) => b.upload - a.upload || Number(isExact(b)) - Number(isExact(a)),
    );
    if (!file) return null;
    const isCanvasCopy = file.upload > 0 && inPlace.length === 1;
    const isGuess = stemOf(file.path) !== stemOf(wanted) && !isCanvasCopy;
    return { file, path: isExact(file) ? file.path : wanted, isGuess };
  }
}

function chooseEntry(code: CodeFiles, note: Note): OwnFile {
  const own = code.files.filter(({ path }) => !TOOLING.test(path));
  if (own.length <= 1) return own[0] ?? code.files[0]!;
  const ranked = own
    .toSorted((a, b) => b.upload - a.upload || Number(isController(b)) - Number(isController(a)))
    .slice(0, MAX_CANDIDATES);
  const newest = [...groupBy(ranked, ({ path }) => familyOf(nameOf(path))).values()].map(
    (copies) => copies[0]!,
  );
  const imported = new Set(
    ranked.flatMap((file) =>
      code.outline(file).requests.map((request) => code.imported(file.path, request)?.file),
    ),
  );
  const isUnread = (file: OwnFile): boolean => typeof code.text(file) !== 'string';
  const tops = newest.filter((file) => isController(file) || !imported.has(file));
  const entry =
    tops.find((file) => code.outline(file).hasDefault || (isController(file) && isUnread(file))) ??
    tops.find((file) => isController(file) || isUnread(file)) ??
    tops[0] ??
    ranked[0]!;
  const rivals = ranked.filter(
    (file) =>
      file !== entry &&
      !imported.has(file) &&
      (file.upload > entry.upload ||
        isController(file) ||
        isUnread(file) ||
        code.outline(file).hasDefault),
  );
  if (rivals.length > 0) note(`graded ${entry.path}, not ${listPaths(rivals)}.`);
  return entry;
}

/** Stands in for a file that is imported under a second spelling, so that it still runs once. */
function forwarder(from: string, to: string, hasDefault: boolean): string {
  const request = JSON.stringify(`./${'../'.repeat(from.split('/').length - 1)}${to}`);
  return `export * from ${request};\n${hasDefault ? `export { default } from ${request};\n` : ''}`;
}

/** The entry and what it imports, each under the path that the import asks for. */
function gather(code: CodeFiles, entry: OwnFile, note: Note): Found {
  const entryPath = isCode(entry.path) ? entry.path.replace(/(?<=\.\w+)\.txt$/i, '') : entry.path;
  const paths = new Map([[entry, entryPath]]);
  const files = new Map([[entryPath, '']]);
  let bytes = 0;
  for (const [file, path] of paths) {
    const text = code.text(file);
    if (typeof text !== 'string') throw text;
    if ((bytes += file.size) > LIMITS.programBytes) throw tooLarge(file.path);
    files.set(path, text);
    for (const request of code.files.length > 1 ? code.outline(file).requests : []) {
      const found = code.imported(path, request);
      if (!found || files.has(found.path) || found.file === file) continue;
      const known = paths.get(found.file);
      files.set(
        found.path,
        known ? forwarder(found.path, known, code.outline(found.file).hasDefault) : '',
      );
      if (!known) paths.set(found.file, found.path);
      if (found.isGuess) note(`took ${found.file.path} for the import of ${request}.`);
    }
  }
  return {
    source: { entry: entryPath, files: Object.fromEntries(files) },
    graded: [...paths.keys()],
  };
}

/** Null if none of the files is a program. Throws UnusableWork. */
export function findProgram(handedIn: OwnFile[], allowance: Allowance, note: Note): Found | null {
  let files = handedIn.filter(({ path }) => isCode(path)).sort(newestFirst);
  const isPasted = files.length === 0;
  // Some platforms accept only a few types of file, so a program may come as plain text.
  if (isPasted)
    files = handedIn
      .filter(({ path }) => isText(path) || !nameOf(path).includes('.'))
      .sort(newestFirst);
  const code = new CodeFiles(files, allowance);
  if (isPasted && !files.some((file) => code.outline(file).hasDefault)) return null;
  return gather(code, chooseEntry(code, note), note);
}
