import { isCodeFile } from '../languages';
import { readMaze } from '../maze/maze-text';
import { ABILITY_NAMES } from '../program/abilities';
import { LIMITS } from '../program/limits';
import { goalShape } from './goals';
import { z } from './read-yaml';
import { SCHEMAS } from './schemas';
import { gameSchema, walkthroughSchema } from './settings';

const { count } = SCHEMAS;
const lines = z.array(z.string());
const mazeText = z.string().refine((text) => readMaze(text));
export const namedMaze = z.object({ name: z.string(), text: mazeText });
export const abilities = z.array(z.enum(ABILITY_NAMES));
export const isFileName = (name: string): boolean =>
  /^[^/\\].*\.\w+$/.test(name) && (isCodeFile(name) || /\.txt$/i.test(name));
export const files = z.record(z.string().refine(isFileName), z.string());
export const distinct = (names: string[]): boolean => new Set(names).size === names.length;
export const mazes = z.array(namedMaze).refine((all) => distinct(all.map(({ name }) => name)));

const testCase = z.object({
  maze: mazeText,
  /** Null for a hidden maze. */
  shownAs: z.string().nullable(),
  /** The maze is private, or made from the grading seed. No learner's lesson has such a case. */
  secret: z.boolean().optional(),
  input: lines,
  /** How many of the typed lines only set the scene. */
  given: count,
  goal: z.object(goalShape('compiled', SCHEMAS)),
  expected: z.array(
    z.object({ moves: z.string().regex(/^[LRUD]*$/), text: z.string(), asks: z.boolean() }),
  ),
  /** The work that the solution needed. */
  work: count,
});

const rubricLine = z.object({
  name: z.string(),
  points: z.number().min(0),
  /** Smallest maze first, and the secret ones last. */
  cases: z.array(testCase),
  header: lines.optional(),
});

/** A link's digest of its lesson rests on the order of the fields. */
export const lessonSchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  text: z.string(),
  hints: lines,
  walkthrough: walkthroughSchema.refine(({ maze }) => readMaze(maze)).optional(),
  abilities,
  moveLimit: count.max(LIMITS.moves),
  /** Played in each of its mazes. */
  game: gameSchema.optional(),
  starter: files,
  mazes,
  task: z.discriminatedUnion('kind', [
    z.object({ kind: z.literal('program'), lines: z.array(rubricLine), hasRubric: z.boolean() }),
    z.object({ kind: z.literal('defeat'), program: z.string() }),
  ]),
});

export type NamedMaze = z.output<typeof namedMaze>;
/** One run that Check makes. */
export type Case = z.output<typeof testCase>;
export type RubricLine = z.output<typeof rubricLine>;
/** A lesson as it is published: with what its solution does, and never the solution. */
export type Lesson = z.output<typeof lessonSchema>;
export type Task = Lesson['task'];
