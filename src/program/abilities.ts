import { pearlsOf } from '../engine/pearls';
import { nearestSquare } from '../engine/place';
import { SIGHTS, type Level, type Sight, type World } from '../engine/world';
import { DIRECTIONS, neighbour, type Direction, type Square } from '../maze/maze';

/** What an ability may do to the run that it is part of. */
export interface Turn {
  readonly level: Level;
  readonly world: World;
  /** Null waits. */
  move(direction: Direction | null): boolean;
  /** Counts the work of handing over a list, which grows with its length. */
  list(items: object[]): object[];
  inspect(square: Square): Sight;
  mark(square: Square, color: string): void;
}

export type AbilityResult = boolean | number | string | object[] | undefined;

/** Each language has its own name for these. */
export type ValueType =
  'boolean' | 'number' | 'text' | 'direction' | 'sight' | 'pearls' | 'hunters' | 'nothing';

interface Parameter {
  name: string;
  type: ValueType;
  isOptional?: boolean;
}

export interface Ability {
  parameters: Parameter[];
  result: ValueType;
  summary: string;
  /** It only answers a question, so a call whose answer is not used does nothing. */
  sensor?: boolean;
  /** The arguments are whatever the learner passed. */
  run(turn: Turn, ...args: unknown[]): AbilityResult;
}

/** The learner passed something that the ability cannot use. */
export class ArgumentError extends Error {}

function shown(value: unknown): string {
  if (typeof value === 'string') return `'${value.slice(0, 40)}'`;
  return typeof value === 'object' ? 'an object or an array' : String(value);
}

function direction(value: unknown): Direction {
  if (DIRECTIONS.includes(value as Direction)) return value as Direction;
  throw new ArgumentError(`needs 'left', 'right', 'up' or 'down', but was given ${shown(value)}.`);
}

function square(row: unknown, column: unknown): Square {
  if (Number.isInteger(row) && Number.isInteger(column)) return { row, column } as Square;
  throw new ArgumentError(
    `needs a row and a column as whole numbers, but was given ${shown(row)} and ${shown(column)}.`,
  );
}

const DIRECTION: Parameter = { name: 'direction', type: 'direction' };
const ROW: Parameter = { name: 'row', type: 'number' };
const COLUMN: Parameter = { name: 'column', type: 'number' };

function mover(way: Direction): Ability {
  return {
    parameters: [],
    result: 'boolean',
    summary: `Swims one square ${way}. Returns false, and stays put, if the way is blocked.`,
    run: (turn) => turn.move(way),
  };
}

function sensor(
  parameters: Parameter[],
  result: ValueType,
  summary: string,
  run: Ability['run'],
): Ability {
  return { parameters, result, summary, run, sensor: true };
}

const ANSWERS = SIGHTS.map((sight) => `'${sight}'`).join(', ');

/** Feeds the sandbox, the editor's completions and the reference. */
export const ABILITIES = {
  moveLeft: mover('left'),
  moveRight: mover('right'),
  moveUp: mover('up'),
  moveDown: mover('down'),
  move: {
    parameters: [DIRECTION],
    result: 'boolean',
    summary: "Swims one square 'left', 'right', 'up' or 'down'. Returns false if it is blocked.",
    run: (turn, way) => turn.move(direction(way)),
  },
  getWidth: sensor([], 'number', 'How many columns the maze has.', (t) => t.level.maze.width),
  getHeight: sensor([], 'number', 'How many rows the maze has.', (t) => t.level.maze.height),
  getRow: sensor([], 'number', "Dory's row. The top row is 0.", (t) => t.world.dory.row),
  getColumn: sensor(
    [],
    'number',
    "Dory's column. The left column is 0.",
    (turn) => turn.world.dory.column,
  ),
  isDone: sensor(
    [],
    'boolean',
    'True from the moment that Dory finds Nemo, or that a game is won or lost.',
    (turn) => turn.world.outcome !== 'playing',
  ),
  look: sensor(
    [DIRECTION],
    'sight',
    `What is on the next square in that direction: ${ANSWERS}.`,
    (turn, way) => turn.inspect(neighbour(turn.world.dory, direction(way))),
  ),
  squareAt: sensor(
    [ROW, COLUMN],
    'sight',
    `What is on any square: ${ANSWERS}.`,
    (turn, row, column) => turn.inspect(square(row, column)),
  ),
  getNemoRow: sensor(
    [],
    'number',
    "Nemo's row, or -1 in a maze without him.",
    (turn) => turn.level.maze.nemo?.row ?? -1,
  ),
  getNemoColumn: sensor(
    [],
    'number',
    "Nemo's column, or -1 in a maze without him.",
    (turn) => turn.level.maze.nemo?.column ?? -1,
  ),
  mark: {
    parameters: [ROW, COLUMN, { name: 'color', type: 'text', isOptional: true }],
    result: 'nothing',
    summary: "Paints a square, to show a search. The color is a name such as 'gold' or 'pink'.",
    run(turn, row, column, color) {
      turn.mark(square(row, column), typeof color === 'string' ? color : 'gold');
      return undefined;
    },
  },
  wait: {
    parameters: [],
    result: 'nothing',
    summary: 'Stays put for one tick, while the turtle or the hunters swim on.',
    run: (turn) => void turn.move(null),
  },
  getPearls: sensor(
    [],
    'pearls',
    'The pearls that are left, row by row. Each has a row and a column, and power is true for a power pearl.',
    (turn) => turn.list(pearlsOf(turn.level.maze, turn.world.taken)),
  ),
  getHunters: sensor(
    [],
    'hunters',
    "The hunters. Each has a row, a column and a kind: 'pursuer', 'wanderer' or 'ambusher'. While resting is true, it is harmless.",
    (turn) =>
      turn.list(
        (turn.world.hunt?.hunters ?? []).map((hunter) => ({
          ...nearestSquare(hunter),
          kind: hunter.id,
          resting: hunter.rest > 0,
        })),
      ),
  ),
  areHuntersFleeing: sensor(
    [],
    'boolean',
    'True for a while after a power pearl. On her next move Dory can catch a hunter, and none can catch her.',
    (turn) => turn.world.hunt?.mode === 'flee',
  ),
} satisfies Record<string, Ability>;

export type AbilityName = keyof typeof ABILITIES;
export const ABILITY_NAMES = Object.keys(ABILITIES) as AbilityName[];

export function notOffered(name: string): string {
  return `This lesson does not offer maze.${name}(). The lesson's reference lists what Dory can do.`;
}
