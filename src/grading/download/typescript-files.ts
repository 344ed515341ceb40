import { groupBy } from '../../maze/tally';
import { LIMITS } from '../../program/limits';
import { languageOf } from '../../languages';
import { information } from '../submission';
import { tooLarge } from './allowance';
import type { CodeFiles } from './code-files';
import type { Note } from './entries';
import {
  familyOf,
  isCode,
  isController,
  isMain,
  likeliestFirst,
  listPaths,
  MAX_CANDIDATES,
  nameOf,
  type Found,
  type OwnFile,
} from './file-names';

async function chooseEntry(
  code: CodeFiles,
  note: Note,
): Promise<{ entry: OwnFile } & Pick<Found, 'review'>> {
  const own = code.files.filter(({ path }) => !languageOf(path).lesserFiles.tooling.test(path));
  if (own.length <= 1) return { entry: own[0] ?? code.files[0]! };
  const ranked = own.toSorted(likeliestFirst).slice(0, MAX_CANDIDATES);
  await code.load(ranked);
  const importsOf = (files: OwnFile[]): Set<OwnFile | undefined> =>
    new Set(
      files.flatMap((file) =>
        code.outline(file).requests.map((request) => code.imported(file.path, request)?.file),
      ),
    );
  const [imported, helpers] = [importsOf(ranked), importsOf(ranked.filter(isMain))];
  const isUnread = (file: OwnFile): boolean => typeof code.text(file) !== 'string';
  const hasDefault = (file: OwnFile): boolean => code.outline(file).hasDefault;

  const candidates = ranked.filter((file) => !isController(file) || !helpers.has(file));
  const tops = [...groupBy(candidates, ({ path }) => familyOf(nameOf(path))).values()]
    .map((copies) => copies[0]!)
    .filter((file) => isController(file) || !imported.has(file));
  const entry =
    tops.find((file) => hasDefault(file) || (isController(file) && isUnread(file))) ??
    tops.find((file) => isController(file) || isUnread(file)) ??
    tops[0] ??
    ranked[0]!;
  const rivals = ranked.filter(
    (file) =>
      file !== entry &&
      !imported.has(file) &&
      (file.upload > entry.upload || isController(file) || isUnread(file) || hasDefault(file)),
  );
  if (rivals.length > 0) note(information(`graded ${entry.path}, not ${listPaths(rivals)}.`));
  const asLikely = rivals.filter(
    (file) => hasDefault(file) && (likeliestFirst(entry, file) === 0 || !hasDefault(entry)),
  );
  if (asLikely.length === 0) return { entry };
  const reason = `${entry.path} was run, but the answer may be ${listPaths(asLikely)}.`;
  return { entry, review: { reason, unless: 'it passes' } };
}

/** The entry and what it imports, each under the path that the import asks for. */
async function gather(code: CodeFiles, entry: OwnFile, note: Note): Promise<Found> {
  const entryPath = isCode(entry.path) ? entry.path.replace(/(?<=\.\w+)\.txt$/i, '') : entry.path;
  const paths = new Map([[entry, entryPath]]);
  const files = new Map([[entryPath, '']]);
  let bytes = 0;
  for (const [file, path] of paths) {
    await code.load([file]);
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
        known ? code.reader.forwarder(found.path, known, code.outline(found.file)) : '',
      );
      if (!known) paths.set(found.file, found.path);
      if (found.isGuess) note(information(`took ${found.file.path} for the import of ${request}.`));
    }
  }
  return {
    source: { entry: entryPath, files: Object.fromEntries(files) },
    graded: [...paths.keys()],
  };
}

export async function findTypeScript(code: CodeFiles, note: Note): Promise<Found> {
  const { entry, review } = await chooseEntry(code, note);
  return { ...(await gather(code, entry, note)), review };
}
