// A table's file is a zip of one JSON file. It holds the course, with its solutions.
import { zipFiles } from '../../course/archive';
import { slugOf } from '../../course/course-file';
import type { Files } from '../../course/lesson-source';
import { z } from '../../course/read-yaml';
import { listZip } from '../../course/zip-entries';
import { InputError } from '../../maze/input-error';
import { decodeText } from '../../maze/text-file';
import { withSettings } from './edits';
import type { ClassTable } from './table';
import { classTable } from './table-schema';

export const TABLE_ENDING = '.dory-class';
/** Both packed and unpacked. */
export const MAX_TABLE_BYTES = 500_000_000;
const TABLE_FORMAT = 1;
const INSIDE = 'dory-class.json';
const NOT_A_TABLE = `This is not a class table (${TABLE_ENDING}), or it is damaged.`;

export interface SavedTable {
  table: ClassTable;
  /** The files of its course, from which another computer makes a `CourseSource`. */
  course: Files;
}

const saved = z.object({ table: classTable, course: z.record(z.string(), z.string()) });

export const tableFileName = ({ title }: ClassTable): string => slugOf(title) + TABLE_ENDING;

export function packTable(table: ClassTable, { files }: { files: Files }): Uint8Array {
  return zipFiles({ [INSIDE]: JSON.stringify({ format: TABLE_FORMAT, table, course: files }) });
}

async function jsonIn(bytes: Uint8Array): Promise<unknown> {
  const file = (await listZip(bytes, 100)).find(({ path }) => path === INSIDE);
  return file && file.size <= MAX_TABLE_BYTES && JSON.parse(decodeText(await file.read()));
}

/** Rejects with InputError. */
export async function unpackTable(bytes: Uint8Array): Promise<SavedTable> {
  const json = await jsonIn(bytes).catch(() => null);
  const { data: about } = z.object({ format: z.int().min(1) }).safeParse(json);
  if (!about) throw new InputError(NOT_A_TABLE);
  if (about.format > TABLE_FORMAT)
    throw new InputError('This class table is from a newer version of the app.');
  const { data, error } = saved.safeParse(json);
  if (!data)
    throw new InputError(`This class table is damaged, at ${error.issues[0]!.path.join('.')}.`);
  return { table: withSettings(data.table, {}), course: data.course };
}
