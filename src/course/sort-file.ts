import { InputError } from '../maze/input-error';
import { decodeText } from '../maze/text-file';
import { tryReading } from '../maze/try-reading';
import { LIMITS } from '../program/limits';
import { isCodeFile, languageOf, LANGUAGES } from '../languages';
import { unwrapFolder } from './archive';
import { MAZE_FILE, PREDICTION_FILE } from './lesson';
import type { Files } from './lesson-source';
import { MAX_PARCEL_BYTES } from './parcel';
import { unzipFiles } from './read-archive';
import { readWork, WORK_MANIFEST, type OpenedWork } from './work-archive';

/** What a file that a learner opens turns out to be. */
export type Sorted =
  | { kind: 'parcel'; packed: string }
  | { kind: 'work'; work: OpenedWork }
  /** All the files of one lesson's answer. */
  | { kind: 'answer'; files: Files }
  | { kind: 'tab'; name: string; text: string }
  /** Or none of these, which the maze importer is best placed to say. */
  | { kind: 'maze' };

const TOO_LONG = 'A program can be at most 200 kB.';

/** Matches a path that is one of these names. */
function oneOf(...names: string[]): RegExp {
  return new RegExp(`^(${names.join('|').replaceAll('.', '\\.')})$`);
}

async function sortZip(bytes: Uint8Array): Promise<Sorted> {
  const all = await unzipFiles(bytes);
  const work = unwrapFolder(all, oneOf(WORK_MANIFEST));
  if (work) return { kind: 'work', work: readWork(work) };
  if (Object.keys(all).some((path) => /(^|\/)(course\.yaml|lesson\.md)$/.test(path)))
    throw new InputError("This is a teacher's course. It opens in the studio.");
  const mainFiles = LANGUAGES.map(({ mainFile }) => mainFile);
  const answer = unwrapFolder(all, oneOf(...mainFiles, MAZE_FILE, PREDICTION_FILE));
  if (!answer)
    throw new InputError(
      `This zip is not from "Download my work", and has no ${mainFiles.join(' or ')}.`,
    );
  const files = Object.entries(answer).filter(([name]) => isCodeFile(name) || /\.txt$/i.test(name));
  if (files.reduce((sum, [, text]) => sum + text.length, 0) > LIMITS.programBytes)
    throw new InputError(TOO_LONG);
  return { kind: 'answer', files: Object.fromEntries(files) };
}

/** Leaves out what a browser adds to a second download, and what Notepad adds to any name. */
function ownName(fileName: string): string {
  const inner = fileName.replace(/\.txt$/i, '');
  return (isCodeFile(inner) ? inner : fileName).replace(/ ?\(\d+\)(?=\.\w+$)/, '');
}

/** `tabs` are the files in the editor, if one is open. Throws InputError. */
export async function sortFile(
  fileName: string,
  bytes: Uint8Array,
  tabs: string[],
): Promise<Sorted> {
  if (/\.zip$/i.test(fileName) || String.fromCharCode(...bytes.subarray(0, 4)) === 'PK\x03\x04')
    return sortZip(bytes);
  const beginning = tryReading(() => decodeText(bytes.subarray(0, LIMITS.programBytes)));
  const text = beginning instanceof InputError ? '' : beginning;
  if (/\.dory$/i.test(fileName) || /^\s*\d\.(?=.*[a-z])[\w-]{40,}\s*$/.test(text)) {
    if (bytes.length > MAX_PARCEL_BYTES) throw new InputError('A .dory file can be at most 20 MB.');
    return { kind: 'parcel', packed: decodeText(bytes).trim() };
  }
  const name = ownName(fileName);
  // Text with no ending of a language is taken to be in the editor's.
  const { mainFile, ending, endings, roleOf } = languageOf(
    [name, ...tabs].find(isCodeFile) ?? name,
  );
  const tab = [fileName, name, isCodeFile(name) ? name.replace(/\.\w+$/, ending) : name]
    .map((wanted) => tabs.find((each) => each.toLowerCase() === wanted.toLowerCase()))
    .find(Boolean);
  if (!tab && name.toLowerCase() === PREDICTION_FILE)
    throw new InputError('This is a prediction. Go to its lesson, and open it there.');
  const role = roleOf(text);
  if (tab || isCodeFile(name) || role) {
    if (bytes.length > LIMITS.programBytes) throw new InputError(TOO_LONG);
    const isHelper = role === 'helper' && !/^controller\./i.test(name);
    const helper = name.replace(/(\.\w+)?$/, (own) => (endings.includes(own) ? own : ending));
    return { kind: 'tab', name: tab ?? (isHelper ? helper : mainFile), text: decodeText(bytes) };
  }
  if (/\.(osm|pbf)$/i.test(name) || /<osm\s|^\s*\{\s*"format"[^]*"tiles"/.test(text))
    throw new InputError('This is a town or a map. Open it on the Chase page.');
  return { kind: 'maze' };
}
