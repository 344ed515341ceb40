import { indexOf, middleOf, squareOf, type Maze } from '../maze';
import { cheapestWay, type Step } from './cheapest-way';
import { distance, distanceToLine, lengthOf, walk } from './line';
import { junctionsOf, leaving, tidy, totalLength, type Street } from './network';

/*
 * Junctions stand on rooms: the squares whose row and column are both odd. A street runs from room
 * to room by way of the square between, and no two streets share a square. So corridors are one
 * square wide, and two squares are neighbours only where a real road joins them.
 */

type Size = Pick<Maze, 'width' | 'height'>;

/** A street, and the index of each square on it from junction to junction. */
export interface Corridor {
  street: Street;
  squares: number[];
}

/** Junctions nearer than this, in squares, are played as one crossroads. */
const STAGGER = 0.6;
const ATTEMPTS = 8;
const DIGGING_ROUNDS = 12;

export function streetsOf(corridors: Corridor[]): Street[] {
  return corridors.map(({ street }) => street);
}

function roomsBeside(size: Size, room: number): number[] {
  const { row, column } = squareOf(size, room);
  const rooms = [];
  if (column > 1) rooms.push(room - 2);
  if (column < size.width - 2) rooms.push(room + 2);
  if (row > 1) rooms.push(room - 2 * size.width);
  if (row < size.height - 2) rooms.push(room + 2 * size.width);
  return rooms;
}

/** The streets of one junction are drawn on along the short link to the other. */
function mergeStaggered(streets: Street[]): Street[] {
  const at = junctionsOf(streets);
  const link = streets.find(
    ({ from, to, line }) =>
      from !== to && lengthOf(line) < STAGGER && at.get(from)!.length + at.get(to)!.length <= 6,
  );
  if (!link) return streets;
  const moved = (street: Street): Street => {
    if (street.from !== link.to && street.to !== link.to) return street;
    const { to, line } = leaving(link.to, street);
    return moved({ from: link.from, to, line: [...link.line, ...line.slice(1)] });
  };
  return mergeStaggered(streets.filter((street) => street !== link).map(moved));
}

/** Pins a ring or a hairpin down at its middle, so that its corridor cannot cut across. */
function pinBends(streets: Street[]): Street[] {
  let lastJunction = Math.max(...junctionsOf(streets).keys());
  const pin = (street: Street): Street[] => {
    const { from, to, line } = street;
    const length = lengthOf(line);
    if (from !== to && length < 1.3 * distance(line[0]!, line.at(-1)!) + 2) return [street];
    const { point, next } = walk(line, length / 2);
    const middle = ++lastJunction;
    return [
      ...pin({ from, to: middle, line: [...line.slice(0, next), point] }),
      ...pin({ from: middle, to, line: [point, ...line.slice(next)] }),
    ];
  };
  return streets.flatMap(pin);
}

/** Gives each junction a room near its place. `blame` counts against a room that went badly. */
function placeJunctions(size: Size, streets: Street[], blame: number[]): Map<number, number> {
  const free = new Set<number>();
  for (let row = 1; row < size.height; row += 2) {
    for (let column = 1; column < size.width; column += 2) free.add(indexOf(size, { row, column }));
  }
  const rooms = new Map<number, number>();
  const busiestFirst = [...junctionsOf(streets)].sort(([, a], [, b]) => b.length - a.length);
  for (const [junction, own] of busiestFirst) {
    const place = leaving(junction, own[0]!).line[0]!;
    const joined = own.map((street) => rooms.get(leaving(junction, street).to));
    let best = { room: -1, cost: Infinity };
    for (const room of free) {
      let cost = distance(place, middleOf(squareOf(size, room))) ** 2 + (blame[room] ?? 0);
      if (cost >= best.cost) continue;
      const beside = roomsBeside(size, room);
      const exits = beside.filter((next) => free.has(next) || joined.includes(next)).length;
      cost += 8 * Math.max(0, own.length - exits);
      if (cost < best.cost) best = { room, cost };
    }
    if (free.delete(best.room)) rooms.set(junction, best.room);
  }
  return rooms;
}

/**
 * A square that several streets want grows dearer each round, until all but one avoid it. Gives the
 * corridors of those that end up with a way of their own.
 */
function dig(size: Size, streets: Street[], rooms: Map<number, number>): Corridor[] {
  const junctions = new Set(rooms.values());
  const users = new Int16Array(size.width * size.height);
  const price = new Float32Array(users.length);
  const ways = new Map<Street, number[]>();
  const isShared = (square: number): boolean => users[square]! > 1;
  const lift = (street: Street): void => {
    for (const square of ways.get(street) ?? []) users[square]!--;
    ways.delete(street);
  };

  let unsettled = streets.filter(({ from, to }) => rooms.has(from) && rooms.has(to));
  for (let round = 1; round <= DIGGING_ROUNDS && unsettled.length > 0; round++) {
    for (const street of unsettled) {
      lift(street);
      const goal = rooms.get(street.to)!;
      const toll = (square: number): number => price[square]! + users[square]! * round * 2;
      const stepsFrom = (room: number): Step<number[]>[] =>
        roomsBeside(size, room)
          .filter((to) => to === goal || !junctions.has(to))
          .map((to) => {
            const gap = (room + to) / 2;
            const astray = distanceToLine(middleOf(squareOf(size, gap)), street.line);
            return { to, cost: 1 + astray ** 2 + toll(gap) + toll(to), via: [gap, to] };
          });
      const most = 60 + 8 * lengthOf(street.line);
      const way = cheapestWay(rooms.get(street.from)!, goal, stepsFrom, most)?.flat().slice(0, -1);
      if (way) ways.set(street, way);
      for (const square of way ?? []) users[square]!++;
    }
    unsettled = [...ways.keys()].filter((street) => ways.get(street)!.some(isShared));
    users.forEach((count, square) => (price[square]! += count > 1 ? 1 : 0));
  }

  const clashes = (street: Street): number => ways.get(street)!.filter(isShared).length;
  // A short street is the least missed.
  const nuisance = (street: Street): number => clashes(street) / lengthOf(street.line);
  for (const street of unsettled.sort((a, b) => nuisance(b) - nuisance(a))) {
    if (clashes(street) > 0) lift(street);
  }
  return [...ways].map(([street, way]) => ({
    street,
    squares: [rooms.get(street.from)!, ...way, rooms.get(street.to)!],
  }));
}

function bestAttempt(size: Size, streets: Street[]): Corridor[] {
  const blame: number[] = [];
  let best: Corridor[] = [];
  for (let attempt = 0; attempt < ATTEMPTS && best.length < streets.length; attempt++) {
    const rooms = placeJunctions(size, streets, blame);
    const corridors = dig(size, streets, rooms);
    if (totalLength(streetsOf(corridors)) > totalLength(streetsOf(best))) best = corridors;
    const dug = new Set(streetsOf(corridors));
    for (const { from, to } of streets.filter((street) => !dug.has(street))) {
      for (const room of [rooms.get(from), rooms.get(to)]) {
        if (room) blame[room] = (blame[room] ?? 0) + 2;
      }
    }
  }
  return best;
}

/** Lays a tidy network out on a grid with odd sides. Streets that do not fit are left out. */
export function layOut(size: Size, network: Street[], shortestDeadEnd: number): Corridor[] {
  const streets = pinBends(mergeStaggered(network));
  const corridors = bestAttempt(size, streets);
  if (corridors.length === streets.length) return corridors;
  return layOut(size, tidy(streetsOf(corridors), shortestDeadEnd), shortestDeadEnd);
}
