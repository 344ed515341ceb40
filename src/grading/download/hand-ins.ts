// A hand-in is what "Download my work" writes: one learner's work on many lessons, zipped or unpacked.
import {
  coursesInWork,
  HISTORY_FILE,
  signatureOf,
  WORK_MANIFEST,
  type Signature,
} from '../../course/work-archive';
import { groupBy } from '../../maze/tally';
import { about, Allowance, orUnusable, UnusableWork } from './allowance';
import { isReadable, tidy, topOf, type Entry } from './entries';
import { folderOf, isZip, nameOf, newestFirst, withoutExtension, type OwnFile } from './file-names';

export const MAX_ZIP_DEPTH = 3;
const MAX_MANIFEST_BYTES = 2_000_000;
const MAX_INNER_ZIP_BYTES = 5_000_000;

/** One lesson's files in one course, in either language, by their paths in the workspace. */
export interface SavedLesson {
  course: string;
  files: Entry[];
  history?: Entry;
}

export interface HandIn extends Signature {
  /** By id. Several courses may have a lesson with one id. */
  lessons: Map<string, SavedLesson[]> | UnusableWork;
}

function lessonsIn(files: Entry[], manifestText: string): Map<string, SavedLesson[]> {
  const courses = new Map(coursesInWork(manifestText).map((it) => [it.folder, it.course]));
  const byPath = new Map(files.map((file) => [file.path, file]));
  const inFolders = new Map<string, SavedLesson>();
  const lessons = new Map<string, SavedLesson[]>();
  const isPython = ({ path }: Entry): number => Number(/^(courses\/[^/]+\/)?python\//.test(path));
  for (const file of files.toSorted((a, b) => isPython(a) - isPython(b))) {
    const [, folder = '', id, path] =
      /^(courses\/[^/]+\/)?(?:python\/)?lesson\/([^/]+)\/(.+)$/.exec(file.path) ?? [];
    const course = courses.get(folder);
    if (!id || !path || course === undefined) continue;
    let saved = inFolders.get(folder + id);
    if (!saved) {
      saved = { course, files: [], history: byPath.get(folder + HISTORY_FILE) };
      inFolders.set(folder + id, saved);
      lessons.set(id, [...(lessons.get(id) ?? []), saved]);
    }
    saved.files.push({ ...file, path });
  }
  return lessons;
}

/** Where a hand-in keeps its workspaces. Any other folder beside its manifest is not part of it. */
const OWN_FOLDERS = ['lesson', 'python', 'courses'];

async function readHandIn(manifest: Entry, below: Entry[]): Promise<[HandIn, own: Entry[]]> {
  const folders = new Set([...OWN_FOLDERS, HISTORY_FILE]);
  const read = await orUnusable(
    about(manifest, async () => {
      const text = await new Allowance(MAX_MANIFEST_BYTES).text(manifest);
      const handIn = { lessons: lessonsIn(below.filter(isReadable), text), ...signatureOf(text) };
      const { workspaces } = JSON.parse(text) as { workspaces: string[] };
      for (const workspace of workspaces) folders.add(workspace.split('/', 1)[0]!);
      return handIn;
    }),
  );
  const own = below.filter((entry) => folders.has(topOf(entry)));
  return [read instanceof UnusableWork ? { lessons: read } : read, own];
}

/** Each unpacked hand-in becomes one entry: its manifest. Files that lie beside that stay. */
export async function packFolders<T extends Entry>(entries: T[]): Promise<T[]> {
  const isManifest = (entry: T): boolean =>
    !entry.handIn && isReadable(entry) && nameOf(entry.path) === WORK_MANIFEST;
  const manifests = new Map(entries.filter(isManifest).map((it) => [folderOf(it.path), it]));
  if (manifests.size === 0) return entries;
  const byRoot = groupBy(entries, ({ path }) => {
    let root = folderOf(path);
    while (root && !manifests.has(root)) root = folderOf(root.slice(0, -1));
    return root;
  });
  const packed = new Map<T, T[]>();
  for (const [root, manifest] of manifests) {
    const below = new Map(
      byRoot
        .get(root)!
        .map((entry): [Entry, T] => [{ ...entry, path: entry.path.slice(root.length) }, entry]),
    );
    const [handIn, own] = await readHandIn(manifest, [...below.keys()]);
    for (const entry of own) packed.set(below.get(entry)!, []);
    packed.set(manifest, [{ ...manifest, handIn }]);
  }
  return entries.flatMap((entry) => packed.get(entry) ?? [entry]);
}

const gathered = new WeakMap<Entry['read'], Entry[]>();

async function contentsOf(zip: Entry, inner: Allowance, depth: number): Promise<Entry[]> {
  if (depth === MAX_ZIP_DEPTH || (depth > 0 && zip.size > MAX_INNER_ZIP_BYTES)) return [];
  if (!gathered.has(zip.read)) {
    const listed = await orUnusable(
      depth > 0 ? inner.innerZip(zip) : new Allowance(0).outerZip(zip),
    );
    const files = listed instanceof UnusableWork ? [] : tidy(listed, () => {}).filter(isReadable);
    gathered.set(zip.read, await gatherHandIns(files, inner, depth + 1));
  }
  return gathered.get(zip.read)!;
}

/**
 * The same entries, with each hand-in as one that has `handIn`. A zip that holds a hand-in and more
 * becomes a folder. `inner` bounds the search through zips within zips.
 */
export async function gatherHandIns<T extends Entry>(
  entries: T[],
  inner: Allowance,
  depth = 0,
): Promise<T[]> {
  const opened: T[][] = [];
  for (const entry of entries) {
    const isClosed = isZip(entry.path) && isReadable(entry) && !entry.handIn;
    const contents = isClosed ? await contentsOf(entry, inner, depth) : [];
    const folder = withoutExtension(entry.path);
    if (!contents.some(({ handIn }) => handIn)) opened.push([entry]);
    else if (contents.length === 1) opened.push([{ ...entry, handIn: contents[0]!.handIn }]);
    else opened.push(contents.map((it) => ({ ...entry, ...it, path: `${folder}/${it.path}` })));
  }
  return packFolders(opened.flat());
}

/** Each once, with the latest first. Two learners' clocks say less than the order of uploading. */
export function handInsAmong(files: OwnFile[]): OwnFile[] {
  const all = [...new Map(files.filter((it) => it.handIn).map((it) => [it.read, it])).values()];
  const isOneLearner = new Set(all.map(({ handIn }) => handIn!.learner?.id)).size === 1;
  return all.sort(
    (a, b) =>
      (isOneLearner ? 0 : b.upload - a.upload) ||
      (b.handIn!.savedAt ?? 0) - (a.handIn!.savedAt ?? 0) ||
      newestFirst(a, b),
  );
}
