import { WORK_MANIFEST } from '../../course/work-archive';
import type { Learner } from '../../course/work-history';
import { groupBy } from '../../maze/tally';
import { likenessOf } from '../likeness';
import { action, information, type Submission, type TeacherNote } from '../submission';
import { Allowance, orUnusable } from './allowance';
import { belowTop, isInFolder, topOf, type Entry, type Note } from './entries';
import {
  familyOf,
  isCode,
  isNotebook,
  isText,
  isZip,
  listPaths,
  nameOf,
  withoutExtension,
  type OwnFile,
} from './file-names';
import { gatherHandIns, handInsAmong } from './hand-ins';
import { isNamedForLessons } from './lesson-folders';
import { MAIN_STEMS, sortPile, type Labelled } from './pile';
import { readLabels, readReceipt, type Label } from './platforms';

/** What a student had handed in at one time. */
export interface Attempt extends Pick<Submission, 'late' | 'submittedAt'> {
  files: OwnFile[];
}

export interface Student extends Pick<
  Submission,
  'platform' | 'student' | 'id' | 'review' | 'notes'
> {
  /** The last comes first. */
  attempts: Attempt[];
  /** As their hand-ins name them, the latest first. */
  learners: Learner[];
  /** The paths of their files in the download. */
  uploads: string[];
}

/** What a teacher keeps beside the class's work, and what grading writes. */
const PAPERWORK = /^\.|\.(csv|tsv|xlsx?|ods)$|^((report|index)\.html|readme(\.\w+)?)$/i;

/** For the whole class, in the search for hand-ins. */
const MAX_INNER_ZIPS_BYTES = 200_000_000;
const MAX_RECEIPT_BYTES = 1_000_000;
const MAX_WRAPPERS = 10;
const MAX_ATTEMPTS = 10;

function inside(entries: Entry[]): Entry[] {
  return entries.map((entry) => ({ ...entry, path: belowTop(entry) })).filter(({ path }) => path);
}

export function labelsAtTop(entries: Entry[]): Map<string, Label> {
  return readLabels([...new Set(entries.map(topOf))]);
}

function holdsClass(contents: Entry[], lessonIds: string[]): boolean {
  if (labelsAtTop(contents).size > 0) return true;
  if (isNamedForLessons(contents, lessonIds)) return false;
  const isOwn = (name: string): boolean =>
    name === WORK_MANIFEST || [...MAIN_STEMS, 'maze', 'prediction', 'src'].includes(familyOf(name));
  const names = new Set(contents.map(topOf));
  return ![...names].some(isOwn) && (names.size > 1 || contents.some(isInFolder));
}

function holdsSection(contents: Entry[]): boolean {
  return new Set([...labelsAtTop(contents).values()].map(({ id }) => id)).size > 1;
}

/** Goes down through a folder that holds the whole class, or several that hold a download each. */
function unwrap(entries: Entry[], lessonIds: string[], note: Note, depth = 0): Entry[] {
  if (depth === MAX_WRAPPERS || labelsAtTop(entries).size > 0) return entries;
  const folders = groupBy(entries.filter(isInFolder), topOf);
  const contents = [...folders.values()].map(inside);
  const loose = entries.filter((entry) => !isInFolder(entry));
  const isWrapped =
    (contents.length === 1 && loose.length === 0 && holdsClass(contents[0]!, lessonIds)) ||
    (contents.length > 0 && contents.every(holdsSection));
  if (!isWrapped) return entries;
  for (const { path } of loose) note(action(`Skipped ${path}: it is outside the class's folder.`));
  return unwrap(withoutPaperwork(contents.flat(), note), lessonIds, note, depth + 1);
}

function withoutPaperwork(entries: Entry[], note: Note): Entry[] {
  const labels = labelsAtTop(entries);
  const names = new Set(
    entries.map(topOf).filter((name) => PAPERWORK.test(name) && !labels.has(name)),
  );
  for (const name of names)
    note(information(`Skipped ${name}: it does not look like a student's work.`));
  return entries.filter((entry) => !names.has(topOf(entry)));
}

const newestOf = (copies: Labelled[]): Labelled =>
  copies.reduce((a, b) => (b.label.upload > a.label.upload ? b : a));

/** Each type of file is numbered by itself, so `Ann (1).pdf` does not replace `Ann.ts`. */
function newestCopies(all: Labelled[]): Labelled[] {
  const typeOf = ({ label: { ownName } }: Labelled): string =>
    ownName.slice(withoutExtension(ownName).length).toLowerCase();
  return [...groupBy(all, typeOf).values()].flatMap((copies) => {
    const { upload } = newestOf(copies).label;
    return copies.filter((copy) => copy.label.upload === upload);
  });
}

function noteOnCopies(all: Labelled[]): TeacherNote[] {
  const { label, entry } = newestOf(all);
  if (label.platform !== 'plain' || label.upload === 0) return [];
  const older = [...new Set(all.map((item) => topOf(item.entry)))]
    .filter((name) => name !== topOf(entry))
    .map((path) => ({ path }));
  const text = `took ${topOf(entry)} for a copy of this student's work`;
  return older.length === 0
    ? [information(`${text}.`)]
    : [action(`${text}, newer than ${listPaths(older)}. If it is someone else's, rename it.`)];
}

async function nameOnReceipt({ entry }: Labelled): Promise<ReturnType<typeof readReceipt>> {
  const text = !entry.skipped && (await orUnusable(new Allowance(MAX_RECEIPT_BYTES).text(entry)));
  const found = typeof text === 'string' ? readReceipt(text) : null;
  return found && nameOf(entry.path).includes(`_${found.id}_attempt_`) ? found : null;
}

/** On Blackboard each attempt stands alone. Elsewhere an upload adds to those before it. */
function attemptsIn(all: Labelled[]): Attempt[] {
  const labels = groupBy(all, ({ label }) => `${label.submittedAt}/${label.upload}`);
  return [...labels.values()]
    .map((items) => items[0]!.label)
    .sort((a, b) => (b.submittedAt ?? '').localeCompare(a.submittedAt ?? '') || b.upload - a.upload)
    .slice(0, MAX_ATTEMPTS)
    .map(({ platform, submittedAt, upload: last, late }) => {
      const soFar = all.filter(
        ({ label }) => label.submittedAt === submittedAt && label.upload <= last,
      );
      const files = (platform === 'plain' ? newestCopies(soFar) : soFar).map(({ label, entry }) => {
        const { ownName, upload, wrapper } = label;
        const path = isInFolder(entry) ? (ownName && `${ownName}/`) + belowTop(entry) : ownName;
        return { ...entry, path: path || (wrapper ?? ''), upload, late: label.late, wrapper };
      });
      return { submittedAt, late, files };
    });
}

/** Each of several hand-ins is an attempt of its own, beside the other files of that time. */
async function byHandIn(attempts: Attempt[], inner: Allowance): Promise<Attempt[]> {
  const opened: Attempt[] = [];
  for (const each of attempts)
    opened.push({ ...each, files: await gatherHandIns(each.files, inner) });
  return [...groupBy(opened, ({ submittedAt }) => submittedAt).values()].flatMap((together) => {
    const handIns = handInsAmong(together.flatMap(({ files }) => files));
    if (handIns.length < 2) return together;
    const { files, submittedAt } = together[0]!;
    const beside = files.filter(({ handIn }) => !handIn);
    return handIns.map((file) => ({ submittedAt, late: file.late, files: [file, ...beside] }));
  });
}

async function toStudent(all: Labelled[], inner: Allowance): Promise<Student> {
  const { label } = all[0]!;
  const receipt = all.find((item) => item.label.wrapper === 'receipt');
  const { student, id } = (receipt && (await nameOnReceipt(receipt))) ?? label;
  // Zipping or copying can make two names one, by dropping the letters that they differ in.
  const isFile = ({ path }: Entry): boolean => !path.endsWith('/');
  const files = all.map(({ entry }) => entry).filter(isFile);
  const paths = files.filter(({ handIn }) => !handIn?.learner).map(({ path }) => path);
  const review =
    new Set(paths).size < paths.length
      ? { reason: 'Two files have the same name, and may be from two students.' }
      : undefined;
  const { platform } = label;
  const attempts = await byHandIn(attemptsIn(all), inner);
  const saved = attempts.flatMap(({ files }) => files.flatMap((it) => it.handIn?.learner ?? []));
  const learners = [...new Map(saved.map((it) => [`${it.id}/${it.name}`, it])).values()];
  // Canvas writes "Ann Lee" as leeann.
  const spelled = learners.find(({ name }) => likenessOf(name, student) === 'same')?.name;
  return {
    ...{ platform, id, review, attempts, learners },
    student: (platform === 'canvas' && spelled) || student,
    notes: noteOnCopies(all),
    uploads: files.map(({ path }) => path),
  };
}

/** Sorts a download's files by whose they are. A file that is named for a lesson names nobody. */
export async function findStudents(
  download: Entry[],
  lessonIds: string[],
  note: Note,
): Promise<Student[]> {
  const entries = unwrap(withoutPaperwork(download, note), lessonIds, note);
  const labels = labelsAtTop(entries);
  const inner = new Allowance(MAX_INNER_ZIPS_BYTES);
  const labelled = entries.flatMap((entry) => {
    const label = labels.get(topOf(entry));
    return label ? { entry, label } : [];
  });
  const groups = groupBy(labelled, ({ label }) => `${label.platform}/${label.id}/${label.student}`);
  const others = entries.filter((entry) => !labels.has(topOf(entry)));
  const pile = sortPile(await gatherHandIns(others, inner), lessonIds, note).filter((group) => {
    if (labels.size === 0) return true;
    // Work that came by mail is often dropped in beside the download.
    const isWork = group.some(
      ({ entry: { path, handIn } }) =>
        handIn || isCode(path) || isNotebook(path) || isZip(path) || isText(path),
    );
    const name = topOf(group[0]!.entry);
    note(
      isWork
        ? information(`${name} is not named like the rest, so it counts as a student of its own.`)
        : action(`Skipped ${name}: its name does not say whose it is.`),
    );
    return isWork;
  });
  const students: Student[] = [];
  for (const group of [...groups.values(), ...pile]) students.push(await toStudent(group, inner));
  return students;
}
