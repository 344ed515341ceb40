import { pearlsOf } from '../engine/pearls';
import { nearestSquare } from '../engine/place';
import { SIGHTS } from '../engine/world';
import type { Direction, Square } from '../maze/maze';
import { ArgumentError, direction, DIRECTION, sensor, shown } from './ability';
import type { Ability, Parameter } from './ability';
import { HEADING, PAINT_AND_WALLS, SHELLS } from './world-abilities';

function square(row: unknown, column: unknown): Square {
  if (Number.isInteger(row) && Number.isInteger(column)) return { row, column } as Square;
  throw new ArgumentError(
    `needs a row and a column as whole numbers, but was given ${shown(row)} and ${shown(column)}.`,
  );
}

const ROW: Parameter = { name: 'row', type: 'number' };
const COLUMN: Parameter = { name: 'column', type: 'number' };

function mover(way: Direction): Ability {
  return {
    parameters: [],
    result: 'boolean',
    summary: `Swims one square ${way}. Returns false, and does not move, if the way is blocked.`,
    run: (turn) => turn.act(way),
  };
}

const ANSWERS = SIGHTS.map((sight) => `'${sight}'`).join(', ');

const SWIMMING = {
  moveLeft: mover('left'),
  moveRight: mover('right'),
  moveUp: mover('up'),
  moveDown: mover('down'),
  move: {
    parameters: [DIRECTION],
    result: 'boolean',
    summary: "Swims one square 'left', 'right', 'up' or 'down'. Returns false if it is blocked.",
    run: (turn, way) => turn.act(direction(way)),
  },
  getWidth: sensor([], 'number', 'Returns the number of columns.', (t) => t.level.maze.width),
  getHeight: sensor([], 'number', 'Returns the number of rows.', (t) => t.level.maze.height),
  getRow: sensor([], 'number', "Returns Dory's row. The top row is 0.", (t) => t.world.dory.row),
  getColumn: sensor(
    [],
    'number',
    "Returns Dory's column. The left column is 0.",
    (turn) => turn.world.dory.column,
  ),
  isDone: sensor(
    [],
    'boolean',
    'Returns true after Dory has found Nemo, or after a game is won or lost.',
    (turn) => turn.world.outcome !== 'playing',
  ),
  look: sensor(
    [DIRECTION],
    'sight',
    `Returns what is on the next square in that direction: ${ANSWERS}.`,
    (turn, way) => turn.look(direction(way)),
  ),
} satisfies Record<string, Ability>;

const SEARCHING = {
  squareAt: sensor(
    [ROW, COLUMN],
    'sight',
    `Returns what is on any square: ${ANSWERS}.`,
    (turn, row, column) => turn.inspect(square(row, column)),
  ),
  getNemoRow: sensor(
    [],
    'number',
    "Returns Nemo's row, or -1 in a maze without him.",
    (turn) => turn.level.maze.nemo?.row ?? -1,
  ),
  getNemoColumn: sensor(
    [],
    'number',
    "Returns Nemo's column, or -1 in a maze without him.",
    (turn) => turn.level.maze.nemo?.column ?? -1,
  ),
  mark: {
    parameters: [ROW, COLUMN, { name: 'color', type: 'text', isOptional: true }],
    result: 'nothing',
    summary: "Highlights a square, to show a search. The color is a name such as 'gold' or 'pink'.",
    run(turn, row, column, color) {
      turn.mark(square(row, column), typeof color === 'string' ? color : 'gold');
      return undefined;
    },
  },
} satisfies Record<string, Ability>;

const GAMES = {
  wait: {
    parameters: [],
    result: 'nothing',
    summary: 'Waits for the time of one move, while the turtle or the hunters continue.',
    run: (turn) => void turn.act(null),
  },
  getPearls: sensor(
    [],
    'pearls',
    'Returns the pearls that remain, row by row. Each has a row and a column, and power is true for a power pearl.',
    (turn) => turn.list(pearlsOf(turn.level.maze, turn.world.taken)),
  ),
  getHunters: sensor(
    [],
    'hunters',
    "Returns the hunters. Each has a row, a column and a kind: 'pursuer', 'wanderer' or 'ambusher'. While resting is true, it is harmless.",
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
    'Returns true for a short time after a power pearl. On her next move Dory can catch a hunter, and none can catch her.',
    (turn) => turn.world.hunt?.mode === 'flee',
  ),
} satisfies Record<string, Ability>;

/** Feeds the sandbox, the editor's completions and the reference. */
export const ABILITIES = {
  ...SWIMMING,
  ...SEARCHING,
  ...GAMES,
  ...HEADING,
  ...SHELLS,
  ...PAINT_AND_WALLS,
};

export type AbilityName = keyof typeof ABILITIES;
export const ABILITY_NAMES = Object.keys(ABILITIES) as AbilityName[];

const GROUPS = {
  Swimming: SWIMMING,
  Heading: HEADING,
  Shells: SHELLS,
  'Paint and walls': PAINT_AND_WALLS,
  Searching: SEARCHING,
  Games: GAMES,
};

/** These abilities under their headings, for a reference or a list of choices. None is empty. */
export function groupsOf(names: readonly AbilityName[]): { title: string; names: AbilityName[] }[] {
  return Object.entries(GROUPS)
    .map(([title, group]) => ({ title, names: names.filter((name) => name in group) }))
    .filter((group) => group.names.length > 0);
}

export function notOffered(name: string): string {
  return `This lesson does not offer maze.${name}(). The lesson's reference lists what Dory can do.`;
}
