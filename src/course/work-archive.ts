import { InputError } from '../maze/input-error';
import { unwrapFolder, zipFiles } from './archive';
import { under, type Files } from './lesson-source';
import type { Progress } from './progress';
import { unzipFiles } from './read-archive';
import { z } from './read-yaml';

/** All that a learner has done in one course. */
export interface Work {
  course: string;
  /** By the name of the workspace, such as `lesson/dodge`. */
  workspaces: Record<string, Files>;
  progress: Progress[];
}

/** Marks a zip from "Download my work", which has a `lesson/ID/` folder for each lesson. */
export const WORK_MANIFEST = 'dory-work.json';
const WORK_FORMAT = 1;

const manifest = z.object({
  format: z.literal(WORK_FORMAT),
  course: z.string(),
  workspaces: z.array(z.string()),
  progress: z.array(
    z.object({ lesson: z.string(), passed: z.boolean(), bestScore: z.number().min(0).max(100) }),
  ),
});

/** A folder of plain files for each workspace, so that a teacher can read it too. */
export function zipWork({ course, workspaces, progress }: Work): Uint8Array {
  const files = Object.entries(workspaces).flatMap(([folder, own]) =>
    Object.entries(own).map(([name, text]) => [`${folder}/${name}`, text]),
  );
  const about = { format: WORK_FORMAT, course, workspaces: Object.keys(workspaces), progress };
  return zipFiles({
    ...Object.fromEntries(files),
    [WORK_MANIFEST]: JSON.stringify(about, null, 2),
  });
}

export async function unzipWork(zip: Uint8Array): Promise<Work> {
  const files = unwrapFolder(
    await unzipFiles(zip),
    new RegExp(`^${WORK_MANIFEST.replaceAll('.', '\\.')}$`),
  );
  if (!files)
    throw new InputError(
      'This zip is not from "Download my work". A course\'s zip opens in the studio.',
    );
  try {
    const { course, workspaces, progress } = manifest.parse(JSON.parse(files[WORK_MANIFEST]!));
    return {
      course,
      progress,
      workspaces: Object.fromEntries(workspaces.map((key) => [key, under(files, key)])),
    };
  } catch {
    throw new InputError(`${WORK_MANIFEST} is damaged, or from a newer version of the app.`);
  }
}
