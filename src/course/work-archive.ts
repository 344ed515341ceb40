import { InputError } from '../maze/input-error';
import { zipFiles } from './archive';
import { slugOf } from './course-source';
import { under, type Files } from './lesson-source';
import type { Progress } from './progress';
import { z } from './read-yaml';

/** All that a learner has done in one course. */
export interface CourseWork {
  course: string;
  /** By the name of the workspace, such as `lesson/dodge`. */
  workspaces: Record<string, Files>;
  progress: Progress[];
}

/** Work in a course that came in links or .dory files. */
export interface ReceivedWork extends CourseWork {
  /** Those links, packed, since the lessons cannot be opened without them. */
  parcels: string[];
}

/** The work in the site's own course, and in each of the others. */
export interface Work extends CourseWork {
  received?: ReceivedWork[];
}

/** Marks a zip from "Download my work". */
export const WORK_MANIFEST = 'dory-work.json';
const WORK_FORMAT = 3;
const DAMAGED = `${WORK_MANIFEST} is damaged, or from a newer version of the app.`;

const aboutCourse = z.object({
  course: z.string(),
  workspaces: z.array(z.string()),
  progress: z.array(
    z.object({ lesson: z.string(), passed: z.boolean(), bestScore: z.number().min(0).max(100) }),
  ),
});

/** Format 1 is the same without `received`, and 2 without workspaces in Python. */
const manifest = aboutCourse.extend({
  format: z.literal([1, 2, WORK_FORMAT]),
  received: z
    .array(aboutCourse.extend({ folder: z.string().regex(/^courses\/[^/]+\/$/) }))
    .default([]),
});

function readManifest(text: string): z.infer<typeof manifest> {
  try {
    return manifest.parse(JSON.parse(text));
  } catch {
    throw new InputError(DAMAGED);
  }
}

/**
 * Where each course's `lesson/ID/` folders are, from the manifest's own folder: '' for the site's
 * course, which is first, and `courses/NAME/` for the others. A link may have the id of the site's
 * course, so that id can come twice. Throws InputError.
 */
export function coursesInWork(manifestText: string): { course: string; folder: string }[] {
  const { course, received } = readManifest(manifestText);
  return [{ course, folder: '' }, ...received.map(({ course, folder }) => ({ course, folder }))];
}

/** A folder of plain files for each workspace, so that a teacher can read it too. */
export function zipWork({ received = [], ...own }: Work): Uint8Array {
  const files: Files = {};
  function add({ course, workspaces, progress }: CourseWork, folder: string): object {
    for (const [key, workspace] of Object.entries(workspaces))
      for (const [name, text] of Object.entries(workspace)) files[`${folder}${key}/${name}`] = text;
    return { course, workspaces: Object.keys(workspaces), progress };
  }
  const keys = [own, ...received].flatMap(({ workspaces }) => Object.keys(workspaces));
  const about = {
    format: keys.some((key) => key.startsWith('python/')) ? WORK_FORMAT : 2,
    ...add(own, ''),
    received: received.map((work, index) => {
      // Two ids may have one slug.
      const folder = `courses/${index + 1}-${slugOf(work.course)}/`;
      work.parcels.forEach((packed, at) => (files[`${folder}links/${at + 1}.dory`] = packed));
      return { folder, ...add(work, folder) };
    }),
  };
  return zipFiles({ ...files, [WORK_MANIFEST]: JSON.stringify(about, null, 2) });
}

/** Reads the files of a zip from `zipWork`. Throws InputError. */
export function readWork(files: Files): Required<Work> {
  const about = readManifest(files[WORK_MANIFEST] ?? '');
  const workIn = (
    folder: string,
    { course, progress, workspaces }: z.infer<typeof aboutCourse>,
  ): CourseWork => ({
    course,
    progress,
    workspaces: Object.fromEntries(workspaces.map((key) => [key, under(files, folder + key)])),
  });
  return {
    ...workIn('', about),
    received: about.received.map((each) => ({
      ...workIn(each.folder, each),
      parcels: Object.values(under(files, `${each.folder}links`)),
    })),
  };
}
