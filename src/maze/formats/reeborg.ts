import { readColor } from '../colors';
import { indexOf, TILE, type Direction, type Maze, type Square } from '../maze';
import type { Range } from './generator-text';
import type { WorldReading } from './reading';
import { lostKeys, parseWorld, type ReeborgFile } from './reeborg-file';
import { listOf, RobotWorld } from './robot-world';

const DEFAULT_SIZE = { cols: 14, rows: 12 };

/** The background tiles that end Reeborg's run. */
const FATAL_TILES = ['water', 'mud', 'bricks'];

/** By a robot's `orientation`. */
const FACINGS: Direction[] = ['right', 'up', 'left', 'down'];
const ANY_FACING = -1;

/** The things of one kind on one square. */
interface Pile extends Range {
  index: number;
  kind: string;
}

function cellsOf<T>(record: Record<string, T> = {}): [x: number, y: number, value: T][] {
  return Object.entries(record).map(([key, value]) => {
    const [x, y] = key.split(',').map(Number);
    return [x!, y!, value];
  });
}

function bySquare<T>(cells: RobotWorld, record?: Record<string, T>): [index: number, value: T][] {
  return cellsOf(record).flatMap(([x, y, value]): [number, T][] => {
    const index = cells.index(x, y);
    return index === null ? [] : [[index, value]];
  });
}

function wallsOf(cells: RobotWorld, ...records: ReeborgFile['walls'][]): Maze['walls'] {
  const ids = records
    .flatMap((record) => cellsOf(record))
    .flatMap(([x, y, sides]) =>
      sides.flatMap((side) => cells.wallId(x, y, side, `walls at ${x},${y}: `) ?? []),
    );
  return ids.length > 0 ? Object.fromEntries(ids.map((id) => [id, true])) : undefined;
}

/** The squares to choose from. The one that the file shows comes first, if it is among them. */
function choicesOf(
  cells: RobotWorld,
  shown: { x: number; y: number } | undefined,
  list: [number, number][] | undefined,
  where: string,
): Square[] {
  if (!list?.length) return shown ? [cells.square(shown.x, shown.y, where)] : [];
  const isShown = ([x, y]: [number, number]): number => Number(x === shown?.x && y === shown.y);
  return list
    .toSorted((a, b) => isShown(b) - isShown(a))
    .map(([x, y]) => cells.square(x, y, where));
}

/** `standing` are the squares that must stay open, for a start or a goal. */
function groundOf(
  cells: RobotWorld,
  file: ReeborgFile,
  standing: Square[],
): Pick<Maze, 'tiles' | 'paint'> & { lost: string[] } {
  const tiles = [...cells.blank().tiles];
  const open = new Set([
    ...standing.map((square) => indexOf(cells, square)),
    ...bySquare(cells, file.bridges).map(([index]) => index),
  ]);
  const named = bySquare(cells, file.tiles).flatMap(([index, names]) =>
    [names].flat().map((name): [number, string] => [index, name]),
  );
  const solid = [
    ...named.filter(([, name]) => FATAL_TILES.includes(name)),
    ...bySquare(cells, file.obstacles).map(([index]): [number, string] => [index, 'obstacles']),
  ];
  for (const [index] of solid) if (!open.has(index)) tiles[index] = TILE.wall;

  let paint: Maze['paint'];
  const plain: string[] = [];
  for (const [index, name] of named) {
    const color = readColor(name);
    if (color && tiles[index] === TILE.water) (paint ??= {})[index] = color;
    else if (!FATAL_TILES.includes(name)) plain.push(name);
  }
  const lost = [];
  if (solid.length > 0) {
    const names = listOf(solid.map(([, name]) => name));
    lost.push(`Squares with ${names} have become coral, which Dory can see and cannot enter.`);
  }
  if (plain.length > 0) lost.push(`These background tiles are left out: ${listOf(plain)}.`);
  return { tiles: tiles.join(''), paint, lost };
}

/** `read` gives the fewest and the most that a count in the file stands for. */
function pilesOf(
  cells: RobotWorld,
  objects: ReeborgFile['objects'],
  read: (count: string, kind: string) => number[],
): Pile[] {
  return bySquare(cells, objects)
    .flatMap(([index, kinds]) =>
      Object.entries(kinds).map(([kind, count]) => {
        const ends = read(String(count), kind);
        return { index, kind, fewest: Math.min(...ends), most: Math.max(...ends) };
      }),
    )
    .filter(({ most }) => most > 0);
}

/** The size that a pile has in the one maze that stands for all of a world's. */
const usualSize = ({ fewest, most }: Range): number => Math.ceil((fewest + most) / 2);

function shellsOf(piles: Pile[]): Maze['shells'] {
  const shells: Record<number, number> = {};
  for (const pile of piles) shells[pile.index] = (shells[pile.index] ?? 0) + usualSize(pile);
  return piles.length > 0 ? shells : undefined;
}

function rangesOf(piles: Pile[]): Map<number, Range> {
  const ranges = new Map<number, Range>();
  for (const pile of piles) {
    const { fewest, most } = ranges.get(pile.index) ?? { fewest: 0, most: 0 };
    ranges.set(pile.index, { fewest: fewest + pile.fewest, most: most + pile.most });
  }
  return new Map([...ranges].filter(([, { fewest, most }]) => fewest < most));
}

function readWorld(file: ReeborgFile): WorldReading {
  const { robots = [], goal = {} } = file;
  const [robot] = robots;
  const cells = new RobotWorld(file.cols ?? DEFAULT_SIZE.cols, file.rows ?? DEFAULT_SIZE.rows, '');
  const starts = choicesOf(cells, robot, robot?.possible_initial_positions, 'robots: ');
  // Reeborg goes by a list of final positions only where it has several.
  const finals =
    goal.position && goal.possible_final_positions?.length === 1
      ? []
      : goal.possible_final_positions;
  const goals = choicesOf(cells, goal.position, finals, 'goal: ');
  const { lost, ...ground } = groundOf(cells, file, [...starts, ...goals]);

  const isOpen = ({ index }: Pile): boolean => ground.tiles[index] === TILE.water;
  const lying = pilesOf(cells, file.objects, (count) => count.split('-').map(Number));
  const piles = lying.filter(isOpen);
  const totals = new Map<string, number>();
  for (const pile of piles) totals.set(pile.kind, (totals.get(pile.kind) ?? 0) + usualSize(pile));
  const wanted = pilesOf(cells, goal.objects, (count, kind) => [
    count === 'all' ? (totals.get(kind) ?? 0) : Number(count),
  ]);
  if (![...lying, ...wanted].every(isOpen)) lost.push('Objects on solid squares are left out.');

  const carried = Object.entries({ token: robot?.tokens ?? 0, ...robot?.objects })
    .map(([kind, count]) => ({ kind, count: count === 'infinite' ? Infinity : Number(count) }))
    .filter(({ count }) => count > 0);
  const kinds = new Set([...lying, ...wanted, ...carried].map(({ kind }) => kind));
  if (kinds.size > 1)
    lost.push(`Several kinds of object have all become shells: ${listOf(kinds)}.`);
  if (robots.length > 1) lost.push(`Of its ${robots.length} robots, only the first is kept.`);

  if (cellsOf(goal.walls).length > 0)
    lost.push('Reeborg allows more walls than its goal names. A target here allows no others.');

  const orientation = robot?.orientation ?? robot?._orientation ?? 0;
  const world = {
    ...cells.blank(),
    ...ground,
    dory: starts[0] ?? null,
    nemo: goals[0] ?? null,
    facing: FACINGS[orientation] ?? 'right',
    bag: carried.reduce((sum, { count }) => sum + count, 0) || undefined,
    shells: shellsOf(piles),
    walls: wallsOf(cells, file.walls),
  };
  return {
    format: 'Reeborg world',
    world,
    goal: {
      ...(goal.objects && { shells: shellsOf(wanted.filter(isOpen)) }),
      ...(cellsOf(goal.walls).length > 0 && { walls: wallsOf(cells, file.walls, goal.walls) }),
    },
    chances: { starts, goals, anyFacing: orientation === ANY_FACING, piles: rangesOf(piles) },
    lost: [...lostKeys(file), ...lost, ...cells.lost],
  };
}

/** A world of Reeborg's World. Its scripts are never run. */
export function readReeborg(pasted: string): WorldReading | null {
  // Code fences and comments become empty lines, so that messages count the lines as they stand.
  const text = pasted.replace(/^[ \t]*(```|\/\/).*/gm, '');
  if (!/^\s*\{\s*["}]/.test(text)) return null;
  // Other programs save an object with a grid in it, such as { "maze": [[1, 0], …] }.
  const isWorld = /"(robots|onload)"\s*:|"(walls|goal)"\s*:\s*\{/.test(text);
  return !isWorld && /\[\s*["[]/.test(text) ? null : readWorld(parseWorld(text));
}
