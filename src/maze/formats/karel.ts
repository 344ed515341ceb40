import { readColor } from '../colors';
import { bad, linesOf, type TextLine } from './lines';
import type { WorldReading } from './reading';
import { listOf, readCompass, RobotWorld } from './robot-world';

const PLACE = /^\(\s*(\d+)\s*[,;]\s*(\d+)\s*\)(.*)/;
const ENDLESS = /^infinit[ey]$/;
const COUNT = /^\d{1,9}$/;

/** A bag may be endless, but a pile has a count. */
const ENDLESS_PILE = 1000;

const EXAMPLES = new Map([
  ['dimension', 'Dimension: (7, 5)'],
  ['wall', 'Wall: (3, 2); west'],
  ['beeper', 'Beeper: (6, 3); 1'],
  ['karel', 'Karel: (1, 1); east'],
  ['color', 'Color: (1, 1); red'],
  ['beeperbag', 'BeeperBag: 5'],
]);

/** The names under which the library draws five of Karel's colours. */
const DRAWN_AS = new Map([
  ['gray30', 'dark gray'],
  ['gray55', 'gray'],
  ['gray80', 'light gray'],
  ['magenta3', 'magenta'],
  ['snow', 'white'],
]);

interface Entry {
  keyword: string;
  x: number;
  y: number;
  /** What follows the place, in lower case. */
  value: string;
  line: TextLine;
}

const whereIs = ({ line }: Entry): string => `line ${line.number}: `;

function misread({ line, keyword }: Pick<Entry, 'line' | 'keyword'>): Error {
  return bad(line, `write this like "${EXAMPLES.get(keyword)}".`);
}

/** Usually one, but a line end may have been lost, as in "eastSpeed: 0.5". */
function partsOf({ number, text }: TextLine): TextLine[] {
  // A # starts a comment, unless it starts a colour.
  const [kept = ''] = text.trim().split(/^#|#(?![\da-f]{3}\b|[\da-f]{6}\b)/i, 1);
  const parts = kept.split(/(?=(?:dimension|wall|beeper|beeperbag|karel|color|speed) ?:)/i);
  return (parts[0]!.includes(':') ? parts : [kept]).map((part) => ({ number, text: part }));
}

/** The keyword is empty for text that is no entry. Null for a blank, and for the speed. */
function entryOf(line: TextLine): Entry | null {
  const { text } = line;
  const [, word = '', rest = ''] = /^([a-z]+)[\s:;]*(.*)/i.exec(text) ?? [];
  const keyword = word.toLowerCase();
  if (!/[^\s;]/.test(text) || keyword === 'speed') return null;
  const [, x, y, tail = rest] = PLACE.exec(rest) ?? [];
  const value =
    tail
      .toLowerCase()
      .match(/[^\s:;]+/g)
      ?.join(' ') ?? '';
  const entry = { keyword, x: Number(x), y: Number(y), value, line };
  if (EXAMPLES.has(keyword)) {
    if (x || keyword === 'beeperbag') return entry;
    if (/[:(]/.test(text)) throw misread(entry);
  }
  if (x) throw bad(line, `"${word.slice(0, 40)}" is not Dimension, Wall, Beeper, Karel or Color.`);
  return { ...entry, keyword: '' };
}

function countOf(entry: Entry, text: string): number {
  if (ENDLESS.test(text)) return Infinity;
  if (COUNT.test(text)) return Number(text);
  throw misread(entry);
}

/** A Stanford Karel world. As in Karel, piles on one corner add up, and otherwise the last line holds. */
export function readKarel(text: string): WorldReading | null {
  if (!/\b(dimension|wall|karel) ?: *\(/i.test(text)) return null;
  const entries = [...linesOf(text)].flatMap(partsOf).flatMap((line) => entryOf(line) ?? []);
  const all = (keyword: string): Entry[] => entries.filter((each) => each.keyword === keyword);
  const size = all('dimension').at(-1);
  if (!size) throw bad({ number: 1 }, 'a Karel world needs its size, like "Dimension: (7, 5)".');
  const cells = new RobotWorld(size.x, size.y, whereIs(size));
  const world = cells.blank();
  const lost = new Set<string>();

  const karel = all('karel').at(-1);
  world.dory = karel ? cells.square(karel.x, karel.y, whereIs(karel)) : cells.square(1, 1, '');
  if (karel?.value) world.facing = readCompass(karel.value, whereIs(karel));
  if (all('karel').length > 1) lost.add('Karel is placed more than once. Dory has the last place.');
  const bag = all('beeperbag').at(-1);
  if (bag && countOf(bag, bag.value) > 0) world.bag = countOf(bag, bag.value);

  for (const wall of all('wall')) {
    const id = cells.wallId(wall.x, wall.y, wall.value, whereIs(wall));
    if (id !== null) (world.walls ??= {})[id] = true;
  }
  for (const pile of all('beeper')) {
    const count = countOf(pile, pile.value || '1');
    const index = count > 0 ? cells.index(pile.x, pile.y) : null;
    if (index === null) continue;
    if (count === Infinity) lost.add(`An endless pile has become ${ENDLESS_PILE} shells.`);
    const shells = (world.shells ??= {});
    shells[index] = (shells[index] ?? 0) + (count === Infinity ? ENDLESS_PILE : count);
  }

  const unknownColors: string[] = [];
  for (const { x, y, value } of all('color')) {
    const index = cells.index(x, y);
    if (index === null) continue;
    const color = readColor(DRAWN_AS.get(value) ?? value);
    if (color) (world.paint ??= {})[index] = color;
    else if (value === '' || value === 'blank') delete world.paint?.[index];
    else unknownColors.push(value);
  }
  if (unknownColors.length > 0)
    lost.add(`Paint of an unknown colour is left out: ${listOf(unknownColors)}.`);
  const others = all('').map(({ line }) => `line ${line.number}`);
  if (others.length > 0)
    lost.add(`Text that is no part of a world is left out: ${listOf(others)}.`);
  return { format: 'Karel world', world, lost: [...lost, ...cells.lost] };
}
