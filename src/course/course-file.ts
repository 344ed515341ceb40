import { stringify } from 'yaml';
import type { LanguageId } from './lesson';
import { z } from './read-yaml';
import { courseId, hiddenPages, languageIds } from './schemas';

export const COURSE_FILE = 'course.yaml';
/**
 * The version of a course's folder, and of the zip that holds one. 2 can include built-in lessons,
 * and 3 has languages and units.
 */
export const FOLDER_FORMAT = 3;

const text = z.union([z.string(), z.number()]).transform(String);

const service = (address: string): z.ZodType<string | null> =>
  z
    .union(
      [z.literal([false, 'off']), z.url({ protocol: /^https?$/ })],
      'give an http or https address, or off',
    )
    .transform((value) => (value === 'off' ? null : value || null))
    .default(address);

export const courseSettings = z.strictObject({
  format: z
    .int()
    .max(FOLDER_FORMAT, 'this course is from a newer version of the app')
    .default(FOLDER_FORMAT),
  id: courseId.optional().describe("Names learners' saved work, so it must never change."),
  title: text.optional(),
  languages: z
    .preprocess((value) => [value].flat().map((id) => String(id).toLowerCase()), languageIds)
    .optional()
    .describe('The first is the default.'),
  known: z.array(text).default([]).describe('What the class knows before the first lesson.'),
  hide: z
    .preprocess((value) => [value ?? []].flat(), hiddenPages)
    .default([])
    .describe('Pages that learners do not get.'),
  gradingSeed: text.optional().describe('Secret. It is never published.'),
  mapStyle: service('https://tiles.openfreemap.org/styles/positron'),
  placeSearch: service('https://photon.komoot.io/api'),
});

export function slugOf(title: string): string {
  return (
    title
      .toLowerCase()
      .match(/[\p{L}\d]+/gu)
      ?.join('-')
      .slice(0, 40) ?? 'untitled'
  );
}

export function randomHex(bytes: number): string {
  const values = crypto.getRandomValues(new Uint8Array(bytes));
  return Array.from(values, (value) => value.toString(16).padStart(2, '0')).join('');
}

/** The course.yaml of a new course, with an id and a grading seed of its own. */
export function newCourseFile(title: string, languages?: LanguageId[]): string {
  const settings = {
    format: FOLDER_FORMAT,
    id: `${slugOf(title)}-${randomHex(4)}`,
    title,
    languages,
    gradingSeed: randomHex(16),
  };
  return `# Keep this folder from learners: it holds the solutions and the grading seed.\n${stringify(settings)}`;
}
