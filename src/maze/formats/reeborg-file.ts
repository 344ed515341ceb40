// What a file of Reeborg's World holds, and which of it a maze has no place for.
import * as z from 'zod/mini';
import { InputError } from '../input-error';
import { listOf } from './robot-world';

const place = { x: z.int(), y: z.int() };
const places = z.optional(z.array(z.tuple([z.int(), z.int()])));
const byCell = <T extends z.ZodMiniType>(
  value: T,
): z.ZodMiniOptional<z.ZodMiniType<Record<string, z.output<T>>>> =>
  z.optional(z.record(z.string().check(z.regex(/^-?\d+, ?-?\d+$/)), value));

/** A count, as a number or as text, or else text of this other form. */
const countOr = (form: string): z.ZodMiniType<number | string> =>
  z.union([
    z.int().check(z.gte(0), z.lt(1e9)),
    z.string().check(z.regex(new RegExp(`^(\\d{1,9}|${form})$`))),
  ]);
const carried = countOr('infinite|Infinity');
const orientation = z.optional(z.literal([-1, 0, 1, 2, 3]));
const walls = byCell(z.array(z.string()));

const robot = z.object({
  ...place,
  orientation,
  _orientation: orientation,
  objects: z.optional(z.record(z.string(), carried)),
  /** The bag, in the oldest worlds. */
  tokens: z.optional(carried),
  possible_initial_positions: places,
});

const goal = z.looseObject({
  position: z.optional(z.object(place)),
  possible_final_positions: places,
  objects: byCell(z.record(z.string(), countOr('all'))),
  walls,
});

const schema = z.looseObject({
  cols: z.optional(z.int()),
  rows: z.optional(z.int()),
  robots: z.optional(z.array(robot)),
  walls,
  objects: byCell(z.record(z.string(), countOr('\\d{1,9} ?- ?\\d{1,9}'))),
  tiles: byCell(z.union([z.string(), z.array(z.string())])),
  obstacles: byCell(z.unknown()),
  bridges: byCell(z.unknown()),
  goal: z.optional(goal),
});

export type ReeborgFile = z.output<typeof schema>;

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const { message } = error as SyntaxError;
    const position = /position (\d+)/.exec(message)?.[1];
    const where = position ? `line ${text.slice(0, Number(position)).split('\n').length}: ` : '';
    const cause = message.replace(/\s+/g, ' ');
    throw new InputError(`${where}this is not valid JSON (${cause}). Save the world again.`);
  }
}

export function parseWorld(text: string): ReeborgFile {
  const { data, error } = schema.safeParse(parseJson(text));
  if (error) {
    const path = error.issues[0]!.path.join('.');
    throw new InputError(`"${path}" does not hold what it should in a Reeborg world.`);
  }
  if (data.robots || data.walls || data.goal) return data;
  throw new InputError('this JSON is not a Reeborg world: it has no robots, walls or goal.');
}

const SETS_UP = 'This world has a script, which is never run. What it would add is missing.';
const CHECKS = 'A script that runs with each program is left out, with whatever it checks.';
const CODE = "The code for the learner's editor is left out.";
const DECORATIONS = 'Decorations and background pictures are left out.';

const LOST_WITH_KEY = new Map([
  ['onload', SETS_UP],
  ['pre', CHECKS],
  ['pre_code', CHECKS],
  ['post', CHECKS],
  ['post_code', CHECKS],
  ['editor', CODE],
  ['library', CODE],
  ['description', 'The description is left out.'],
  ['decorative_objects', DECORATIONS],
  ['overlays', DECORATIONS],
  ['background_image', DECORATIONS],
  ['pushables', 'Things to push, such as boxes, are left out.'],
  ['bridges', 'Bridges have become open water.'],
]);

/** These only say how Reeborg's page draws the world. */
const DISPLAY_KEYS = ['small_tiles', 'blank_canvas'];

function holdsSomething(value: unknown): boolean {
  if (typeof value === 'string') return value.trim() !== '';
  if (Array.isArray(value)) return value.some((item) => String(item).trim() !== '');
  return typeof value === 'object' ? Object.keys(value ?? {}).length > 0 : Boolean(value);
}

/** Any key that is not read is named, so that a newer Reeborg's additions are too. */
export function lostKeys(file: ReeborgFile): string[] {
  const keysOf = (part: object, known: string[]): string[] =>
    Object.entries(part)
      .filter(([key, value]) => !known.includes(key) && holdsSomething(value))
      .map(([key]) => key);
  const unknown = [
    ...keysOf(file, [...Object.keys(schema.shape), ...LOST_WITH_KEY.keys(), ...DISPLAY_KEYS]),
    ...keysOf(file.goal ?? {}, Object.keys(goal.shape)).map((key) => `goal.${key}`),
  ];
  return [
    ...new Set(keysOf(file, []).flatMap((key) => LOST_WITH_KEY.get(key) ?? [])),
    ...(unknown.length > 0 ? [`These parts of the file are left out: ${listOf(unknown)}.`] : []),
  ];
}
