import { OUR_SYMBOLS } from './legends';
import { bad, linesOf } from './lines';
import type { Reading } from './reading';
import { RobotWorld } from './robot-world';

const PLACE = /^\(\s*(\d+)\s*[,;]\s*(\d+)\s*\)[\s;]*(\w*)/;
const EXAMPLES = new Map([
  ['dimension', 'Dimension: (7, 5)'],
  ['wall', 'Wall: (3, 2) west'],
  ['beeper', 'Beeper: (6, 3) 1'],
  ['karel', 'Karel: (1, 1) east'],
]);

interface Entry {
  keyword: string;
  x: number;
  y: number;
  detail: string;
  where: string;
}

function* entriesOf(text: string): Generator<Entry> {
  for (const line of linesOf(text)) {
    const [, word = '', rest = ''] = /^([a-z]+)[\s:]*(.*)/i.exec(line.text.trim()) ?? [];
    const keyword = word.toLowerCase();
    const example = EXAMPLES.get(keyword);
    const [, x, y, detail = ''] = PLACE.exec(rest) ?? [];
    if (example && x) {
      yield { keyword, x: Number(x), y: Number(y), detail, where: `line ${line.number}: ` };
    } else if (example && /[:(]/.test(line.text)) {
      throw bad(line, `write this like "${example}".`);
    } else if (x && keyword !== 'color') {
      throw bad(line, `"${word}" is not Dimension, Wall, Beeper, Karel or Color.`);
    }
  }
}

/** A Stanford Karel world. Karel is Dory, and the beepers mark the goal. */
export function readKarel(text: string): Reading | null {
  if (!/\b(dimension|wall|karel) ?: *\(/i.test(text)) return null;
  const entries = [...entriesOf(text)];
  const all = (keyword: string): Entry[] => entries.filter((each) => each.keyword === keyword);
  const [size] = all('dimension');
  if (!size) throw bad({ number: 1 }, 'a Karel world needs its size, like "Dimension: (7, 5)".');

  const world = new RobotWorld(size.x, size.y, size.where);
  for (const { x, y, detail, where } of all('wall')) world.addWall(x, y, detail, where);
  for (const { x, y, detail, where } of all('beeper')) {
    if (detail !== '0') world.put('N', x, y, where);
  }
  for (const { x, y, where } of all('karel')) world.put('D', x, y, where);
  return { format: 'Karel world', grid: world.grid, legend: OUR_SYMBOLS, hidesSymbols: true };
}
