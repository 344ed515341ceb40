import { LANGUAGES } from '../languages';
import { IDEA_NAMES } from '../program/ideas';
import { HIDEABLE } from './hidden-pages';
import { readOpening } from './opening';
import { z } from './read-yaml';

const count = z.int().min(0);
/** YAML reads `3` and `true` as values, but a typed line is always text. */
const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);

export const courseId = z
  .union([z.string(), z.number()])
  .transform(String)
  .pipe(z.string().regex(/^[^/]{1,100}$/, 'use up to 100 characters, and no /'));

export const languageId = z.enum(LANGUAGES.map(({ id }) => id));
export const languageIds = z
  .array(languageId)
  .min(1, 'name at least one language')
  .refine((ids) => new Set(ids).size === ids.length, 'name each language once');

export const allowanceParts = z.strictObject({
  plus: count.default(0),
  perSquare: z.number().min(0).default(0).describe('For each square of the maze.'),
  timesSolution: z.number().min(0).default(0).describe('Times what the solution uses.'),
});
const allowance = z.preprocess(
  (value) => (typeof value === 'number' ? { plus: value } : value),
  allowanceParts,
);

const ideas = z.array(z.enum(IDEA_NAMES));

export const callLists = z.strictObject({
  shown: z.array(text).default([]).describe('Listed in the lesson, with their results.'),
  hidden: z.array(text).default([]).describe('More calls for Check.'),
  private: z.array(text).default([]).describe('Only for grading. They are never published.'),
});
const calls = z.preprocess(
  (value) =>
    Array.isArray(value) || typeof value === 'string' ? { shown: [value].flat() } : value,
  callLists,
);

/** What a goal builds its schemas from. */
export const SCHEMAS = { z, count, text, allowance, ideas, calls };

export type Schemas = typeof SCHEMAS;
export type Allowance = z.output<typeof allowance>;

const OPENING = 'give a day that exists, such as 2027-01-15, or with a time, 2027-01-15 08:30';

export const opening = z
  .string(OPENING)
  .refine((written) => readOpening(written) !== null, OPENING)
  .transform((written) => readOpening(written)!);

export const hiddenPages = z.array(z.enum(HIDEABLE));
