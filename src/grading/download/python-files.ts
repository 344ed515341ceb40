// Python has no default export to mark a program, and its imports count from the main file's folder.
import { groupBy } from '../../maze/tally';
import { LIMITS } from '../../program/limits';
import { information } from '../submission';
import { tooLarge } from './allowance';
import type { CodeFiles } from './code-files';
import type { Note } from './entries';
import {
  familyOf,
  folderOf,
  isController,
  likeliestFirst,
  listPaths,
  MAX_CANDIDATES,
  nameOf,
  stemOf,
  withoutExtension,
  type Found,
  type OwnFile,
  type Wanted,
} from './file-names';

const KAREL_PACKAGE = /(^|\/)(stanford)?karel\/$/i;

/** A Stanford project has Karel's own code in it. A folder of answers may be named `Karel` too. */
export function withoutKarel(files: OwnFile[]): OwnFile[] {
  const isKarel = ({ path }: OwnFile): boolean => nameOf(path) === 'stanfordkarel.py';
  const packages = new Set(files.filter(isKarel).map(({ path }) => folderOf(path)));
  const isPackage = (folder: string): boolean => packages.has(folder) && KAREL_PACKAGE.test(folder);
  return files.filter((file) => !isKarel(file) && !isPackage(folderOf(file.path)));
}

/** The file that an import means, and its path from `root`, the main file's folder. */
function imported(
  code: CodeFiles,
  root: string,
  importer: string,
  request: string,
): { file: OwnFile; path: string } | null {
  const tried: string[] = [];
  code.reader.resolveImport(importer, request, (path) => void tried.push(path));
  const [asPackage, asModule] = tried;
  if (!asPackage || !asModule) return null;
  const top = request.split('.')[0]!;
  // Only a file of the very name hides one of Python's own modules.
  const isStandard = code.reader.standardModules?.includes(top);
  for (const path of [asPackage, asModule]) {
    const isExact = (file: OwnFile): number => Number(file.path === root + path);
    const [file] = code
      .namesakes(path)
      .filter((each) => folderOf(each.path).toLowerCase() === folderOf(root + path).toLowerCase())
      .filter((each) => !isStandard || each.path.startsWith(root + top))
      .sort((a, b) => b.upload - a.upload || isExact(b) - isExact(a));
    if (file) return { file, path };
  }
  // A platform drops folders. But in `from helper import turn`, `turn` is no file.
  const isInModule = top !== request && code.namesakes(`${top}.py`).length > 0;
  const [file] = isStandard || isInModule ? [] : code.namesakes(asModule);
  return file ? { file, path: asModule } : null;
}

/** `StoneMasonKarel`, `stone_mason` and `Stone Mason` are one name. */
function plainName(name: string): string {
  return name
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/(?<=.)karel$/, '');
}

async function chooseEntry(
  code: CodeFiles,
  { lessonId, title }: Wanted,
  note: Note,
): Promise<{ entry: OwnFile } & Pick<Found, 'review'>> {
  const names = [lessonId, title].map(plainName);
  const isNamed = (file: OwnFile): boolean =>
    isController(file) ||
    [stemOf, familyOf].some((stem) => names.includes(plainName(stem(nameOf(file.path)))));
  const own = code.files.filter(
    (file) => isNamed(file) || !code.language.lesserFiles.tooling.test(file.path),
  );
  if (code.files.length === 1) return { entry: code.files[0]! };
  const ranked = (own.length > 0 ? own : code.files)
    .toSorted(likeliestFirst)
    .slice(0, MAX_CANDIDATES);
  await code.load(ranked);
  const familyName = ({ path }: OwnFile): string => familyOf(nameOf(path));
  const helpers = new Set(
    ranked.flatMap((file) =>
      code.outline(file).requests.flatMap((request) => {
        const found = imported(code, folderOf(file.path), nameOf(file.path), request)?.file;
        return found && familyName(found) !== familyName(file) ? familyName(found) : [];
      }),
    ),
  );
  const runs = (file: OwnFile): boolean =>
    code.outline(file).hasDefault || typeof code.text(file) !== 'string';
  const tops = ranked.filter((file) => isController(file) || !helpers.has(familyName(file)));
  const newest = [...groupBy(tops, familyName).values()].map((copies) => copies[0]!);
  const entry = newest.find(isNamed) ?? newest.find(runs) ?? newest[0] ?? ranked[0]!;

  const rivals = tops.filter((file) => file !== entry && file.size > 0);
  if (rivals.length > 0) note(information(`graded ${entry.path}, not ${listPaths(rivals)}.`));
  const asLikely = rivals.filter((file) => {
    if (familyName(file) === familyName(entry)) return likeliestFirst(entry, file) === 0;
    if (!isNamed(entry)) return true;
    return isNamed(file) ? file.upload === entry.upload : runs(file) && file.upload > entry.upload;
  });
  // Beginners name a program `test.py` too.
  if (!isNamed(entry) && !runs(entry))
    asLikely.push(...code.files.filter((file) => !ranked.includes(file) && file.size > 0));
  if (asLikely.length === 0) return { entry };
  const reason = `${entry.path} was run, but the answer may be ${listPaths(asLikely)}.`;
  return { entry, review: { reason, unless: 'it passes' } };
}

/** The entry and what it imports, each under the path that the import asks for. */
export async function findPython(code: CodeFiles, wanted: Wanted, note: Note): Promise<Found> {
  const { entry, review } = await chooseEntry(code, wanted, note);
  const root = folderOf(entry.path);
  const stem = withoutExtension(nameOf(entry.path));
  const entryPath = stem + code.language.ending;
  const paths = new Map([[entryPath, entry]]);
  const files = new Map<string, string>();
  const modules = new Map<OwnFile, string>();
  let bytes = 0;
  for (const [path, file] of paths) {
    await code.load([file]);
    const text = code.text(file);
    if (typeof text !== 'string') throw text;
    const known = modules.get(file);
    files.set(path, known ? code.reader.forwarder(path, known, code.outline(file)) : text);
    if (known) continue;
    // Python runs the main file anew when it is imported, so that one needs no forwarder.
    if (path !== entryPath) modules.set(file, path);
    if ((bytes += file.size) > LIMITS.programBytes) throw tooLarge(file.path);
    for (const request of code.files.length > 1 ? code.outline(file).requests : []) {
      const found = imported(code, root, path, request);
      if (!found || found.file === file || paths.has(found.path)) continue;
      paths.set(found.path, found.file);
      if (stemOf(found.file.path) !== stemOf(root + found.path) && found.file.upload === 0)
        note(information(`took ${found.file.path} for the import of ${request}.`));
    }
  }
  const source = { entry: entryPath, files: Object.fromEntries(files) };
  return { source, graded: [...new Set(paths.values())], review };
}
