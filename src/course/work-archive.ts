import { InputError } from '../maze/input-error';
import { zipFiles } from './archive';
import { slugOf } from './course-file';
import { under, type Files } from './lesson-source';
import type { Progress } from './progress';
import { z } from './read-yaml';
import { MAX_HISTORY_BYTES, thinHistories, type Histories, type Learner } from './work-history';

/** All that a learner has done in one course. */
export interface CourseWork {
  course: string;
  /** By the name of the workspace, such as `lesson/dodge`. */
  workspaces: Record<string, Files>;
  progress: Progress[];
  /** A workspace's last version is its files, with the time at which they were saved. */
  history?: Histories;
}

/** Work in a course that came in links or .dory files. */
export interface ReceivedWork extends CourseWork {
  /** Those links, packed, since the lessons cannot be opened without them. */
  parcels: string[];
}

/** The work in the site's own course, and in each of the others. */
export interface Work extends CourseWork, Signature {
  received?: ReceivedWork[];
}

/** Whose a hand-in is, and when it was made. Formats 1 to 3 have neither. */
export interface Signature {
  learner?: Learner;
  savedAt?: number;
}

export type OpenedWork = Work & { received: ReceivedWork[] };

/** Marks a zip from "Download my work". */
export const WORK_MANIFEST = 'dory-work.json';
/** In the folder of each course. */
export const HISTORY_FILE = 'history.json';
export const MAX_NAME_LENGTH = 60;
const WORK_FORMAT = 4;
const DAMAGED = `${WORK_MANIFEST} is damaged, or from a newer version of the app.`;

const aboutCourse = z.object({
  course: z.string(),
  workspaces: z.array(z.string()),
  progress: z.array(
    z.object({ lesson: z.string(), passed: z.boolean(), bestScore: z.number().min(0).max(100) }),
  ),
});

/** A name as it is kept and shown: on one line, and with no marks that reorder the text around it. */
export function tidyName(typed: string): string {
  const plain = typed.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}\s]+/gu, ' ').normalize();
  return [...plain.trim()].slice(0, MAX_NAME_LENGTH).join('').trim();
}

/** Such as `Ann Lee - dory-work.zip`. Windows, macOS and Linux all take it, in any script. */
export function workFileName(name: string): string {
  const words = tidyName(name.replace(/[<>:"/\\|?*]/g, ' ')).replace(/^[-.~ ]+/, '');
  // Windows takes "Con.x" for a device, and most systems allow a name 255 bytes.
  const safe = [...words.replace(/^(con|prn|aux|nul|com\d|lpt\d) *\./i, '$1')].slice(0, 55);
  return safe.length > 0 ? `${safe.join('').trim()} - dory-work.zip` : 'my-dory-work.zip';
}

const id = z.string().min(1).max(100);
/** Up to the last that a Date can hold. */
const time = z.number().min(0).max(8.64e15);
const count = z.number().min(0);
const event = z.object({ id, at: time });

export const workHistory = z.object({
  versions: z.array(
    z.object({
      id,
      savedAt: time,
      files: z.record(z.string(), z.string()),
      passed: z.boolean().optional(),
    }),
  ),
  events: z.array(
    z.discriminatedUnion('kind', [
      event.extend({ kind: z.literal('check'), passed: z.boolean(), score: count.max(100) }),
      event.extend({ kind: z.literal('hint'), number: count }),
      event.extend({ kind: z.literal('paste'), characters: count, lines: count }),
    ]),
  ),
});

/** Format 1 has no `received`, 2 no workspaces in Python, and 3 no learner, time or history. */
const manifest = aboutCourse.extend({
  format: z.literal([1, 2, 3, WORK_FORMAT]),
  // No grade rests on these, so one that is damaged is left out.
  learner: z
    .object({ id: z.string().regex(/^[\w-]{1,64}$/), name: z.string().transform(tidyName) })
    .optional()
    .catch(undefined),
  savedAt: time.optional().catch(undefined),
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

/** Throws InputError. */
export function signatureOf(manifestText: string): Signature {
  const { learner, savedAt } = readManifest(manifestText);
  return { learner, savedAt };
}

/** Reads a `history.json`. Never throws: whatever is damaged or too large is left out. */
export function readHistories(text: string): Histories {
  if (text.length > MAX_HISTORY_BYTES) return {};
  let entries: [string, unknown][];
  try {
    entries = Object.entries(JSON.parse(text) as object);
  } catch {
    return {};
  }
  return Object.fromEntries(
    entries.flatMap(([key, value]) => {
      const { data } = workHistory.safeParse(value);
      data?.versions.sort((a, b) => a.savedAt - b.savedAt);
      data?.events.sort((a, b) => a.at - b.at);
      return data ? [[key, data]] : [];
    }),
  );
}

/** A folder of plain files for each workspace, so that a teacher can read it too. */
export function zipWork({ received = [], learner, savedAt, ...own }: Work): Uint8Array {
  const files: Files = {};
  function add({ course, workspaces, progress, history }: CourseWork, folder: string): object {
    if (history) files[folder + HISTORY_FILE] = JSON.stringify(thinHistories(history));
    for (const [key, workspace] of Object.entries(workspaces))
      for (const [name, text] of Object.entries(workspace)) files[`${folder}${key}/${name}`] = text;
    return { course, workspaces: Object.keys(workspaces), progress };
  }
  const about = {
    format: WORK_FORMAT,
    learner,
    savedAt,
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
export function readWork(files: Files): OpenedWork {
  const about = readManifest(files[WORK_MANIFEST] ?? '');
  const workIn = (
    folder: string,
    { course, progress, workspaces }: z.infer<typeof aboutCourse>,
  ): CourseWork => ({
    course,
    progress,
    workspaces: Object.fromEntries(workspaces.map((key) => [key, under(files, folder + key)])),
    ...(folder + HISTORY_FILE in files && {
      history: readHistories(files[folder + HISTORY_FILE]!),
    }),
  });
  return {
    ...workIn('', about),
    learner: about.learner,
    savedAt: about.savedAt,
    received: about.received.map((each) => ({
      ...workIn(each.folder, each),
      parcels: Object.values(under(files, `${each.folder}links`)),
    })),
  };
}
