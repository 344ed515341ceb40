import { MAZE_FILE, PREDICTION_FILE } from '../../course/lesson';
import { readSquare } from '../../course/prediction';
import { InputError } from '../../maze/input-error';
import { MAX_MAZE_BYTES, readMaze } from '../../maze/maze-text';
import { groupBy } from '../../maze/tally';
import { LIMITS } from '../../program/limits';
import { action, information, type Submission, type TeacherNote } from '../submission';
import { Allowance, NoAnswer, orUnusable, UnusableWork } from './allowance';
import { isReadable, tidy, type Note } from './entries';
import {
  familyOf,
  folderOf,
  isCode,
  isNotebook,
  isText,
  isZip,
  listPaths,
  nameOf,
  newestFirst,
  type Found,
  type OwnFile,
  type Wanted,
} from './file-names';
import { MAX_ZIP_DEPTH, packFolders } from './hand-ins';
import { findProgram, isUntouched, notOffered, offeredBy } from './program-files';
import { pickLesson } from './saved-work';
import type { Attempt } from './students';
import { languageOfText, typedIn } from './typed-text';

/** Room to look through drafts and other lessons for the one answer. */
const ALLOWANCE: Record<Wanted['answer'], number> = {
  program: 10 * LIMITS.programBytes,
  maze: MAX_MAZE_BYTES,
  prediction: LIMITS.programBytes,
};

interface Reading {
  wanted: Wanted;
  allowance: Allowance;
  note: Note;
  /** Files that could not be opened, and so may hold the answer. */
  faults: UnusableWork[];
}

type Opening = Omit<Reading, 'wanted'>;

async function unpack(zip: OwnFile, reading: Opening, depth: number): Promise<OwnFile[]> {
  const { allowance, faults } = reading;
  const entries = await (depth === 0 ? allowance.outerZip(zip) : allowance.innerZip(zip));
  const { upload, late } = zip;
  const skip: Note = ({ text }) => void faults.push(new UnusableWork('wrong-file', text));
  const own = tidy(entries, skip).map((entry) => ({
    ...entry,
    ...{ path: folderOf(zip.path) + entry.path, upload, late },
  }));
  return openZips(own.filter(isReadable), reading, depth + 1);
}

/** Puts each zip's files where the zip is, as unpacking it would. */
export async function openZips(files: OwnFile[], reading: Opening, depth = 0): Promise<OwnFile[]> {
  if (depth === MAX_ZIP_DEPTH) return files;
  const isClosed = ({ path, handIn }: OwnFile): boolean => isZip(path) && !handIn;
  const opened = [files.filter((file) => !isClosed(file))];
  const zips = files.filter(isClosed);
  for (const copies of groupBy(zips, ({ path }) => familyOf(path)).values()) {
    const [zip, ...older] = copies.sort(newestFirst) as [OwnFile, ...OwnFile[]];
    if (older.length > 0) reading.note(information(`opened ${zip.path}, not ${listPaths(older)}.`));
    const inside = await orUnusable(unpack(zip, reading, depth));
    if (inside instanceof UnusableWork) reading.faults.push(inside);
    else opened.push(inside);
  }
  return opened.flat();
}

function isMaze(text: string | UnusableWork): boolean {
  try {
    return typeof text === 'string' && Boolean(readMaze(text));
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** Saved work has this file for each language that the lesson was opened in. Null unless it has two. */
async function findSavedPair(
  name: string,
  files: OwnFile[],
  { wanted, allowance }: Reading,
): Promise<Found | null> {
  const saved = files.filter(({ path }) => path === name);
  if (saved.length !== 2 || files.length > 2 || saved[0]!.upload !== saved[1]!.upload) return null;
  const texts = new Set(await Promise.all(saved.map((file) => allowance.text(file))));
  const [source, alternative] = [...texts]
    .filter((text) => !isUntouched([text], wanted))
    .map((text) => ({ entry: name, files: { [name]: text } }));
  return source ? { source, alternative, graded: saved } : null;
}

async function findMaze(files: OwnFile[], reading: Reading): Promise<Found | null> {
  const { allowance, note } = reading;
  const saved = await findSavedPair(MAZE_FILE, files, reading);
  if (saved) return saved;
  const texts = files.filter(({ path }) => isText(path) && !isCode(path)).sort(newestFirst);
  const families = groupBy(texts, ({ path }) => familyOf(nameOf(path)));
  const newest = [...families.values()].map((copies) => copies[0]!);
  const named = families.get(familyOf(MAZE_FILE))?.[0];
  const rivals = named ? newest.filter(({ upload }) => upload > named.upload) : newest;
  let file = named ?? texts[0];
  for (const rival of newest.length > 1 ? rivals : []) {
    if (!isMaze(await orUnusable(allowance.text(rival)))) continue;
    file = rival;
    break;
  }
  if (!file) return null;
  const others = texts.filter((other) => other !== file);
  if (others.length > 0) note(information(`graded ${file.path}, not ${listPaths(others)}.`));
  const text = await allowance.text(file);
  const source = { entry: file.path, files: Object.fromEntries([[file.path, text]]) };
  // Any other text may be a message to the teacher, with a link to the answer.
  if (file !== named && text.trim() && !isMaze(text)) return null;
  return { source, graded: [file] };
}

/** Any text could be printed lines, or a message to the teacher. Only a file's name tells which. */
function asPrediction(text: string, file: OwnFile, isNamed: boolean, { question }: Wanted): Found {
  const isCertain = question === 'position' ? readSquare(text) !== null : isNamed;
  const what = file.wrapper ? 'The typed text' : file.path;
  const reason = `${what} is not the right prediction as it is written, and may mean something else.`;
  return {
    source: { entry: PREDICTION_FILE, files: { [PREDICTION_FILE]: text } },
    graded: [file],
    ...(!isCertain && { review: { reason, unless: 'it passes' } }),
  };
}

async function findPrediction(files: OwnFile[], reading: Reading): Promise<Found | null> {
  const saved = await findSavedPair(PREDICTION_FILE, files, reading);
  if (saved) return saved;
  const texts = files.filter(({ path }) => isText(path) && !isCode(path)).sort(newestFirst);
  const isNamed = ({ path }: OwnFile): boolean =>
    familyOf(nameOf(path)) === familyOf(PREDICTION_FILE);
  const file = texts.find(isNamed) ?? texts[0];
  if (!file) return null;
  const text = await reading.allowance.text(file);
  const found = asPrediction(text, file, isNamed(file), reading.wanted);
  const others = texts.filter((other) => other !== file);
  if (others.length > 0)
    reading.note(information(`graded ${file.path}, not ${listPaths(others)}.`));
  const rivals = others.filter((other) => !isNamed(file) || other.upload > file.upload);
  if (rivals.length === 0) return found;
  const reason = `${file.path} was judged, but the answer may be ${listPaths(rivals)}.`;
  return { ...found, review: { reason, unless: 'it passes' } };
}

const FINDERS: Record<
  Wanted['answer'],
  (files: OwnFile[], reading: Reading) => Promise<Found | null>
> = {
  program: (files, { wanted, allowance, note }) => findProgram(files, wanted, allowance, note),
  maze: findMaze,
  prediction: findPrediction,
};

/** An answer that was typed or pasted into the platform's own box. */
async function findTyped(files: OwnFile[], { wanted, allowance }: Reading): Promise<Found | null> {
  for (const file of files) {
    const read = file.wrapper && (await orUnusable(allowance.text(file)));
    if (typeof read !== 'string') continue;
    const text = typedIn(file.wrapper!, read);
    if (wanted.answer === 'prediction' && text.trim())
      return asPrediction(text, file, false, wanted);
    const language = wanted.answer === 'program' ? languageOfText(text) : null;
    if (wanted.answer === 'program' ? !language : !isMaze(text)) continue;
    if (language && !wanted.starters.has(language.id))
      throw notOffered('the typed text', language, wanted);
    const entry = language?.mainFile ?? MAZE_FILE;
    const reason =
      'It was handed in as text, and does not compile. The text box may have changed it.';
    return {
      source: { entry, files: { [entry]: text } },
      graded: [file],
      review: { reason, unless: 'it compiles' },
    };
  }
  return null;
}

async function findAnswer(handedIn: OwnFile[], reading: Reading): Promise<Found> {
  const { wanted, faults } = reading;
  const uploads = handedIn.filter((file) => isReadable(file) && !file.wrapper);
  const files = pickLesson(await packFolders(await openZips(uploads, reading)), wanted);
  const found =
    (await FINDERS[wanted.answer](files, reading)) ?? (await findTyped(handedIn, reading));
  if (found?.source.files[found.source.entry]!.trim()) return found;
  if (faults.length > 0) throw faults.shift();

  const others = [...files, ...handedIn.filter((file) => file.wrapper || file.skipped)].filter(
    (file) => !found?.graded.includes(file) && (file.size > 0 || file.skipped),
  );
  if (others.length === 0) {
    const nothing = 'There is nothing to read in what was handed in.';
    throw new NoAnswer('empty', found ? `${found.source.entry} is empty.` : nothing);
  }
  const own = others.filter((file) => !file.wrapper);
  const needed =
    wanted.answer !== 'program'
      ? `a ${wanted.answer} in a .txt file`
      : `a program in a ${offeredBy(wanted)
          .flatMap(({ endings }) => endings)
          .join(' or ')} file`;
  const came = own.length > 0 ? listPaths(own) : 'text that is not one';
  const advice =
    wanted.answer === 'program' && own.some(({ path }) => isNotebook(path))
      ? ' A notebook cannot be run: copy its code into a plain file, and hand that in.'
      : '';
  throw new NoAnswer(
    'wrong-file',
    `This lesson needs ${needed}, but what came is ${came}.${advice}`,
  );
}

export interface WorkRead extends Omit<Submission, 'platform' | 'student' | 'id'> {
  /** How many were read to find the answer. */
  bytes: number;
  /** The files that the answer is made of, with its entry first. */
  graded: OwnFile[];
  /** All of it could be read, and none of it is an answer. */
  isNoAnswer?: boolean;
}

async function readAttempt(
  attempt: Attempt,
  wanted: Wanted,
  allowance: Allowance,
): Promise<{ found: Found | UnusableWork; attempt: Attempt; notes: TeacherNote[] }> {
  const notes: TeacherNote[] = [];
  const reading: Reading = { wanted, allowance, note: (each) => notes.push(each), faults: [] };
  const found = await orUnusable(findAnswer(attempt.files, reading));
  notes.push(...reading.faults.map(({ message }) => action(message)));
  return { found, attempt, notes };
}

/** The answer in a student's last attempt that has one, or why there is none. */
export async function readWork(attempts: Attempt[], wanted: Wanted): Promise<WorkRead> {
  const allowance = new Allowance(ALLOWANCE[wanted.answer]);
  const [last, ...earlier] = attempts as [Attempt, ...Attempt[]];
  let read = await readAttempt(last, wanted, allowance);
  // Saved work has a lesson's starter as soon as the lesson is opened, as on a new computer.
  const isOnlyOpened = ({ found, attempt }: typeof read): boolean =>
    !(found instanceof UnusableWork) &&
    attempt.files.some(({ handIn }) => handIn) &&
    isUntouched(Object.values(found.source.files), wanted);
  for (const attempt of earlier) {
    if (!(read.found instanceof NoAnswer || isOnlyOpened(read))) break;
    const before = await readAttempt(attempt, wanted, allowance);
    if (isOnlyOpened(read) && (before.found instanceof NoAnswer || isOnlyOpened(before))) continue;
    if (before.found instanceof NoAnswer && before.found.status === 'empty') continue;
    const why = read.found instanceof NoAnswer ? read.found.message : 'It has only the starter.';
    const text = `graded an earlier attempt, since the last has no answer. ${why}`;
    read = before;
    if (!(before.found instanceof UnusableWork)) before.notes.push(action(text));
  }
  const { found, attempt, notes } = read;
  if (attempt === last && last.submittedAt && earlier.length > 0)
    notes.push(information('graded the last of several attempts.'));
  const isUnusable = found instanceof UnusableWork;
  const late = isUnusable ? attempt.late : found.graded.some((file) => file.late);
  const lateFiles = last.files.filter((file) => file.late);
  if (!late && lateFiles.length > 0) {
    const files = listPaths(lateFiles);
    notes.push(information(`not marked late, since what came late was not graded: ${files}.`));
  }
  const outcome = isUnusable
    ? { work: { status: found.status, message: found.message } }
    : { work: found.source, alternative: found.alternative, review: found.review };
  const { submittedAt } = attempt;
  const graded = isUnusable ? [] : found.graded;
  const isNoAnswer = found instanceof NoAnswer;
  return { ...outcome, late, submittedAt, notes, graded, isNoAnswer, bytes: allowance.spent };
}
