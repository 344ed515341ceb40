import { InputError } from '../maze/input-error';
import { MAX_ARCHIVE_BYTES, unwrapFolder } from './archive';
import { COURSE_FILE } from './course-file';
import type { Files } from './lesson-source';
import { toFileText, unzipFiles } from './read-archive';

/** What is read of a course's folder. A built site or a class's results may lie beside these. */
export const COURSE_PARTS = [COURSE_FILE, 'units', 'lessons', 'mazes'];

const NOT_A_COURSE = 'This is not a course: it has no course.yaml and no lessons folder.';

export interface FolderEntry {
  /** From the course's folder, with `/` between its parts. */
  path: string;
  size: number;
  read(): Uint8Array | Promise<Uint8Array>;
}

export async function courseInFolder(entries: FolderEntry[]): Promise<Files> {
  const parts = entries.filter(({ path }) => COURSE_PARTS.includes(path.split('/')[0]!));
  if (parts.length === 0) throw new InputError(NOT_A_COURSE);
  if (parts.reduce((sum, { size }) => sum + size, 0) > MAX_ARCHIVE_BYTES)
    throw new InputError('A course can be at most 50 MB.');
  const files: Files = {};
  for (const { path, read } of parts) files[path] = toFileText(path, await read());
  return files;
}

export async function courseInZip({ size, read }: Omit<FolderEntry, 'path'>): Promise<Files> {
  if (size > MAX_ARCHIVE_BYTES) throw new InputError('A zip can be at most 50 MB.');
  const files = unwrapFolder(await unzipFiles(await read()), /^(course\.yaml$|lessons\/)/);
  if (!files) throw new InputError(NOT_A_COURSE);
  return files;
}
