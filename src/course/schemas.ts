import { z } from './read-yaml';

const count = z.int().min(0);
/** YAML reads `3` and `true` as values, but a typed line is always text. */
const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);

export const allowanceParts = z.strictObject({
  plus: count.default(0),
  perSquare: z.number().min(0).default(0).describe('For each square of the maze.'),
  timesSolution: z.number().min(0).default(0).describe('Times what the solution uses.'),
});
const allowance = z.preprocess(
  (value) => (typeof value === 'number' ? { plus: value } : value),
  allowanceParts,
);

/** What a goal builds its schemas from. */
export const SCHEMAS = { z, count, text, allowance };

export type Schemas = typeof SCHEMAS;
export type Allowance = z.output<typeof allowance>;
