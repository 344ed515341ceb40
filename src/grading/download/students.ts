import { WORK_MANIFEST } from '../../course/work-archive';
import { InputError } from '../../maze/input-error';
import type { Submission } from '../submission';
import { groupBy, type Entry, type Note } from './entries';
import {
  familyOf,
  isCode,
  isZip,
  listPaths,
  nameOf,
  withoutExtension,
  type OwnFile,
} from './file-names';
import { readLabels, readReceipt, UNMARKED, type Label } from './platforms';

export interface Student extends Omit<Submission, 'work'> {
  files: OwnFile[];
}

interface Labelled {
  label: Label;
  entry: Entry;
}

/** What a teacher keeps beside the class's work, and what grading writes. */
const PAPERWORK = /^\.|\.(csv|tsv|xlsx?|ods)$|^(report\.html|readme(\.\w+)?)$/i;
/** A browser saves a second `Ann Lee.ts` as `Ann Lee (1).ts`. Four digits would be a year or an id. */
const COPY_NUMBERS = /(?<=\S)( ?\(\d{1,3}\)){1,3}$/;
const MAX_RECEIPT_BYTES = 1_000_000;
const MAX_WRAPPERS = 10;

const topOf = ({ path }: Entry): string => path.split('/', 1)[0]!;
const belowTop = (entry: Entry): string => entry.path.slice(topOf(entry).length + 1);
const isInFolder = ({ path }: Entry): boolean => path.includes('/');

function inside(entries: Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, path: belowTop(entry) })).filter(({ path }) => path);
}

export function labelsAtTop(entries: Entry[]): Map<string, Label> {
  return readLabels([...new Set(entries.map(topOf))]);
}

function holdsClass(contents: Entry[]): boolean {
  if (labelsAtTop(contents).size > 0) return true;
  const isOwn = (name: string): boolean =>
    name === WORK_MANIFEST || /^(controller|maze|src)$/.test(familyOf(name));
  const names = new Set(contents.map(topOf));
  return ![...names].some(isOwn) && (names.size > 1 || contents.some(isInFolder));
}

function holdsSection(contents: Entry[]): boolean {
  return new Set([...labelsAtTop(contents).values()].map(({ id }) => id)).size > 1;
}

/** Goes down through a folder that holds the whole class, or several that hold a download each. */
function unwrap(entries: Entry[], note: Note, depth = 0): Entry[] {
  if (depth === MAX_WRAPPERS || labelsAtTop(entries).size > 0) return entries;
  const folders = groupBy(entries.filter(isInFolder), topOf);
  const contents = [...folders.values()].map(inside);
  const loose = entries.filter((entry) => !isInFolder(entry));
  const isWrapped =
    (contents.length === 1 && loose.length === 0 && holdsClass(contents[0]!)) ||
    (contents.length > 0 && contents.every(holdsSection));
  if (!isWrapped) return entries;
  for (const { path } of loose) note(`Skipped ${path}: it is outside the class's folder.`);
  return unwrap(withoutPaperwork(contents.flat(), note), note, depth + 1);
}

function withoutPaperwork(entries: Entry[], note: Note): Entry[] {
  const labels = labelsAtTop(entries);
  const names = new Set(
    entries.map(topOf).filter((name) => PAPERWORK.test(name) && !labels.has(name)),
  );
  for (const name of names) note(`Skipped ${name}: it does not look like a student's work.`);
  return entries.filter((entry) => !names.has(topOf(entry)));
}

function plainLabel(entry: Entry): Label {
  const name = topOf(entry);
  const [stem, ownName] = isInFolder(entry) ? [name, ''] : [withoutExtension(name), name];
  const numbers = COPY_NUMBERS.exec(stem)?.[0].match(/\d+/g) ?? [];
  const upload = numbers.reduce((sum, number) => sum + Number(number), 0);
  return {
    ...UNMARKED,
    platform: 'plain',
    student: stem.replace(COPY_NUMBERS, ''),
    ownName,
    upload,
  };
}

/** Each type of file is numbered by itself, so `Ann (1).pdf` does not replace `Ann.ts`. */
function newestCopies(all: Labelled[], note: Note): Labelled[] {
  const typeOf = ({ label: { ownName } }: Labelled): string =>
    ownName.slice(withoutExtension(ownName).length).toLowerCase();
  const newestOf = (copies: Labelled[]): Labelled =>
    copies.reduce((a, b) => (b.label.upload > a.label.upload ? b : a));
  const { label, entry } = newestOf(all);
  if (label.upload === 0) return all;
  const older = new Set(
    all.map((item) => topOf(item.entry)).filter((name) => name !== topOf(entry)),
  );
  const beside =
    older.size > 0 ? `, newer than ${listPaths([...older].map((path) => ({ path })))}` : '';
  note(
    `${label.student}: took ${topOf(entry)} for a copy of this student's work${beside}. If it is someone else's, rename it.`,
  );
  return [...groupBy(all, typeOf).values()].flatMap((copies) => {
    const { upload } = newestOf(copies).label;
    return copies.filter((copy) => copy.label.upload === upload);
  });
}

function nameOnReceipt({ entry }: Labelled): ReturnType<typeof readReceipt> {
  if (entry.skipped || entry.size > MAX_RECEIPT_BYTES) return null;
  try {
    const found = readReceipt(new TextDecoder().decode(entry.read()));
    return found && nameOf(entry.path).includes(`_${found.id}_attempt_`) ? found : null;
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function toStudent(all: Labelled[], note: Note): Student {
  const attempts = [...new Set(all.map(({ label }) => label.submittedAt))].sort();
  const last = all.filter(({ label }) => label.submittedAt === attempts.at(-1));
  const { label } = last.reduce((a, b) => (b.label.upload > a.label.upload ? b : a));
  const receipt = last.find((item) => item.label.isReceipt);
  const { student, id } = (receipt && nameOnReceipt(receipt)) ?? label;
  if (attempts.length > 1) note(`${student}: graded the last of ${attempts.length} attempts.`);
  const files = last
    .filter((item) => !item.label.isReceipt)
    .map(({ label: { ownName, upload, late }, entry }) => {
      const path = isInFolder(entry) ? (ownName && `${ownName}/`) + belowTop(entry) : ownName;
      return { ...entry, path, upload, late };
    });
  return { student, id, late: label.late, submittedAt: label.submittedAt, files };
}

/** Sorts a download's files by whose they are. */
export function findStudents(download: Entry[], note: Note): Student[] {
  const entries = unwrap(withoutPaperwork(download, note), note);
  if (entries.some(({ path }) => path === WORK_MANIFEST)) {
    throw new InputError(
      "This is one learner's saved work, not a class. Put it in a folder with the others, named for the learner.",
    );
  }
  const labels = labelsAtTop(entries);
  const labelled = entries.map((entry) => ({
    entry,
    label: labels.get(topOf(entry)) ?? plainLabel(entry),
  }));
  const groups = groupBy(labelled, ({ label }) => `${label.platform}/${label.id}/${label.student}`);
  return [...groups.values()].flatMap((group) => {
    const { label, entry } = group[0]!;
    if (labels.size > 0 && label.platform === 'plain') {
      // Work that came by mail is often dropped in beside the download.
      const isWork = group.some(
        ({ entry: { path } }) => isCode(path) || isZip(path) || /\.txt$/i.test(path),
      );
      const name = topOf(entry);
      note(
        isWork
          ? `${name} is not named like the rest, so it counts as a student of its own.`
          : `Skipped ${name}: its name does not say whose it is.`,
      );
      if (!isWork) return [];
    }
    return [toStudent(label.platform === 'plain' ? newestCopies(group, note) : group, note)];
  });
}
