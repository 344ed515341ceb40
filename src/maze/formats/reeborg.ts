import * as z from 'zod/mini';
import { InputError } from '../input-error';
import { TILE } from '../maze';
import { OUR_SYMBOLS } from './legends';
import type { Reading } from './reading';
import { RobotWorld } from './robot-world';

const DEFAULT_SIZE = { cols: 14, rows: 12 };

/** The background tiles that end Reeborg's run. */
const FATAL_TILES = ['water', 'mud', 'bricks'];

const place = { x: z.int(), y: z.int() };
const places = z.optional(z.array(z.tuple([z.int(), z.int()])));
const byCell = <T extends z.ZodMiniType>(
  value: T,
): z.ZodMiniOptional<z.ZodMiniType<Record<string, z.output<T>>>> =>
  z.optional(z.record(z.string().check(z.regex(/^-?\d+, ?-?\d+$/)), value));

const schema = z.object({
  cols: z.optional(z.int()),
  rows: z.optional(z.int()),
  robots: z.optional(z.array(z.object({ ...place, possible_initial_positions: places }))),
  walls: byCell(z.array(z.string())),
  tiles: byCell(z.union([z.string(), z.array(z.string())])),
  obstacles: byCell(z.unknown()),
  goal: z.optional(
    z.object({ position: z.optional(z.object(place)), possible_final_positions: places }),
  ),
  onload: z.optional(z.union([z.string(), z.array(z.string())])),
});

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

function parseWorld(text: string): z.output<typeof schema> {
  const { data, error } = schema.safeParse(parseJson(text));
  if (error) {
    const path = error.issues[0]!.path.join('.');
    throw new InputError(`"${path}" does not hold what it should in a Reeborg world.`);
  }
  if (data.robots || data.walls || data.goal) return data;
  throw new InputError('this JSON is not a Reeborg world: it has no robots, walls or goal.');
}

function cellsOf<T>(record: Record<string, T> = {}): [x: number, y: number, value: T][] {
  return Object.entries(record).map(([key, value]) => {
    const [x, y] = key.split(',').map(Number);
    return [x!, y!, value];
  });
}

/** A world of Reeborg's World. Its scripts are never run. */
export function readReeborg(text: string): Reading | null {
  if (!/^\s*\{\s*["}]/.test(text)) return null;
  // Other programs save an object with a grid in it, such as { "maze": [[1, 0], …] }.
  const isWorld = /"(robots|onload)"\s*:|"(walls|goal)"\s*:\s*\{/.test(text);
  if (!isWorld && /\[\s*["[]/.test(text)) return null;
  const { cols, rows, robots, walls, tiles, obstacles, goal, onload } = parseWorld(text);
  const world = new RobotWorld(cols ?? DEFAULT_SIZE.cols, rows ?? DEFAULT_SIZE.rows, '');
  for (const [x, y, sides] of cellsOf(walls)) {
    for (const side of sides) world.addWall(x, y, side, `walls at ${x},${y}: `);
  }
  const fatal = cellsOf(tiles).filter(([, , names]) =>
    [names].flat().some((name) => FATAL_TILES.includes(name)),
  );
  for (const [x, y] of [...fatal, ...cellsOf(obstacles)]) {
    if (world.has(x, y)) world.put(TILE.wall, x, y, '');
  }

  for (const [x, y] of goal?.possible_final_positions ?? []) world.put('N', x, y, 'goal: ');
  if (goal?.position) world.put('N', goal.position.x, goal.position.y, 'goal: ');
  const robot = robots?.[0];
  const startsAtRandom = (robot?.possible_initial_positions?.length ?? 0) > 1;
  if (robot && !startsAtRandom) world.put('D', robot.x, robot.y, 'robots: ');

  const hasScript = [onload ?? []].flat().some((line) => line.trim());
  const scriptRemark = hasScript ? 'This world has a script, which is never run.' : undefined;
  return {
    format: hasScript ? 'Reeborg world, without what its script would add' : 'Reeborg world',
    grid: world.grid,
    legend: OUR_SYMBOLS,
    hidesSymbols: true,
    remark: startsAtRandom ? 'This world picks its start at random.' : scriptRemark,
  };
}
