// A second reading of Karel's and Reeborg's worlds, which shares no code with the product.
// Its facts are in their coordinates, and a thin wall is named by its middle.
import { readFileSync } from 'node:fs';

const STEPS = { east: [1, 0], north: [0, 1], west: [-1, 0], south: [0, -1] };
const COMPASS = { right: 'east', up: 'north', left: 'west', down: 'south' };

function wallsOf([width, height], sides) {
  const middles = sides.map(([x, y, side]) => [x + STEPS[side][0] / 2, y + STEPS[side][1] / 2]);
  const inner = middles.filter(([x, y]) => x >= 1 && x <= width && y >= 1 && y <= height);
  return [...new Set(inner.map(String))].sort();
}

function pilesOf(piles) {
  const counts = {};
  for (const [x, y, count] of piles) counts[[x, y]] = (counts[[x, y]] ?? 0) + count;
  return Object.entries(counts)
    .flatMap(([at, count]) => (count ? `${at}=${count}` : []))
    .sort();
}

function karel(text) {
  const lines = text
    .toLowerCase()
    .replace(/speed:.*/, '')
    .split(/[\r\n]+/)
    .map((line) => line.match(/\w+/g) ?? []);
  const all = (keyword) =>
    lines
      .filter(([first]) => first === keyword)
      .map(([, x, y, ...rest]) => [+x, +y, rest.join(' ')]);
  const size = all('dimension')[0].slice(0, 2);
  const [x, y, facing] = all('karel')[0] ?? [1, 1, 'east'];
  const bag = lines.find(([first]) => first === 'beeperbag')?.[1] ?? '0';
  return {
    size,
    start: [x, y, facing],
    goal: null,
    bag: bag.startsWith('inf') ? null : Number(bag),
    piles: pilesOf(all('beeper').map(([x, y, count]) => [x, y, Number(count)])),
    paint: all('color').map(String).sort(),
    walls: wallsOf(size, all('wall')),
  };
}

function reeborg({ cols = 14, rows = 12, robots: [robot], walls = {}, objects = {}, goal }) {
  const each = (record) =>
    Object.entries(record).flatMap(([key, values]) =>
      Object.values(values).map((value) => [...key.split(',').map(Number), value]),
    );
  const middle = (count) => {
    const [fewest, most = fewest] = String(count).split('-').map(Number);
    return Math.ceil((fewest + most) / 2);
  };
  const carried = [robot.tokens ?? 0, ...Object.values(robot.objects ?? {})];
  return {
    size: [cols, rows],
    start: [
      robot.x,
      robot.y,
      Object.keys(STEPS)[robot.orientation ?? robot._orientation] ?? 'east',
    ],
    goal: goal?.position ? [goal.position.x, goal.position.y] : null,
    bag: carried.includes('infinite') ? null : carried.reduce((a, b) => a + Number(b)),
    piles: pilesOf(each(objects).map(([x, y, count]) => [x, y, middle(count)])),
    walls: wallsOf([cols, rows], each(walls)),
  };
}

export function factsOfWorldFile(path) {
  const text = readFileSync(path, 'utf8').trim();
  return path.endsWith('.w') ? karel(text) : reeborg(JSON.parse(text));
}

/** From what `dory maze --json` prints, and the text that it writes. */
export function factsOfMaze({ width, height, nemo, world }, text) {
  const at = ({ row, column }) => [Number(column) + 1, height - row];
  const sides = [...text.matchAll(/^wall (\w+): (.*)/gm)].flatMap(([, side, list]) =>
    [...list.matchAll(/(?<row>\d+),(?<column>\d+)/g)].map((it) => [
      ...at(it.groups),
      COMPASS[side],
    ]),
  );
  return {
    size: [width, height],
    start: [...at(world.dory), COMPASS[world.facing]],
    goal: nemo && at(nemo),
    bag: world.bag,
    piles: pilesOf(world.shells.map((pile) => [...at(pile), pile.count])),
    paint: world.paint.map((square) => String([...at(square), square.color])).sort(),
    walls: wallsOf([width, height], sides),
  };
}
