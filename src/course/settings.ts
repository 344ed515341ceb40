import { LIVES } from '../engine/difficulty';
import { RIVAL_KINDS } from '../engine/rivals';
import { readColor } from '../maze/colors';
import { GENERATORS, type GeneratorKind } from '../maze/generate';
import { ABILITY_NAMES } from '../program/abilities';
import { LIMITS } from '../program/limits';
import { goalShape, goalsWith, type GoalSettings } from './goals';
import { readHalfTyped } from './half-typed';
import { PARTS, type Part } from './parts';
import { QUESTIONS } from './prediction';
import { parseYaml, readYaml, z } from './read-yaml';
import { allowanceParts, callLists, SCHEMAS } from './schemas';
import { actionNamed } from './step-actions';

const { count, text } = SCHEMAS;

const goal = z.strictObject({
  ...goalShape('setting', SCHEMAS),
  defeat: z.string().optional().describe('A program that the learner must find a hard maze for.'),
});

const race = z.strictObject({
  kind: z.literal('race'),
  rival: z.enum(RIVAL_KINDS).default('wall-follower'),
  pace: z.number().min(0.1).max(10).default(1).describe("The rival's squares for each of Dory's."),
});

const chase = z.strictObject({
  kind: z.literal('chase'),
  level: z.int().min(1).max(99).default(1).describe('Higher is harder.'),
  lives: z.int().min(1).max(9).default(LIVES),
  seed: z.int().min(0).default(1).describe("Of the hunters' chance turns."),
});

export const gameSchema = z.discriminatedUnion('kind', [race, chase], {
  error: 'its kind must be "race" or "chase"',
});

const generator = z.strictObject({
  kind: z.enum([...(Object.keys(GENERATORS) as GeneratorKind[]), 'own']),
  sizes: z.array(z.string()).min(1).optional().describe('Such as 10x5: width, then height.'),
  count: z.int().min(1).max(200).default(4).describe('Mazes of each size.'),
});

const trial = {
  generate: z.array(generator).default([]).describe('Hidden mazes made from the seed.'),
  input: z
    .array(z.array(text))
    .min(1)
    .default([[]])
    .describe('Lists of input. Each list is tried on each maze.'),
};

const test = z.strictObject({
  ...trial,
  mazes: z.array(z.string()).default([]).describe('Files in the folder. * stands for any text.'),
  given: z.array(text).default([]).describe('Input typed first, which another item judges.'),
  goal: goal.optional(),
});

const COST = 'an item costs from 0 to 100 points, since the whole lesson is worth 100';

const rubricLine = z
  .strictObject({
    name: z.string(),
    points: z
      .number()
      .min(0, COST)
      .max(100, COST)
      .default(0)
      .describe('Taken from 100 if the item fails.'),
    tests: z.array(test).default([]),
    header: z.array(z.string()).optional().describe('What a comment at the top must give.'),
  })
  .refine((line) => line.tests.length > 0 !== (line.header !== undefined), {
    error: 'a rubric item needs either "tests" or "header"',
  });

const partPoints = z.number().min(0).optional();
const points = z.strictObject(
  Object.fromEntries(PARTS.map((part) => [part, partPoints])) as Record<Part, typeof partPoints>,
);

const stepAction = z.string().transform((written, context) => {
  const words = written.trim().replace(/\s+/g, ' ');
  const action = actionNamed(words, 'right');
  const color = typeof action === 'object' && action?.kind === 'paint' ? action.color : '';
  if (action !== undefined && !color) return words;
  if (color && readColor(color)) return `paint ${readColor(color)}`;
  const message = color
    ? `"${color}" is not a colour`
    : `"${words}" is not an action. Use forward, turnLeft, turnRight, takeShell, putShell, wait, or one like moveUp, paint red or buildWall up`;
  context.issues.push({ code: 'custom', input: written, message });
  return z.NEVER;
});

const walkthroughStep = z
  .strictObject({
    say: z.string(),
    moves: z
      .string()
      .regex(/^[LRUD]*$/i, 'use the letters L, R, U and D')
      .default(''),
    marks: z
      .array(z.tuple([count, count]))
      .default([])
      .describe('Squares, as [row, column].'),
    color: z.string().default('gold'),
    ask: z
      .string()
      .optional()
      .describe("A question put first. Its answer is the step's first move."),
    choices: z.array(text).min(2).optional().describe('Answers to offer in place of directions.'),
    answer: text.optional(),
    do: z.array(stepAction).optional().describe('Actions after the moves, such as takeShell.'),
    at: text.optional().describe('Some of the text of the line to light.'),
  })
  .refine(
    (step) => (step.choices ? step.choices.includes(step.answer!) : !step.ask || step.moves),
    {
      error: 'a question needs "moves", or "choices" with an "answer" that is one of them',
    },
  );

export const walkthroughSchema = z.strictObject({
  maze: z.string(),
  steps: z.array(walkthroughStep).min(1),
  plan: z.string().optional().describe('Lines in words, shown in place of a program.'),
});

const settings = z.strictObject({
  ...trial,
  title: text.pipe(z.string().min(1)),
  summary: z.string().default('').describe('One line for the course page.'),
  kind: z.enum(['write', 'repair', 'order', 'predict']).default('write'),
  question: z.enum(QUESTIONS).default('position').describe('What is to be predicted.'),
  teaches: z.array(text).default([]).describe('What the lesson explains, in a word or two each.'),
  needs: z.array(text).default([]).describe('What the task takes besides.'),
  abilities: z.array(z.enum(ABILITY_NAMES)).default(ABILITY_NAMES),
  moveLimit: z.int().min(1).max(LIMITS.moves).default(10_000).describe('Attempts in one run.'),
  seed: z.int().default(1).describe('The public seed of the generated mazes.'),
  game: gameSchema.optional().describe('Played in each maze.'),
  strict: z.boolean().default(false).describe('A failed move, take or put ends the run.'),
  goal: goal.prefault({}),
  points: points.optional().describe('For each part of the goal, in place of a rubric.'),
  rubric: z.array(rubricLine).min(1).optional(),
  walkthrough: walkthroughSchema.optional(),
});

export type Settings = z.output<typeof settings>;
export type GeneratorSettings = z.output<typeof generator>;
export type TestSettings = z.output<typeof test>;
export type WalkthroughStep = z.output<typeof walkthroughStep>;

/** The goals that a lesson's runs are judged by. */
export function goalsIn({ goal, rubric }: Settings): GoalSettings[] {
  return rubric?.flatMap(({ tests }) => tests.map((test) => test.goal ?? goal)) ?? [goal];
}

/** The studio writes a setting only where it differs from these. */
export const DEFAULTS: Record<string, unknown> = {
  summary: '',
  question: 'position',
  teaches: [],
  needs: [],
  tests: [],
  strict: false,
  uses: [],
  avoids: [],
  do: [],
  ...callLists.parse({}),
  count: generator.shape.count.parse(undefined),
  ...test.parse({}),
  ...goal.parse({}),
  ...allowanceParts.parse({}),
};

/** The settings as the studio's forms show them. Null if they can be mended only as text. */
export function settingsForForm(frontMatter: string): Settings | null {
  return readHalfTyped(parseYaml(frontMatter), settings);
}

/** Reads the front matter of a lesson, which starts on the second line of its file. */
export function readSettings(frontMatter: string): Settings {
  // With its last line break, an unclosed bracket would be blamed on the line of dashes below it.
  return readYaml(`\n${frontMatter.replace(/\n$/, '')}`, settings, {
    goal,
    points,
    calls: callLists,
    game: race.extend(chase.shape),
    generate: generator,
    tests: test,
    rubric: rubricLine,
    steps: walkthroughStep,
    walkthrough: walkthroughSchema,
    ...Object.fromEntries(goalsWith('allowance').map(([name]) => [name, allowanceParts])),
  });
}
