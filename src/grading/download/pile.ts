// Work that no platform has labelled: from mail, a memory stick or Google Classroom.
import { LANGUAGES } from '../../languages';
import { addTo, groupBy } from '../../maze/tally';
import { wordsOf } from '../gradebook/names';
import { likenessOf, mayBeOneName, namesakeFinder } from '../likeness';
import { action, information } from '../submission';
import { belowTop, isInFolder, topOf, type Entry, type Note } from './entries';
import { familyOf, isZip, listPaths, withoutBrowserMarks, withoutExtension } from './file-names';
import { UNMARKED, type Label } from './platforms';

export interface Labelled {
  label: Label;
  entry: Entry;
}

export const MAIN_STEMS = LANGUAGES.map(({ mainFile }) => familyOf(mainFile));
const HAND_IN_NAME = /(?:my[-_ ])?dory[-_ ]work/i;
/** What Drive, a browser or a file manager adds to the name of a copy. */
const COPY_WORDS = /\bcopy( of)?\b|[(#]\d+\)?|(?<!\p{L}|\d)\d{1,3}(?!\p{L}|\d)/giu;
/** A folder with more hand-ins than this, which do not say whose they are, is not one student's. */
const MAX_COPIES = 3;

/** What is left of a file's name without the part that everyone's download from the app has. */
function ownPartOf(stem: string, lessonIds: string[]): string {
  const unmarked = withoutBrowserMarks(stem);
  if ([...MAIN_STEMS, 'maze', 'prediction', ...lessonIds].includes(unmarked)) return '';
  if (!HAND_IN_NAME.test(stem)) return unmarked;
  const parts = stem.replaceAll('_', ' ').split(HAND_IN_NAME);
  const names = parts.map((part) => part.replace(COPY_WORDS, '').replace(/^[-\s/]+|[-\s/]+$/g, ''));
  return names.findLast(Boolean) ?? '';
}

/** Such a name does not say whose work it is, and another download may give it to someone else. */
export function isNameless(student: string, lessonIds: string[]): boolean {
  return HAND_IN_NAME.test(student) || !ownPartOf(student, lessonIds);
}

/** A browser saves a second `Ann Lee.ts` as `Ann Lee (1).ts`. */
function plainLabel(entry: Entry, lessonIds: string[]): Label {
  const name = topOf(entry);
  const [stem, ownName] = isInFolder(entry) ? [name, ''] : [withoutExtension(name), name];
  // Copies of a name that the app gives are other students'.
  const own = ownPartOf(stem, lessonIds);
  const numbers = own ? (stem.slice(withoutBrowserMarks(stem).length).match(/\d+/g) ?? []) : [];
  const upload = numbers.reduce((sum, number) => sum + Number(number), 0);
  return { ...UNMARKED, platform: 'plain', student: own || stem, ownName, upload };
}

const learnerOf = ({ entry }: Labelled): { id?: string; name?: string } =>
  entry.handIn?.learner ?? {};

/** Whether hand-ins that lie under one name are one student's. */
function areOneStudent(handIns: Labelled[], lessonIds: string[]): boolean {
  if (handIns.length < 2) return true;
  const { label, entry } = handIns[0]!;
  const ids = new Set(handIns.flatMap((item) => learnerOf(item).id ?? []));
  const names = handIns.flatMap((item) => learnerOf(item).name || []);
  const hasTwins = new Set(handIns.map((item) => item.entry.path)).size < handIns.length;
  if (ids.size > 1 || hasTwins || isNameless(label.student, lessonIds)) return false;
  if (names.length === handIns.length) return names.every((it) => mayBeOneName(it, names[0]!));
  return !isInFolder(entry) || handIns.length <= MAX_COPIES;
}

/** The files of each student, as far as the names of files and folders tell. */
function byOuterName(entries: Entry[], lessonIds: string[], folder = ''): Labelled[][] {
  const labelled = entries.map((entry) => {
    const label = plainLabel(entry, lessonIds);
    if (isNameless(label.student, lessonIds)) label.student = folder + label.student;
    return { entry, label };
  });
  return [...groupBy(labelled, ({ label }) => label.student).values()].flatMap((group) => {
    const handIns = group.filter(({ entry }) => entry.handIn);
    if (areOneStudent(handIns, lessonIds)) return [group];
    const inFolders = group.map(({ entry }) => entry).filter(isInFolder);
    const lifted = inFolders.map((it) => ({ ...it, path: belowTop(it) })).filter((it) => it.path);
    const atTop = group.filter(({ entry }) => !isInFolder(entry));
    return [
      ...byOuterName(lifted, lessonIds, `${folder}${inFolders[0] && topOf(inFolders[0])}/`),
      ...atTop.map((item) => [item]),
    ];
  });
}

interface Person {
  name: string;
  /** The name is from inside a hand-in. */
  isSigned: boolean;
  id?: string;
  items: Labelled[];
}

function personOf(items: Labelled[], lessonIds: string[], note: Note): Person {
  const outer = items[0]!.label.student;
  const handIns = items
    .filter(({ entry }) => entry.handIn)
    .sort((a, b) => (b.entry.handIn!.savedAt ?? 0) - (a.entry.handIn!.savedAt ?? 0));
  const learners = handIns.map(learnerOf);
  const { id, name } = learners.find((it) => it.name) ?? learners[0] ?? {};
  const paths = handIns.map(({ entry }) => entry);
  if (!name && paths.length > 1 && paths.every((it) => isInFolder(it) && isZip(it.path))) {
    const text = `Took ${listPaths(paths)} for one student's work. If they are not, rename them.`;
    note(information(text));
  }
  if (!name) return { name: outer, isSigned: false, id, items };
  const words = isNameless(outer, lessonIds) ? [] : wordsOf(outer);
  const looksLikeName = words.length > 1 && words.length < 5 && !/\d/.test(outer);
  if (words.length > 0 && !mayBeOneName(outer, name)) {
    const text = `${paths[0]!.path} has the name "${name}" inside it, and counts as that student's.`;
    note((looksLikeName ? action : information)(text));
  }
  // A first name alone would find nobody in a gradebook.
  const isFuller = looksLikeName && words.includes(wordsOf(name).join(' '));
  return { name: isFuller ? outer : name, isSigned: true, id, items };
}

/** The files of each student. A hand-in is named from inside, where it has a name. */
export function sortPile(entries: Entry[], lessonIds: string[], note: Note): Labelled[][] {
  const found = byOuterName(entries, lessonIds).map((items) => personOf(items, lessonIds, note));
  const savedAt = ({ items }: Person): number =>
    items.reduce((last, { entry }) => Math.max(last, entry.handIn?.savedAt ?? 0), 0);
  const signed = found.filter((it) => it.isSigned).sort((a, b) => savedAt(b) - savedAt(a));
  const byId = new Map<string | undefined, Person[]>();
  const people: Person[] = [];
  const join = (person: Person, [same, another]: Person[]): boolean => {
    if (same && !another) same.items = [...same.items, ...person.items];
    else people.push(person);
    return !!same && !another;
  };

  for (const person of signed) {
    const same = byId.get(person.id)?.filter(({ name }) => mayBeOneName(name, person.name));
    if (!join(person, same ?? [])) addTo(byId, person.id, person);
  }
  const called = namesakeFinder(people, ({ name }) => [name]);
  const times = new Map<string, number>();
  for (const person of found.filter((it) => !it.isSigned)) {
    const hasName = !isNameless(person.name, lessonIds);
    const count = (times.get(person.name) ?? 0) + 1;
    times.set(person.name, count);
    if (count > 1 && !hasName) person.name += ` #${count}`;
    const fits = ({ name }: Person): boolean =>
      !hasName || likenessOf(name, person.name) === 'same';
    const byName = hasName ? called(person.name) : [];
    join(person, person.id ? (byId.get(person.id) ?? []).filter(fits) : byName);
  }
  return people.map(({ name, items }) =>
    items.map(({ entry, label }) => {
      // The time inside a hand-in says more than the number that a browser gave its copy.
      const upload = entry.handIn?.savedAt ? 0 : label.upload;
      return { entry, label: { ...label, student: name, upload } };
    }),
  );
}
