import * as z from 'zod/mini';
import { InputError } from '../input-error';
import { DIRECTIONS, isOpen, neighbour, squareOf, TILE } from '../maze';
import { lengthBetween, MAX_TOWN_SIDE, sealTown, TOWN_FORMAT, type Town } from '../town';
import { stock } from './stock';

const within = (least: number, most: number): z.ZodMiniNumber =>
  z.number().check(z.gte(least), z.lte(most));
const side = z.int().check(z.gte(1), z.lte(MAX_TOWN_SIDE));
const point = z.object({ x: within(0, MAX_TOWN_SIDE), y: within(0, MAX_TOWN_SIDE) });

const TOWN = z.object({
  name: z.string().check(z.minLength(1), z.maxLength(300)),
  maze: z.object({
    width: side,
    height: side,
    tiles: z.string().check(z.regex(new RegExp(`^[${Object.values(TILE).join('')}]*$`))),
    dory: z.object({ row: z.int(), column: z.int() }),
    nemo: z.null(),
  }),
  points: z.array(z.nullable(point)),
  bends: z.record(z.string().check(z.regex(/^\d+-\d+$/)), z.array(point).check(z.maxLength(2000))),
  roads: z.array(z.array(point).check(z.minLength(2))),
  bounds: z.nullable(
    z.object({
      west: within(-540, 540),
      south: within(-90, 90),
      east: within(-540, 540),
      north: within(-90, 90),
    }),
  ),
  attribution: z.string().check(z.maxLength(1000)),
});

function damaged(cause: string): InputError {
  return new InputError(`this town is damaged: ${cause}. Make or download it again.`);
}

function refuseUnplayable(town: Town): void {
  const { maze, points } = town;
  const size = maze.width * maze.height;
  if (maze.tiles.length !== size || points.length !== size) {
    throw damaged(`it must have ${size} tiles and as many points`);
  }
  if (!isOpen(maze, maze.dory)) throw damaged('Dory is not on a road');
  points.forEach((place, index) => {
    const square = squareOf(maze, index);
    if (!isOpen(maze, square)) return;
    if (!place) throw damaged(`open square ${index} has no point`);
    for (const next of DIRECTIONS.map((direction) => neighbour(square, direction))) {
      if (isOpen(maze, next) && lengthBetween(town, square, next) < 0.001) {
        throw damaged(`square ${index} has the same point as its neighbour`);
      }
    }
  });
  if (stock(maze).tiles !== maze.tiles) {
    throw damaged('it needs pearls and hunters, all within reach of Dory');
  }
}

/** Checks a town from a file or from storage. Throws an InputError that says what is wrong. */
export function checkTown(data: unknown): Town {
  const { format, maze } = (data ?? {}) as Partial<Record<keyof Town, unknown>>;
  if (typeof format !== 'number' || !maze) throw new InputError('this is not a town.');
  if (format !== TOWN_FORMAT) {
    throw new InputError(`this town is in format ${format}, from another version of Dory's Maze.`);
  }
  const { data: parts, error } = TOWN.safeParse(data);
  if (!parts) throw damaged(`${error.issues[0]!.path.join('.')} is missing or wrong`);
  // The id is worked out afresh, so that an edited town cannot take another's place or scores.
  const town = sealTown(parts);
  refuseUnplayable(town);
  return town;
}

export function readTown(text: string): Town {
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch {
    throw damaged('it is not JSON');
  }
  return checkTown(data);
}

export function writeTown(town: Town): string {
  return `${JSON.stringify(town)}\n`;
}
