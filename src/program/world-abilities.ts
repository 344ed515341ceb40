// What a robot in the manner of Karel can do: turn, and change the world.
import { paintAt, shellsAt } from '../engine/things';
import { readColor } from '../maze/colors';
import { indexOf, turned } from '../maze/maze';
import { ArgumentError, direction, DIRECTION, sensor, shown } from './ability';
import type { Ability, Turn } from './ability';

type Side = 'left' | 'right';

function turner(side: Side): Ability {
  return {
    parameters: [],
    result: 'nothing',
    summary: `Turns 90 degrees to Dory's own ${side}. She stays on her square.`,
    run: (turn) => void turn.act({ kind: 'turn', side }),
  };
}

function looker(side: Side): Ability {
  const summary = `Returns what is on Dory's own ${side}, with the same answers as lookAhead.`;
  return sensor([], 'sight', summary, (turn) => turn.look(turned(turn.world.facing, side)));
}

function color(value: unknown): string {
  const known = typeof value === 'string' ? value && readColor(value) : null;
  if (known !== null) return known;
  throw new ArgumentError(
    `needs a colour such as 'red', 'gold' or '#ff8800', but was given ${shown(value)}.`,
  );
}

const here = ({ level, world }: Turn): number => indexOf(level.maze, world.dory);

export const HEADING = {
  forward: {
    parameters: [],
    result: 'boolean',
    summary:
      'Swims one square in the direction that Dory faces. Returns false if the way is blocked.',
    run: (turn) => turn.act(turn.world.facing),
  },
  turnLeft: turner('left'),
  turnRight: turner('right'),
  getFacing: sensor(
    [],
    'facing',
    "Returns the direction that Dory faces, as on the screen: 'left', 'right', 'up' or 'down'.",
    (turn) => turn.world.facing,
  ),
  lookAhead: sensor(
    [],
    'sight',
    "Returns what is in front of Dory: 'water', 'wall', 'edge', or who or what is there. A thin wall is 'wall'.",
    (turn) => turn.look(turn.world.facing),
  ),
  lookLeft: looker('left'),
  lookRight: looker('right'),
} satisfies Record<string, Ability>;

export const SHELLS = {
  takeShell: {
    parameters: [],
    result: 'boolean',
    summary: "Moves one shell from Dory's square into her bag. Returns false if there is none.",
    run: (turn) => turn.act({ kind: 'take' }),
  },
  putShell: {
    parameters: [],
    result: 'boolean',
    summary: "Puts one shell from the bag on Dory's square. Returns false if the bag is empty.",
    run: (turn) => turn.act({ kind: 'put' }),
  },
  shellsHere: sensor([], 'number', "Returns the number of shells on Dory's square.", (turn) =>
    shellsAt(turn.level.maze, turn.world, here(turn)),
  ),
  shellsInBag: sensor(
    [],
    'number',
    'Returns the number of shells that Dory carries, or infinity for an endless bag.',
    (turn) => turn.world.bag,
  ),
} satisfies Record<string, Ability>;

export const PAINT_AND_WALLS = {
  paint: {
    parameters: [{ name: 'color', type: 'text' }],
    result: 'nothing',
    summary:
      "Paints Dory's square in a color such as 'red' or 'gold'. The color '' removes the paint.",
    run: (turn, name) => void turn.act({ kind: 'paint', color: color(name) }),
  },
  colorHere: sensor(
    [],
    'text',
    "Returns the color of Dory's square in lower case, or '' if it has no paint.",
    (turn) => paintAt(turn.level.maze, turn.world, here(turn)),
  ),
  buildWall: {
    parameters: [DIRECTION],
    result: 'boolean',
    summary:
      "Builds a thin wall on that side of Dory's square. Returns false if there is one already, on the edge of the maze, and in a game.",
    run: (turn, side) => turn.act({ kind: 'build', side: direction(side) }),
  },
} satisfies Record<string, Ability>;
