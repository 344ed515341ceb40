import { closest } from 'fastest-levenshtein';
import { parse, YAMLParseError } from 'yaml';
import { z } from 'zod';
import { GENERATORS, type GeneratorKind } from '../maze/generate';
import { InputError } from '../maze/input-error';
import { ABILITY_NAMES } from '../program/abilities';
import { LIMITS } from '../program/limits';

const count = z.int().min(0);
/** YAML reads `3` and `true` as values, but a typed line is always text. */
const text = z.union([z.string(), z.number(), z.boolean()]).transform(String);

const allowance = z.union([
  count.transform((plus) => ({ plus, perSquare: 0, timesSolution: 0 })),
  z.strictObject({
    plus: count.default(0),
    perSquare: z.number().min(0).default(0).describe('For each square of the maze.'),
    timesSolution: z.number().min(0).default(0).describe('Times what the solution uses.'),
  }),
]);

const goal = z.strictObject({
  reach: z.boolean().default(true).describe('Dory must find Nemo.'),
  match: z
    .array(z.enum(['moves', 'output', 'ending']))
    .default([])
    .describe("What must be as in the solution's run."),
  words: z.array(text).optional().describe('Compare only these phrases of the output.'),
  ignore: z.array(text).optional().describe('Lines of output to leave out of the comparison.'),
  alike: z.array(text).optional().describe('Lines of output that count as the same line.'),
  shortest: z.boolean().default(false).describe('Dory must take a shortest way.'),
  maxMoves: allowance.optional().describe('The most moves that may succeed.'),
  maxLooks: allowance.optional().describe('The most different squares that may be inspected.'),
  defeat: z.string().optional().describe('A program that the learner must find a hard maze for.'),
});

const generator = z.strictObject({
  kind: z.enum(Object.keys(GENERATORS) as GeneratorKind[]),
  sizes: z.array(z.string()).min(1).optional().describe('Such as 10x5: width, then height.'),
  count: z.int().min(1).max(200).default(4).describe('Mazes of each size.'),
});

const trial = {
  generate: z.array(generator).default([]).describe('Hidden mazes made from the seed.'),
  input: z
    .array(z.array(text))
    .min(1)
    .default([[]])
    .describe('Lists of typed lines. Each list is tried on each maze.'),
};

const test = z.strictObject({
  ...trial,
  mazes: z.array(z.string()).default([]).describe('Files in the folder. * stands for any text.'),
  given: z.array(text).default([]).describe('Lines typed first, which another line judges.'),
  goal: goal.optional(),
});

const rubricLine = z
  .strictObject({
    name: z.string(),
    points: z.number().min(0).max(100).default(0).describe('Taken from 100 if the line fails.'),
    tests: z.array(test).default([]),
    header: z.array(z.string()).optional().describe('What a comment at the top must give.'),
  })
  .refine((line) => line.tests.length > 0 !== (line.header !== undefined), {
    error: 'a rubric line needs either "tests" or "header"',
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
  })
  .refine(
    (step) => (step.choices ? step.choices.includes(step.answer!) : !step.ask || step.moves),
    {
      error: 'a question needs "moves", or "choices" with an "answer" that is one of them',
    },
  );

const settings = z.strictObject({
  ...trial,
  title: z.string().min(1),
  summary: z.string().default('').describe('One line for the course map.'),
  abilities: z.array(z.enum(ABILITY_NAMES)).default(ABILITY_NAMES),
  moveLimit: z.int().min(1).max(LIMITS.moves).default(10_000).describe('Attempts in one run.'),
  seed: z.int().default(1).describe('The public seed of the generated mazes.'),
  goal: goal.prefault({}),
  rubric: z.array(rubricLine).min(1).optional(),
  walkthrough: z
    .strictObject({ maze: z.string(), steps: z.array(walkthroughStep).min(1) })
    .optional(),
});

export type Settings = z.output<typeof settings>;
export type GoalSettings = z.output<typeof goal>;
export type Allowance = z.output<typeof allowance>;
export type TestSettings = z.output<typeof test>;
export type WalkthroughStep = z.output<typeof walkthroughStep>;

const KEYS_UNDER: Record<string, z.ZodObject> = {
  goal,
  generate: generator,
  tests: test,
  rubric: rubricLine,
  steps: walkthroughStep,
  walkthrough: settings.shape.walkthrough.unwrap(),
};

function explain(issue: z.core.$ZodIssue): string {
  const path = z.core.toDotPath(issue.path);
  if (issue.code === 'unrecognized_keys') {
    const parent = issue.path.findLast((part) => typeof part === 'string');
    const known = Object.keys((KEYS_UNDER[parent ?? ''] ?? settings).shape);
    const key = issue.keys[0]!;
    return `"${key}" is not a setting${path && ` of ${path}`}. Did you mean "${closest(key, known)}"?`;
  }
  if (issue.code === 'invalid_value') {
    const nearest = closest(String(issue.input), issue.values.map(String));
    return `${path} cannot be "${String(issue.input)}". Did you mean "${nearest}"?`;
  }
  return `${path || 'the settings'}: ${issue.message}.`;
}

/** Reads the front matter of a lesson, which starts on the second line of its file. */
export function readSettings(frontMatter: string): Settings {
  let data: unknown;
  try {
    data = parse(`\n${frontMatter}`, { merge: true, maxAliasCount: 1000 });
  } catch (error) {
    if (!(error instanceof YAMLParseError || error instanceof ReferenceError)) throw error;
    throw new InputError(error.message.split('\n')[0]!.replace(/:$/, '.'));
  }
  const result = settings.safeParse(data ?? {}, { reportInput: true });
  if (result.success) return result.data;
  const { issues } = result.error;
  // A mistyped key also leaves the right one missing, and is the better thing to report.
  throw new InputError(
    explain(issues.find(({ code }) => code === 'unrecognized_keys') ?? issues[0]!),
  );
}
