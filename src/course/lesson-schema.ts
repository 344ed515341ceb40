import { isCodeFile } from '../languages';
import { readMaze } from '../maze/maze-text';
import { ABILITY_NAMES } from '../program/abilities';
import { LIMITS } from '../program/limits';
import { goalShape } from './goals';
import { PARTS } from './parts';
import { PICTURE_ADDRESS } from './pictures';
import { QUESTIONS } from './prediction';
import { z } from './read-yaml';
import { languageId, SCHEMAS } from './schemas';
import { gameSchema, walkthroughSchema } from './settings';
import { WORLD_ASPECTS } from './target';

const { count } = SCHEMAS;
const lines = z.array(z.string());
const mazeText = z.string().refine((text) => readMaze(text));
export const namedMaze = z.object({ name: z.string(), text: mazeText });
export const abilities = z.array(z.enum(ABILITY_NAMES));
export const isFileName = (name: string): boolean =>
  /^[^/\\].*\.\w+$/.test(name) && (isCodeFile(name) || /\.txt$/i.test(name));
export const files = z.record(z.string().refine(isFileName), z.string());
export const distinct = (names: string[]): boolean => new Set(names).size === names.length;
const hasDistinctNames = (all: { name: string }[]): boolean =>
  distinct(all.map(({ name }) => name));
export const mazes = z.array(namedMaze).refine(hasDistinctNames);

const target = z.object({ text: mazeText, match: z.array(z.enum(WORLD_ASPECTS)) });
export const writtenCall = z.object({
  name: z.string(),
  args: z.array(z.json()),
  text: z.string(),
});

const scoredPart = z.object({
  part: z.enum(PARTS),
  name: z.string(),
  points: z.number().min(0),
  /** A program that does nothing meets it. */
  isFree: z.boolean(),
});

const testCase = z.object({
  maze: mazeText,
  /** Null for a hidden maze or call. */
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
  /** The world to leave, in the aspects that the goal matches. */
  target: mazeText.optional(),
  /** Made in place of a run of the controller. */
  call: writtenCall.optional(),
});

const rubricLine = z.object({
  name: z.string(),
  points: z.number().min(0),
  /** Smallest maze first, and the secret ones last. */
  cases: z.array(testCase),
  header: lines.optional(),
});

const walkthrough = walkthroughSchema.extend({
  program: z.string().optional(),
  /** For each action of the steps, the line of the program that makes it, or 0. */
  lines: z.array(count).optional(),
});

/** A link's digest of its lesson rests on the order of the fields. */
export const lessonSchema = z.object({
  id: z.string(),
  title: z.string(),
  summary: z.string(),
  text: z.string(),
  hints: lines,
  walkthrough: walkthrough.refine(({ maze }) => readMaze(maze)).optional(),
  abilities,
  moveLimit: count.max(LIMITS.moves),
  /** Played in each of its mazes. */
  game: gameSchema.optional(),
  starter: files,
  /** Empty where the answer is a maze, or where only calls are judged. */
  mazes: z.array(namedMaze.extend({ target: target.optional() })).refine(hasDistinctNames),
  task: z.discriminatedUnion('kind', [
    z.object({
      kind: z.literal('program'),
      lines: z.array(rubricLine),
      hasRubric: z.boolean(),
      /** With these there is one line, whose cases are judged part by part. */
      parts: z.array(scoredPart).optional(),
    }),
    z.object({ kind: z.literal('defeat'), program: z.string() }),
    z.object({ kind: z.literal('predict'), program: z.string(), question: z.enum(QUESTIONS) }),
  ]),
  strict: z.boolean().optional(),
  /** The learner's functions that are called, and the shown calls with what each must return. */
  calls: z
    .object({ names: lines, shown: z.array(writtenCall.extend({ result: z.string() })) })
    .optional(),
  /** The lesson's own check. */
  check: z.object({ text: z.string(), language: languageId.optional() }).optional(),
  /** Unset for TypeScript. */
  language: languageId.optional(),
  /** The starter is a whole program with a bug. */
  isRepair: z.boolean().optional(),
  /** Set where the starter's lines are to be put in order, all but so many at either end. */
  frame: z.object({ top: count, bottom: count }).optional(),
  teaches: lines.optional(),
  needs: lines.optional(),
  /** By the name that the text has for each. */
  pictures: z.record(z.string(), z.string().regex(PICTURE_ADDRESS)).optional(),
});

export type NamedMaze = z.output<typeof namedMaze>;
/** One run that Check makes. */
export type Case = z.output<typeof testCase>;
export type RubricLine = z.output<typeof rubricLine>;
/** A lesson as it is published: with what its solution does, and never the solution. */
export type Lesson = z.output<typeof lessonSchema> & {
  /** The same lesson in its further languages. A plain lesson has none. */
  others?: z.output<typeof lessonSchema>[];
};
export type Task = Lesson['task'];
/** The world that a run must leave, and what counts in it. */
export type Target = z.output<typeof target>;
export type WrittenCall = z.output<typeof writtenCall>;
export type ScoredPart = z.output<typeof scoredPart>;
